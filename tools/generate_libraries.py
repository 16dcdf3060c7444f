#!/usr/bin/env python3
"""Derives lib/Knowledge/libraries.tsv from NVIDIA's real libraries.

    micromamba create -p FOLDER -c conda-forge cuda-version=12.8 cuda-{libraries,nvml,nvtx,cupti}-dev \\
      cudnn nccl cutensor cusparselt libcudss-dev libnvshmem-dev
    tools/generate_libraries.py FOLDER

The environment's records say which package has each file. 12.8 is the last toolkit with libnvToolsExt.
docs/architecture.md has the format.
"""

import argparse
import json
import re
import subprocess
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

NVIDIAS_PACKAGE = re.compile(r"cuda-|libcu|libnpp|libnv|cudnn|nccl|cutensor|cusparselt")
# The table of names has these, for every toolkit.
CORE_PACKAGE = re.compile(r"cuda-(cudart|cccl|crt|driver|opencl|nvcc|nvvm)")
# Others are internal, or stand in for FFTW and BLAS.
PUBLIC_SYMBOL = re.compile(r"(?!cudaLib|cudlib|cublas.batch|__nvrtc|__cufft)(__)?(cu|nv|npp|nccl)\w+")
WORD = re.compile(r"_*[A-Z]?[a-z0-9]+|_*[A-Z][A-Z0-9]*(?![a-z])")


@dataclass
class Library:
    name: str
    package: str
    is_in_toolkit: bool
    symbols: set[str]


def exported_symbols(path: Path) -> set[str]:
    kind = "--extern-only" if path.suffix == ".a" else "--dynamic"
    listing = subprocess.run(["nm", kind, "--defined-only", "-P", path], text=True, capture_output=True, check=True)
    names = (line.split()[0].partition("@")[0] for line in listing.stdout.splitlines() if " T " in line)
    return {name for name in names if PUBLIC_SYMBOL.fullmatch(name)}


def files_by_package(environment: Path) -> dict[str, list[str]]:
    files: dict[str, list[str]] = defaultdict(list)
    for record in sorted(environment.glob("conda-meta/*.json")):
        content = json.loads(record.read_text())
        if NVIDIAS_PACKAGE.match(content["name"]):
            files[content["name"].removesuffix("_linux-64")] += content["files"]
    return files


def libraries_of(package: str, files: list[str], environment: Path) -> list[Library]:
    """Those that `-l` can name. A library's parts, such as cudnn_ops, are reached through it."""
    found = {}
    for file in sorted(files, key=lambda each: "/stubs/" not in each):
        if match := re.search(r"/lib([A-Za-z0-9-]+(?:_host)?)\.so(\.0)?$", file):
            found[match[1]] = Library(match[1], package, "targets/" in file, exported_symbols(environment / file))
    return list(found.values())


def starts_of(symbol: str) -> list[str]:
    """`nppi`, `nppiResize`, `nppiResize_8u` and so on. Two letters alone say too little."""
    starts = [symbol[: word.end()] for word in WORD.finditer(symbol)]
    return [start for start in starts if start.strip("_") not in ("cu", "nv")]


def telling_starts(libraries: list[Library]) -> dict[str, list[str]]:
    """For each library, the few starts such that the longest one in a symbol leads to its library."""
    owners: dict[str, str] = {}
    for library in sorted(libraries, key=lambda each: len(each.name), reverse=True):
        owners.update(dict.fromkeys(library.symbols, library.name))
    votes: dict[str, list[str]] = defaultdict(list)
    for symbol, owner in owners.items():
        for start in starts_of(symbol):
            votes[start].append(owner)
    leaders = {start: max(sorted(set(names)), key=names.count) for start, names in votes.items()}
    for symbol, owner in owners.items():
        leaders[symbol] = owner

    telling = defaultdict(list)
    for start, leader in sorted(leaders.items()):
        shorter = starts_of(start)[:-1]
        if not shorter or leaders.get(shorter[-1]) != leader:
            telling[leader].append(start)
    return telling


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--output", type=Path, default=Path(__file__).resolve().parent.parent / "lib/Knowledge")
    parser.add_argument("environment", type=Path)
    options = parser.parse_args()

    packages = files_by_package(options.environment)
    libraries = [each for name, files in packages.items() for each in libraries_of(name, files, options.environment)]
    # A library may be in two packages, and `checkpoint` is a part of CUPTI.
    libraries = list({each.name: each for each in libraries if each.name != "checkpoint"}.values())
    starts = telling_starts(libraries)
    rows = []
    listed_headers: set[str] = set()
    for library in sorted(libraries, key=lambda each: each.name):
        if CORE_PACKAGE.match(library.package) or not starts[library.name]:
            continue
        family = library.package.removesuffix("-dev")
        files = packages.get(family, []) + packages.get(f"{family}-dev", [])
        # A package's headers stand with the first of its libraries.
        headers = {file.partition("include/")[2] for file in files if re.search(r"include/[^/]+\.h$", file)}
        headers -= listed_headers
        listed_headers |= headers
        package = f"{family}-dev" if f"{family}-dev" in packages else family
        place = "toolkit" if library.is_in_toolkit else "apart"
        cells = [library.name, package, place, " ".join(sorted(headers)) or "-", " ".join(starts[library.name])]
        rows.append("\t".join(cells))
    (options.output / "libraries.tsv").write_text("".join(f"{row}\n" for row in rows))


if __name__ == "__main__":
    main()
