"""same_code.py EXPECTED NVCC ARGUMENTS...: compiles with plain nvcc and with `slim`, and compares all that is left.

EXPECTED is `slim` if the slim compile has to stand, `whole` if it must not, and `any` if both will do.
Objects that differ are compared by their symbols, their instructions and their data, which holds the GPU's code.
"""

import difflib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

# It notes whether the front ends had slim text before the last host compile.
SPY = """#!/bin/sh
for word; do
  case $word in
  *.cudafe1.cpp) cat "${word%%_00000000-*}"_00000000-*.ii | grep -c nvcc_plus_slim >"${0%/*}/pieces" ;;
  esac
done
exec COMPILER "$@"
"""


def masked(data):
    return re.sub(rb"tmpxft_[0-9a-f]{8}", b"tmpxft_00000000", data)


def printed_by(*command):
    return masked(subprocess.run(command, capture_output=True, check=True).stdout)


def parts_of_object(content, path):
    """Without optimisation, gcc adds a `nop` where a line would otherwise have no instruction, which moves the rest.

    The sections of templates' instances may come in another order.
    """
    path.write_bytes(content)
    code = printed_by("objdump", "-dr", "--no-addresses", "--no-show-raw-insn", path)
    code = re.sub(rb"(?m)^\s*nop\n|(?<=\w)[+-]0x[0-9a-f]+>?$", b"", code)
    sections = re.split(rb"(?m)^Contents of section ", printed_by("objdump", "-s", path))
    has_offsets_in_code = (b".text", b".eh_frame", b".gcc_except_table", b".debug_", b".group")
    return {
        "symbols": re.sub(rb"(?m)^\w* +", b"", printed_by("nm", path)),
        "code": b"".join(sorted(each.strip() + b"\n" for each in code.split(b"Disassembly of section "))),
        "data": b"".join(sorted(each for each in sections if not each.startswith(has_offsets_in_code))),
    }


def result_of(command, folder):
    output, depfile = folder / "a.o", folder / "a.d"
    flags = ["-ccbin", folder / "g++", "-Xfatbin", "-compress=false", "-MD", "-MF", depfile, "-o", output]
    done = subprocess.run([*command, *flags], capture_output=True, check=False)
    result = {"status": b"%d" % done.returncode, "stdout": masked(done.stdout), "stderr": masked(done.stderr)}
    if depfile.exists():
        result["depfile"] = depfile.read_bytes()
    if output.exists():
        result["object"] = masked(output.read_bytes())
    for file in (output, depfile):
        file.unlink(missing_ok=True)
    return result


def difference(part, plain, slim):
    """Only the lines from the first that differs are compared, and few of those: there may be millions."""
    old, new = (side.get(part, b"").decode(errors="replace").splitlines() for side in (plain, slim))
    start = len(os.path.commonprefix([old, new]))
    lines = difflib.unified_diff(old[start:start + 300], new[start:start + 300], "nvcc", "slim", n=0, lineterm="")
    return f"{part} differs:\n" + "\n".join(line[:400] for line in list(lines)[:14])


def main():
    expected, nvcc, *arguments = sys.argv[1:]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "g++").write_text(SPY.replace("COMPILER", shutil.which(os.environ.get("HOST", "g++"))))
        (folder / "g++").chmod(0o755)
        ours = ["nvcc-plus", f"--plus-nvcc={nvcc}", "--plus-format=raw", *arguments]
        plain = result_of([*ours, "--plus-disable=slim,reuse,threads"], folder)
        (folder / "pieces").write_text("0")
        slim = result_of([*ours, "--plus-slim=" + os.environ.get("SLIM", "always")], folder)
        if "object" in plain and "object" in slim and plain["object"] != slim["object"]:
            for result in (plain, slim):
                result |= parts_of_object(result.pop("object"), folder / "a.o")
        outcome = "slim" if int((folder / "pieces").read_text() or 0) else "whole"
    faults = [difference(part, plain, slim) for part in plain | slim if plain.get(part) != slim.get(part)]
    if expected not in ("any", outcome):
        faults.append(f"the compile was {outcome}")
    if plain["status"].decode() != os.environ.get("STATUS", "0"):
        faults.append(f"nvcc ends with {plain['status'].decode()}: {plain['stderr']!r:.900}")
    print(outcome, *faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
