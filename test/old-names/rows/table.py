"""The shape of the rows, and what many of them share."""

import itertools
from dataclasses import dataclass, field
from typing import Literal


@dataclass
class Row:
    """The expression uses the name. Its arguments `a`, `b`, ... have the types `A`, `B`, ... of each combination."""

    name: str
    expression: str
    combinations: list[tuple[str, ...]] = field(default_factory=lambda: [()])
    # On the host, the edges for which the expression is defined.
    when: str = "true"
    # Its type is compared, and it is not evaluated.
    is_only_typed: bool = False
    # On the device, `variable` is declared with this type, in which {0} stands for the combination's first.
    variable: str = ""


@dataclass
class Group:
    """Rows that one program compares: on the host by results, and on the device by PTX."""

    reference: str
    side: Literal["host", "device"]
    includes: str
    rows: list[Row]
    ours: tuple[str, ...] = ("cuda-13.0",)
    preamble: str = ""
    old_flags: str = ""
    our_flags: str = ""


def each(*lists: list[str]) -> list[tuple[str, ...]]:
    return list(itertools.product(*lists))


def calls(name: str, *argument_lists: str) -> list[Row]:
    """Calls that need a GPU, and so are only typed. `any<T>()` stands for a value."""
    return [Row(name, f"{name}({arguments})", is_only_typed=True) for arguments in argument_lists]


INTEGERS = ["int", "unsigned", "long long", "unsigned long long", "short", "unsigned char"]
NUMBERS = [*INTEGERS, "float", "double"]
ONE, TWO = each(NUMBERS), each(NUMBERS, NUMBERS)
WORDS = ["int", "unsigned", "long long"]
CAN_DIVIDE = "b != 0 && b != B(-1)"

BOTH = ("cuda-12.4", "cuda-13.0")
SM_80 = {"old_flags": "-arch=compute_80", "our_flags": "-arch=compute_80"}
SM_60 = {"old_flags": "-arch=compute_60", "our_flags": "-arch=compute_60"}
# The tests' toolkits have no maths libraries, and PyTorch brings their headers.
LIBRARIES = "-Xcompiler -idirafter,$TOOLCHAINS/torch-cuda/nvidia/cu13/include"
