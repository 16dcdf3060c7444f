"""Runs the `console` blocks of one page of the manual, and compares the output that they show.

The comment `<!-- NEEDS: ... -->` before a block names its toolchains, as in sandbox.py. The block finds the files of
all earlier blocks that start with `// NAME`. In its output, `...` stands for any text.
"""

import re
import subprocess

import sandbox

BLOCK = re.compile(r"^(?:<!-- NEEDS:(.*) -->\n)?```(\w+)\n((?:.*\n)*?)```", re.MULTILINE)


def pages_with_transcripts():
    pages = [sandbox.SOURCE / "README.md", *sandbox.SOURCE.glob("docs/*.md")]
    return [page for page in pages if "```console" in page.read_text()]


def with_usual_paths(output, folder):
    places = {f"{folder}/bin": "/usr/bin", f"{folder}/home": "~", f"{folder}/work": "/src"}
    places |= {toolchain.resolve(): f"/opt/{toolchain.name}" for toolchain in sandbox.TOOLCHAINS.glob("*")}
    for place, usual in places.items():
        output = output.replace(str(place), usual)
    return output


def check_transcript(transcript, needs, files, folder):
    environment = {**sandbox.prepare(folder, needs), "MOCK_GPU": "Tesla T4, 7.5"}
    for name, text in files.items():
        (folder / "work" / name).write_text(text)
    for step in re.split(r"^\$ ", transcript, flags=re.MULTILINE)[1:]:
        command, _, shown = step.partition("\n")
        done = subprocess.run([sandbox.SHELL, "-c", command], cwd=folder / "work", env=environment, text=True,
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
        output = with_usual_paths(done.stdout, folder)
        if not re.fullmatch(".*".join(map(re.escape, shown.rstrip().split("..."))), output.rstrip(), re.DOTALL):
            raise sandbox.Failure(f"the output of `{command}` is:\n{output}")


def check(page, folder):
    files = {}
    for needs, language, body in BLOCK.findall(page.read_text()):
        if language == "console":
            check_transcript(body, needs.split(), files, folder)
        elif body.startswith("// "):
            heading, _, text = body.partition("\n")
            files[heading.split()[1]] = text
