"""Checks one page of docs/diagnostics: its example gives its code, and its fixes work."""

import json
import re
import shutil
import subprocess

import sandbox

COMPILERS = {"gcc 11": "debian-11", "gcc 12": "debian-12", "gcc 11 for aarch64": "aarch64-11"}

# Their causes show only in the sources, on the machine or in a trial.
NEEDS_MORE_THAN_A_LOG = {"NV0314", "NV0408", "NV0409", "NV0722", "NV0723"}


def toolchain_names(example):
    line = re.search(r"^With (.*?)(, where .*)?:$", example, re.MULTILINE)
    parts = re.split(r", | and ", line[1]) if line else []
    return ["mock-gpu" if "GPU" in part else COMPILERS.get(part, part.lower().replace(" ", "-")) for part in parts]


def write_files(section, folder):
    """Writes the section's files, and gives its commands."""
    commands = ""
    for language, body in re.findall(r"^```(\w+)\n(.*?)^```", section, re.MULTILINE | re.DOTALL):
        if language == "sh":
            commands = body
        elif language == "text":
            (folder / "build.log").write_text(body)
            commands = "nvcc-plus explain build.log"
        else:
            heading, _, content = body.partition("\n")
            (folder / heading.split()[1]).write_text(content)
    return commands


def sections_of(page):
    """The example and the fix."""
    _, example, _, fix = re.split(r"^## (?:Example|Why|Fix)$", page.read_text(), flags=re.MULTILINE)
    return example, fix


def run(commands, folder, environment, output_format="json"):
    """The exit status, the output, and the diagnostics in it."""
    environment = {**environment, "NVCC_PLUS_FORMAT": output_format}
    done = subprocess.run([sandbox.SHELL, "-ec", commands], cwd=folder, env=environment, stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    return done.returncode, done.stdout, [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]


def apply_replacements(replacements, folder):
    for each in sorted(replacements, key=lambda each: (each["line"], each["column"]), reverse=True):
        lines = (folder / each["file"]).read_text().split("\n")
        line, start = lines[each["line"] - 1], each["column"] - 1
        text = each["text"].replace("blocks, threads", "1, 1")
        lines[each["line"] - 1] = line[:start] + text + line[start + each["length"] :]
        (folder / each["file"]).write_text("\n".join(lines))


def expect_clean(what, commands, folder, environment):
    status, output, diagnostics = run(commands, folder, environment)
    if status or any(each["code"].startswith("NV") for each in diagnostics):
        raise sandbox.Failure(f"{what} does not work:\n{output}")


def compare_with_log(page, commands, diagnostics, folder, environment):
    """The tools' own output, saved as a log, leads to the same cause; or to none that is stated as a fact."""
    banner = run("nvcc --version || true", folder, environment)[1]
    typed = re.sub(r"\bnvcc-plus (g\+\+)", r"\1", commands).replace("nvcc-plus", "nvcc")
    (folder / "live.log").write_text(banner + typed + "".join(each["original"] for each in diagnostics))
    _, output, logged = run("nvcc-plus explain live.log", folder, environment)
    codes = {each["code"] for each in logged if each["code"].startswith("NV")}
    if page.stem not in NEEDS_MORE_THAN_A_LOG:
        is_right = codes == {page.stem}
    else:
        is_right = page.stem not in codes and "does not show the cause for certain" in output
    if not is_right:
        raise sandbox.Failure(f"the log of the example gives another cause:\n{output}")


def check(page, folder):
    example, fix = sections_of(page)
    environment = {**sandbox.prepare(folder, toolchain_names(example)), "MOCK_GPU": "Tesla T4, 7.5"}
    work = folder / "work"
    if run(f"nvcc-plus explain {page.stem}", work, environment)[1] != page.read_text():
        raise sandbox.Failure("`explain` does not print the page")

    commands = write_files(example, work)
    _, output, diagnostics = run(commands, work, environment)
    ours = [each for each in diagnostics if each["severity"] == "error" or each["code"].startswith("NV")]
    # Where no fix can be tried, an error at another place is not folded into the first.
    if {each["code"] for each in ours} != {page.stem} or not ours[0]["fixes"]:
        raise sandbox.Failure(f"the example does not give {page.stem} alone, with a fix:\n{output}")

    is_from_a_tool = ours[0]["severity"] == "error" and ours[0]["tool"]
    if is_from_a_tool and "explain build.log" not in commands:
        compare_with_log(page, commands, diagnostics, work, environment)
    for index, offered in enumerate(each for each in ours[0]["fixes"] if each["replacements"]):
        copy = shutil.copytree(work, folder / f"replaced-{index}")
        apply_replacements(offered["replacements"], copy)
        expect_clean(offered["message"], " ".join([commands.strip(), *offered["flags"]]), copy, environment)
    if "```" in fix:
        expect_clean("the repaired example", write_files(fix, work) or commands, work, environment)
