#!/usr/bin/env python3
"""Derives lib/Knowledge/torch.tsv: the headers and names that PyTorch has removed.

    tools/compare_torch.py VERSION=INCLUDE_FOLDER... > lib/Knowledge/torch.tsv

Name the releases from the oldest to the newest. Each row has a name, the last of them that has it, and for a header
that has moved, its new place.
"""

import re
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

# What extensions were told to include. The rest is PyTorch's inner parts.
PUBLIC_FOLDERS = {"TH", "THC", "THCUNN", "ATen", "ATen/cuda", "ATen/cuda/detail", "c10/util", "c10/cuda", "torch"}
LIBRARIES = ("TH", "THC", "THCUNN", "ATen", "c10", "torch")
NOT_CODE = re.compile(r"(?://|#include|#error)[^\n]*|/\*.*?\*/", re.DOTALL)
MACRO = re.compile(r"^\s*#\s*define\s+((?:AT|C10|TORCH|TH|D?CHECK)_(?!MPARK)\w+)\(", re.MULTILINE)
TH_NAME = re.compile(r"\bTH[A-Z]\w*[a-z]\w*[A-Za-z0-9]\b")


@dataclass
class Release:
    version: str
    folder: Path
    headers: set[str]
    names: set[str]


def code_of(path: Path) -> str:
    return NOT_CODE.sub("", path.read_text(errors="replace"))


def are_alike(old: Path, new: Path) -> bool:
    """Two headers of one name may have nothing else in common."""
    old_words, new_words = (set(re.findall(r"\w+", code_of(path))) for path in (old, new))
    return len(old_words & new_words) >= 0.8 * len(old_words)


def is_public(header: str) -> bool:
    return str(PurePosixPath(header).parent) in PUBLIC_FOLDERS


def read_release(version: str, folder: Path, whole: bool) -> Release:
    """With `whole`, names count wherever they are."""
    release = Release(version, folder, set(), set())
    for path in (path for library in LIBRARIES for path in (folder / library).rglob("*.*h*")):
        header = path.relative_to(folder).as_posix()
        release.headers.add(header)
        if path.is_file() and (whole or is_public(header)):
            code = code_of(path)
            release.names.update(MACRO.findall(code), TH_NAME.findall(code))
    return release


def new_places(newest: Release) -> dict[str, str]:
    """For each file name that only one header has."""
    places = defaultdict(list)
    for header in newest.headers:
        if not header.startswith(("torch/csrc", "ATen/ops", "ATen/functorch", "torch/headeronly")):
            places[PurePosixPath(header).name].append(header)
    return {name: headers[0] for name, headers in places.items() if len(headers) == 1}


def main(arguments: list[str]) -> None:
    pairs = [argument.split("=", 1) for argument in arguments]
    *older, newest = (read_release(version, Path(folder), version == pairs[-1][0]) for version, folder in pairs)
    places = new_places(newest)
    rows = {}
    for release in older:
        for name in release.names - newest.names:
            rows[name] = [release.version]
        for header in filter(is_public, release.headers - newest.headers):
            place = places.get(PurePosixPath(header).name)
            rows[f"<{header}>"] = [release.version]
            if place and are_alike(release.folder / header, newest.folder / place):
                rows[f"<{header}>"].append(place)
    for name, columns in sorted(rows.items()):
        print(name, *columns, sep="\t")


if __name__ == "__main__":
    main(sys.argv[1:])
