#!/usr/bin/env python3
"""Derives lib/Knowledge/names.tsv and releases.tsv from real toolkits.

    tools/generate_knowledge.py --host $(tools/toolchains gcc-10)/bin/g++ TOOLKIT_FOLDER...

The host compiler must be one that all the toolkits support. docs/architecture.md has the formats.
"""

import argparse
import collections
import concurrent.futures
import os
import re
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from declarations import Declaration, scan

# In order of preference: a name belongs to the first of these that declares it.
CORE_HEADERS = """cuda_runtime.h cuda.h cuda_fp16.h cuda_bf16.h cuda_fp8.h cuda_fp6.h cuda_fp4.h mma.h
cooperative_groups.h cooperative_groups/memcpy_async.h cooperative_groups/reduce.h cooperative_groups/scan.h
cuda_pipeline_primitives.h cuComplex.h math_constants.h""".split()
LIBRARY_GLOBS = """thrust/*.h thrust/iterator/*.h cub/cub.cuh cub/util_*.cuh cub/block/*.cuh cub/device/*.cuh
cub/grid/*.cuh cub/iterator/*.cuh cub/thread/*.cuh cub/warp/*.cuh""".split()
OTHER_HEADER_GLOBS = ["cuda/*", "cuda/std/*"]
CORE_SCOPES = {"", "cooperative_groups", "nvcuda", "nvcuda::wmma"}
LIBRARY_SCOPES = {"thrust", "cub"}
INTERNAL = re.compile(r"(^|::)(__internal|__cuda|__NV|_[A-Z]|__[A-Z]|__nv_tex|__nv_surf|__nv_i|details?$)|::_|_impl$")
PUBLIC_MACRO = re.compile(r"cuda[A-Z]\w+|cu[A-Z]\w+|CU_[A-Z]\w+|CUDART_[A-Z]\w+")
KEYWORD = re.compile(r"__[a-z][a-z_]+__")


@dataclass
class Toolkit:
    nvcc: Path
    host: str
    version: str = ""
    include_folders: list[Path] = field(default_factory=list)
    architectures: list[str] = field(default_factory=list)
    headers: dict[str, str] = field(default_factory=dict)  # name -> header
    kinds: dict[str, str] = field(default_factory=dict)
    present: dict[str, set[int]] = field(default_factory=lambda: collections.defaultdict(set))

    def run(self, *arguments: str, source: str = "") -> str:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "probe.cu").write_text(source)
            command = [str(self.nvcc), "-ccbin", self.host, "-Wno-deprecated-gpu-targets", *arguments]
            done = subprocess.run(command, cwd=folder, text=True, errors="replace", capture_output=True, check=False)
            return done.stdout + done.stderr

    def numbers(self) -> list[int]:
        return sorted({int(name) for name in self.architectures if name.isdigit()})

    def find(self, globs: list[str]) -> list[str]:
        return [
            str(path.relative_to(folder))
            for pattern in globs
            for folder in self.include_folders
            for path in sorted(folder.glob(pattern))
            if path.is_file() and not path.name.startswith("_") and not path.name.endswith(".txt")
        ]

    def relative(self, path: str) -> str:
        inside = [path[len(f"{folder}/") :] for folder in self.include_folders if path.startswith(f"{folder}/")]
        return min(inside, key=len, default="")


def first(pattern: str, text: str) -> str:
    found = re.search(pattern, text, re.DOTALL)
    if not found:
        raise SystemExit(f"generate_knowledge: nothing matches {pattern!r} in:\n{text[:2000]}")
    return found[1]


