"""random_names.py COUNT [SEED]: draws names from the table, provokes each one's error, and tries the advice.

Only the drawing reads the table. Whether advice is true is for the plain toolkits, $CUDA_X_Y, to say.
"""

import concurrent.futures
import json
import os
import random
import re
import subprocess
import sys
from pathlib import Path

TABLE = Path(os.environ["SOURCE"], "lib/Knowledge/names.tsv")
TOOLKITS = {
    tuple(map(int, name.split("_")[1:])): f"{folder}/bin/nvcc"
    for name, folder in sorted(os.environ.items())
    if re.fullmatch(r"CUDA_\d+_\d+", name)
}


def state_in(changes, version):
    states = [state for release, state in changes if release <= version]
    return states[-1].split(":") if states and states[-1] != "-" else None


def parse(row):
    name, *cells = row.split("\t")
    return name, [(tuple(map(int, cell.split("=")[0].split("."))), cell.split("=")[1]) for cell in cells]


def provocations(row):
    """Each way to make the name fail: the toolkit, the target, and the header that the source includes."""
    name, changes = parse(row)
    states = {version: state_in(changes, version) for version in TOOLKITS}
    known = [state for state in states.values() if state]
    if re.search(r"[(<]", name) or name.islower() and "_" not in name or not known or any(s[0] == "?" for s in known):
        return
    for version, state in states.items():
        oldest = 52 if version < (13, 0) else 75
        if not state:
            yield name, version, 80, "" if "::" in name else known[0][0]
        elif int(state[1]) > oldest:
            yield name, version, oldest, state[0]
        elif state[0] != "cuda_runtime.h" and state[2] == "0":
            yield name, version, 80, ""


def write_source(path, name, header):
    use = f"namespace probe {{ using ::{name}; }}" if "::" not in name else f"using {name};"
    guard = "if 1" if "::" in name else f"ifndef {name}"
    scope = f"namespace {name.split('::')[0]} {{}}" if name.startswith(("thrust::", "cub::", "cooperative_")) else ""
    include = f"#if __has_include(<{header}>)\n#include <{header}>\n#endif" if header else ""
    path.write_text(f"{include}\n{scope}\n#{guard}\n{use}\n#endif\n")


def compile_with(nvcc, path, *flags):
    command = [*nvcc, "-std=c++17", "-ptx", path, "-o", path.with_suffix(".ptx"), *flags]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def fault_in(index, name, version, target, header):
    path = Path(f"name{index}.cu")
    write_source(path, name, header)
    ours = ["nvcc-plus", f"--plus-nvcc={TOOLKITS[version]}", "--plus-format=json", "--plus-verify=off"]
    output = compile_with(ours, path, f"-arch=sm_{target}").stderr
    errors = [each for each in map(json.loads, output.splitlines()) if each["severity"] == "error"]
    code = errors[0]["code"] if errors else ""
    if code == "NV0101":
        cure = compile_with([TOOLKITS[version]], path, *errors[0]["fixes"][0]["flags"])
    elif code == "NV0103":
        path.write_text(errors[0]["fixes"][0]["replacements"][0]["text"] + path.read_text())
        cure = compile_with([TOOLKITS[version]], path, f"-arch=sm_{target}")
    elif code in ("NV0102", "NV0104"):
        named = re.findall(r"(\d+)\.(\d+)", errors[0]["message"].partition(", but")[0])
        change = tuple(map(int, named[-1]))
        other = min(v for v in TOOLKITS if v >= change) if code == "NV0102" else max(v for v in TOOLKITS if v < change)
        row = next(row for row in TABLE.read_text().splitlines() if row.startswith(f"{name}\t"))
        write_source(path, name, (state_in(parse(row)[1], other) or [""])[0])
        cure = compile_with([TOOLKITS[other]], path, "-arch=sm_90" if other < (13, 0) else "-arch=sm_100")
    elif code == "NV0105":
        write_source(path, f"{name}_sync", header)
        cure = compile_with([TOOLKITS[version]], path, f"-arch=sm_{target}")
    else:
        return f"{name} with CUDA {version}: no advice in {output}"
    return f"{name} with CUDA {version}: {errors[0]['rendered']}{cure.stderr}" if cure.returncode else ""


def main():
    generator = random.Random(sys.argv[2] if len(sys.argv) > 2 else 1)
    candidates = [ways for row in TABLE.read_text().splitlines() if (ways := list(provocations(row)))]
    drawn = [generator.choice(ways) for ways in generator.sample(candidates, int(sys.argv[1]))]
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        faults = [fault for fault in pool.map(fault_in, range(len(drawn)), *zip(*drawn, strict=True)) if fault]
    print(*faults, f"the advice on {len(drawn) - len(faults)} of {len(drawn)} names is true", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
