"""compare.py GROUP...: builds each group of rows with its old toolkit, and with ours, and shows what differs.

A call that the old toolkit rejects is left out, but each row has to have one that it takes.
"""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import ptx
from rows import GROUPS
from rows.table import Group, Row

HERE = Path(__file__).parent
NAMES = "abcdefg"
Case = tuple[Row, tuple[str, ...]]


def parameters_of(types: Sequence[str]) -> str:
    return "".join(f", {type} {name}" for type, name in zip(types, NAMES, strict=False))


def arguments_for(types: Sequence[str]) -> str:
    return "".join(f", {name}" for name in NAMES[: len(types)])


def choosing_function(number: int, case: Case, specifier: str, body: str) -> str:
    """`call` is the body if the expression compiles, and `Result` is then its type."""
    row, types = case
    letters = NAMES[: len(types)].upper()
    head = "template <" + ", ".join([f"class {letter}" for letter in letters] + ["class = void"]) + ">"
    parameters = parameters_of(letters)
    values = "".join(f", any<{type}>()" for type in types)
    variable = f"{row.variable.format(*types)} variable;" if row.variable else ""
    return f"""namespace case{number} {{ {variable}
{head} auto type(int{parameters}) -> Typed<decltype({row.expression})>;
template <class... All> Rejected type(long, All...);
using Result = decltype(type(0{values}));
{head} {specifier} void call(void *out{parameters}) {{
  if constexpr (!std::is_same<decltype(type(0{arguments_for(types)})), Rejected>::value) {{ {body} }}
}}
"""


def host_program(cases: list[Case]) -> str:
    text = ""
    for number, (row, types) in enumerate(cases):
        body = "" if row.is_only_typed else f"if ({row.when}) ({row.expression}), Printer();"
        loops = "".join(f"for (auto {name} : edgesOf<{type}>()) " for type, name in zip(types, NAMES, strict=False))
        text += choosing_function(number, (row, types), "", body)
        text += f'void run() {{ printType<Result>(); {loops}call(nullptr{arguments_for(types)}); puts(""); }} }}\n'
    return text + "int main() {" + "".join(f"case{number}::run();" for number in range(len(cases))) + "}\n"


def device_program(cases: list[Case]) -> str:
    text = ""
    for number, (row, types) in enumerate(cases):
        parameters = parameters_of(types)
        body = "" if row.is_only_typed else f"({row.expression}), Store{{out}};"
        text += choosing_function(number, (row, types), "__device__ __forceinline__", body)
        text += f"template <class> __global__ void run(void *out{parameters}) {{ call(out{arguments_for(types)}); }}\n"
        text += f"template __global__ void run<Result>(void *{parameters}); }}\n"
    return text


def results_of(group: Group, source: str, compiler: list[str], flags: str) -> list[str]:
    """One text for each case."""
    command = [*compiler, "-w", "-Wno-deprecated-gpu-targets", "-std=c++17", *os.path.expandvars(flags).split(), source]
    if group.side == "host":
        subprocess.run([*command, "-o", "program"], check=True)
        return subprocess.check_output(["./program"], text=True).splitlines()
    subprocess.run([*command, "-ptx", "-o", "code.ptx"], check=True)
    found = {}
    for name, effects in ptx.kernels_in(Path("code.ptx").read_text()).items():
        if number := re.search(r"case(\d+)3run", name):
            found[int(number[1])] = f"{name} {effects}"
    return [found[number] for number in range(len(found))]


def folder_of(toolchain: str) -> str:
    return os.environ[re.sub(r"\W", "_", toolchain.upper())]


def differences_in(name: str, group: Group) -> list[str]:
    cases = [(row, types) for row in group.rows for types in row.combinations]
    includes = "".join(f"#include <{header}>\n" for header in group.includes.split())
    program = host_program(cases) if group.side == "host" else device_program(cases)
    Path(source := f"{name}.cu").write_text(f'{includes}#include "{HERE}/prelude.h"\n{group.preamble}\n{program}')

    old = results_of(group, source, [f"{folder_of(group.reference)}/bin/nvcc"], group.old_flags)
    taken = {id(row) for (row, _), result in zip(cases, old, strict=True) if "Rejected" not in result}
    differences = [f"{group.reference} never takes {row.expression}" for row in group.rows if id(row) not in taken]
    for toolkit in group.ours:
        compiler = ["nvcc-plus", "--plus-legacy", f"--plus-nvcc={folder_of(toolkit)}"]
        for (row, types), wanted, got in zip(
            cases, old, results_of(group, source, compiler, group.our_flags), strict=True
        ):
            if "Rejected" not in wanted and got != wanted:
                differences.append(f"{row.expression} for {types}\n  {group.reference}: {wanted}\n  {toolkit}: {got}")
    compared = sum("Rejected" not in result for result in old)
    print(f"{name}: {compared} cases of {len(group.rows)} rows, {len(differences)} differ")
    return differences


if __name__ == "__main__":
    all_differences = [text for name in sys.argv[1:] for text in differences_in(name, GROUPS[name])]
    sys.exit("\n".join(all_differences) or None)