def describe(toolkit: Toolkit) -> str:
    """Fills in the toolkit's basics, and returns its row of releases.tsv."""
    toolkit.version = first(r"release (\d+\.\d+)", toolkit.run("--version"))
    steps, manual = toolkit.run("--dryrun", "-c", "probe.cu"), toolkit.run("--help")
    variables = "".join(re.findall(r"^#\$ (?:SYSTEM_)?INCLUDES=.*", steps, re.MULTILINE))
    toolkit.include_folders = [Path(os.path.normpath(path)) for path in re.findall(r'"(?:-I)?(/[^"]+)"', variables)]
    names = set(re.findall(r"'sm_(\d+[a-z]?)'", first(r"\n--gpu-code .*?Allowed values(.*?)\n\n", manual)))
    toolkit.architectures = sorted(names, key=lambda name: (int(name.rstrip("af")), name))
    limits = (toolkit.include_folders[0] / "crt/host_config.h").read_text()
    return "\t".join([
        toolkit.version,
        first(r"-arch compute_(\d+)", steps),
        " ".join(toolkit.architectures),
        " ".join(re.findall(r"\d+", first(r"\n--std (\{.*?\})", manual))),
        first(r"gcc versions later than (\d+)", limits),
        str(int(first(r"clang version must be less than (\d+)", limits)) - 1),
        first(r"\.version (\d+\.\d+)", toolkit.run("-ptx", "probe.cu", "-o", "/dev/stdout")),
    ])


def includes(headers: list[str]) -> str:
    return "".join(f"#include <{header}>\n" for header in headers)


def usable_library_headers(toolkit: Toolkit) -> list[str]:
    return [header for header in toolkit.find(LIBRARY_GLOBS) if not re.search("async|future|event|per_device", header)]


def header_of(toolkit: Toolkit, declaration: Declaration, public: list[str]) -> tuple[int, str]:
    """A rank (lower is better) and the public header to include for this declaration."""
    chain = [toolkit.relative(path) for path in declaration.includes]
    if public[0] == CORE_HEADERS[0]:
        header = next((name for name in chain if name in public), "")
        return (public.index(header) + len(public) * (declaration.kind == "forward"), header) if header else (0, "")
    header = next((name for name in reversed(chain) if name in public), "")
    named_after = Path(header).stem.replace("_", "") == declaration.name.rpartition("::")[2].replace("_", "").lower()
    return (0 if named_after else 1 + 2 * (declaration.kind == "forward") + (header != chain[-1])), header


def propose(toolkit: Toolkit, public: list[str], scopes: set[str], architectures: list[int]) -> None:
    """Records the names that the scanner sees. Overloads are taken from it unconfirmed."""
    ranks: dict[str, int] = {}
    for architecture in architectures:
        flags = ["-std=c++17", f"-arch=compute_{architecture}", "-Xcompiler=-dD", "-E", "probe.cu"]
        declarations = scan(toolkit.run(*flags, source=includes(public)))
        of_system = {each.name for each in declarations if not toolkit.relative(each.includes[-1])}
        for each in declarations:
            rank, header = header_of(toolkit, each, public)
            if not header or not toolkit.relative(each.includes[-1]) or INTERNAL.search(each.name):
                continue
            is_operator = each.name.startswith("operator")
            if each.name.rpartition("::")[0] not in scopes or (each.name in of_system and not is_operator):
                continue
            is_keyword = KEYWORD.fullmatch(each.name) and each.includes[-1].endswith("host_defines.h")
            if each.kind == "macro" and not PUBLIC_MACRO.fullmatch(each.name) and not is_keyword:
                continue
            names = [each.name] if re.fullmatch(r"[\w:]+", each.name) and not is_operator else []
            if each.first_parameter and "::" not in each.name:
                names.append(f"{each.name}({each.first_parameter})")
                toolkit.present[names[-1]].add(architecture)
            for name in names:
                if rank < ranks.get(name, rank + 1):
                    ranks[name], toolkit.headers[name], toolkit.kinds[name] = rank, header, each.kind


def confirm(toolkit: Toolkit, public: list[str], kinds: dict[str, str], architectures: list[int]) -> None:
    """Asks the front end which of the names exist for each architecture."""
    names = sorted(kinds)
    source = includes(public)
    for number, name in enumerate(names, start=1):
        use = f"namespace alias = ::{name};" if kinds[name] == "namespace" else f"using ::{name};"
        guard = "if 1" if "::" in name else f"ifndef {name}"
        source += f'#{guard}\n#line {number} "names"\nnamespace probe{number} {{ {use} }}\n#endif\n'
    for architecture in architectures:
        flags = ["-std=c++17", f"-arch=compute_{architecture}", "-w", "-Xcudafe", "--error_limit=100000", "-ptx"]
        output = toolkit.run(*flags, "probe.cu", source=source)
        if other := re.search(r"^(?!names\()\S+[(:]\d+\)?(:\d+)?: (fatal )?error.*", output, re.MULTILINE):
            raise SystemExit(f"generate_knowledge: CUDA {toolkit.version}: {other[0]}")
        rejected = {int(line) for line in re.findall(r"^names\((\d+)\): error", output, re.MULTILINE)}
        for number, name in enumerate(names, start=1):
            if number not in rejected:
                toolkit.present[name].add(architecture)


