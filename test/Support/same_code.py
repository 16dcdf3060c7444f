"""same_code.py EXPECTED NVCC ARGUMENTS...: compiles with plain nvcc and with `slim`, and compares all that is left.

EXPECTED is `slim` if the slim compile has to stand, `whole` if it must not, and `any` if both will do.
The objects have to be equal byte for byte, but for the process id in nvcc's names. They hold the PTX and the machine code.
"""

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
  case $word in *.cudafe1.cpp) cat "${word%-*}"-*.ii | grep -c nvcc_plus_slim >"${0%/*}/pieces" ;; esac
done
exec COMPILER "$@"
"""


def masked(data):
    return re.sub(rb"tmpxft_[0-9a-f]{8}", b"tmpxft_00000000", data)


def result_of(command, folder):
    flags = ["-ccbin", folder / "g++", "-Xfatbin", "-compress=false", "-MD", "-MF", folder / "a.d", "-o", folder / "a.o"]
    done = subprocess.run([*command, *flags], capture_output=True, check=False)
    result = {"status": done.returncode, "stdout": masked(done.stdout), "stderr": masked(done.stderr)}
    for file in (folder / "a.o", folder / "a.d"):
        result[file.name] = masked(file.read_bytes()) if file.exists() else None
        file.unlink(missing_ok=True)
    return result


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
        outcome = "slim" if int((folder / "pieces").read_text()) else "whole"
    faults = [f"{part} differs:\n  {plain[part]!r:.900}\n  {slim[part]!r:.900}" for part in plain if plain[part] != slim[part]]
    if keep := os.environ.get("KEEP"):
        for side, result in (("plain", plain), ("slim", slim)):
            Path(f"{keep}.{side}.o").write_bytes(result["a.o"] or b"")
            Path(f"{keep}.{side}.err").write_bytes(result["stderr"] or b"")
    if expected not in ("any", outcome):
        faults.append(f"the compile was {outcome}")
    if plain["status"] != int(os.environ.get("STATUS", "0")):
        faults.append(f"nvcc ends with {plain['status']}: {plain['stderr']!r:.900}")
    print(outcome, *faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
