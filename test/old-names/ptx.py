"""Reduces each kernel of a PTX file to what it does, so that the code of two toolkits can be compared."""

import re
from collections.abc import Iterator

REGISTER = re.compile(r"%(?:rs|rd|fd|r|f|p)\d+")
WITHOUT_RESULT = ("st.", "sust.", "bar.sync", "bar.warp", "barrier.", "trap", "bra")
WITH_EFFECT = (*WITHOUT_RESULT, "shfl.", "vote.", "bar.")


def instructions_of(body: str) -> Iterator[tuple[str, str]]:
    for statement in re.sub(r"//.*", "", body).split(";"):
        words = statement.strip().lstrip("{} \t\n").split(None, 1)
        if words and not words[0].startswith(".") and words[0] != "ret":
            yield words[0], " ".join("".join(words[1:]).split())


def without_types_that_only_name_bits(opcode: str) -> str:
    if opcode.startswith(("ld.", "st.", "mov.")):
        return re.sub(r"\.[usfb](\d+)$", r".b\1", opcode)
    # The texture's format says what a fetch gives, and the instruction only how wide it is.
    return re.sub(r"\.v4\.[usf]32", ".v4.b32", opcode) if opcode.startswith(("tex.", "tld4.")) else opcode


def effects_of(body: str) -> list[str]:
    """Each register is replaced by the expression that it holds, which leaves no names and no order."""
    held: dict[str, str] = {}
    effects = []
    # Names of parameters hold the kernel's name, and labels its place in the file.
    for opcode, operands in instructions_of(re.sub(r"\w+_param_|L__BB\d+_", "own", body)):
        results, sources = [], operands
        if not opcode.startswith(WITHOUT_RESULT) and (found := re.match(r"(\{.*?\}|[^,]*), ?(.*)", operands)):
            results, sources = REGISTER.findall(found[1]), found[2]
        sources = REGISTER.sub(lambda register: held.get(register[0], "undefined"), sources)
        sources = sources.replace(" ", "")
        expression = f"{without_types_that_only_name_bits(opcode)}({sources})"
        is_copy = opcode.startswith("mov.") and len(results) == 1 and "{" not in operands
        for index, result in enumerate(results):
            held[result] = sources if is_copy else f"{expression}#{index}"
        if opcode.startswith(WITH_EFFECT):
            effects.append(expression)
    return effects


def kernels_in(ptx: str) -> dict[str, list[str]]:
    """With no device function left, a kernel's text ends where the next one's starts."""
    kernels = [text.partition("(") for text in ptx.split(".entry ")[1:]]
    return {name: effects_of(rest.partition("\n{")[2]) for name, _, rest in kernels}