def library_architecture(toolkit: Toolkit) -> list[int]:
    return [number for number in toolkit.numbers() if number == 80]


def propose_all(toolkit: Toolkit) -> Toolkit:
    propose(toolkit, toolkit.find(CORE_HEADERS), CORE_SCOPES, toolkit.numbers())
    propose(toolkit, usable_library_headers(toolkit), LIBRARY_SCOPES, library_architecture(toolkit))
    return toolkit


def is_library_name(name: str) -> bool:
    return name.partition("::")[0] in LIBRARY_SCOPES


def confirm_all(toolkit: Toolkit, kinds: dict[str, str]) -> Toolkit:
    core = {name: kind for name, kind in kinds.items() if not is_library_name(name)}
    library = {name: kind for name, kind in kinds.items() if is_library_name(name)}
    confirm(toolkit, toolkit.find(CORE_HEADERS), core, toolkit.numbers())
    confirm(toolkit, usable_library_headers(toolkit), library, library_architecture(toolkit))
    for header in toolkit.find(CORE_HEADERS + LIBRARY_GLOBS + OTHER_HEADER_GLOBS):
        toolkit.headers[f"<{header}>"] = header
        toolkit.present[f"<{header}>"] = set(toolkit.numbers())
    return toolkit


def availability(toolkit: Toolkit, name: str) -> str:
    """`-` if absent, or HEADER:LOWEST:BELOW, where 0 means no bound. `?` is an unknown header."""
    present, numbers = toolkit.present.get(name), toolkit.numbers()
    if not present:
        return "-"
    header = toolkit.headers.get(name, "?")
    if is_library_name(name):
        return f"{header}:0:0"
    lowest = 0 if min(present) == numbers[0] else min(present)
    return f"{header}:{lowest}:{next((number for number in numbers if number > max(present)), 0)}"


def name_rows(toolkits: list[Toolkit]) -> list[str]:
    histories = {
        name: [availability(toolkit, name) for toolkit in toolkits]
        for name in sorted({name for toolkit in toolkits for name in toolkit.headers})
    }
    rows = []
    for name, history in histories.items():
        base = name.partition("(")[0]
        bounded = any(not state.endswith(("-", ":0:0")) for state in history)
        is_plain_overload = base != name and (not bounded or history == histories.get(base))
        # A keyword that stops being a macro is built in from then on, so only its arrival counts.
        is_old_keyword = KEYWORD.fullmatch(name) and history[0] != "-"
        if set(history) == {"-"} or is_plain_overload or is_old_keyword:
            continue
        changes = [
            f"{toolkit.version}={state}"
            for index, (toolkit, state) in enumerate(zip(toolkits, history, strict=True))
            if state != (history[index - 1] if index else "-")
        ]
        rows.append("\t".join([name, *changes]))
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--host", required=True, help="the host compiler")
    parser.add_argument("--output", type=Path, default=Path(__file__).resolve().parent.parent / "lib/Knowledge")
    parser.add_argument("toolkits", nargs="+", type=Path)
    options = parser.parse_args()

    toolkits = [Toolkit(folder / "bin/nvcc", options.host) for folder in options.toolkits]
    described = sorted(
        ((describe(toolkit), toolkit) for toolkit in toolkits),
        key=lambda pair: [int(part) for part in pair[1].version.split(".")],
    )
    (options.output / "releases.tsv").write_text("".join(f"{row}\n" for row, _ in described))
    with concurrent.futures.ProcessPoolExecutor() as pool:
        toolkits = list(pool.map(propose_all, [toolkit for _, toolkit in described]))
        kinds = {name: kind for toolkit in toolkits for name, kind in toolkit.kinds.items() if "(" not in name}
        toolkits = list(pool.map(confirm_all, toolkits, [kinds] * len(toolkits)))
    (options.output / "names.tsv").write_text("".join(f"{row}\n" for row in name_rows(toolkits)))


if __name__ == "__main__":
    main()
