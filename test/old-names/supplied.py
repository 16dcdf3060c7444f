"""supplied.py FOLDER: fails if a header below it supplies a name that has no row."""

import re
import sys
from pathlib import Path

from rows import GROUPS, TESTED_ELSEWHERE

TESTS = Path(__file__).parent.parent
OURS = re.compile(r"nvcc_?plus|__cuda|_CCCL|__attribute__|__half|auto$|decltype|sizeof|defined", re.IGNORECASE)


def at_namespace_scope(code: str) -> str:
    """Less the bodies of functions and classes, our own namespaces, and all that is in brackets but a first word."""
    kept, hidden_depth, statement = "", 0, ""
    for piece in re.split(r"([{};])", code):
        is_public_scope = re.search(r'(namespace (detail|nvcc_plus_names)|extern "C\+*")\s*$', statement)
        if piece == "{" and (hidden_depth or not is_public_scope):
            hidden_depth += 1
        elif piece == "}" and hidden_depth:
            hidden_depth -= 1
        elif not hidden_depth:
            kept += piece
        if piece == "}":
            kept += ";"
        statement = piece
    return kept


def names_in(header: str) -> set[str]:
    """Those that it lists, and those that it defines in the open without listing them."""
    names = {name for line in re.findall(r"^// Supplies: (.*)", header, re.MULTILINE) for name in line.split()}
    code = re.sub(r"//.*", "", header.replace("\\\n", ""))
    names.update(re.findall(r"^#define (\w+)", code, re.MULTILINE))
    code = at_namespace_scope(re.sub(r"^#.*", "", code, flags=re.MULTILINE))
    names.update(re.findall(r"NVCC_PLUS_(?:FORWARD|REGISTER|OF_THREE)\((\w+)", code))
    names.update(re.findall(r"\b(?:struct (?=\w+\s*(?::|;))|using (?=\w+ =))(\w+)", code))
    while (shorter := re.sub(r"\([^()]*\)", "@", code)) != code:
        code = shorter
    names.update(re.findall(r"\b(\w+)@", code))
    return {name.rpartition("::")[2] for name in names if not OURS.match(name)}


def has_word(path: Path, word: str) -> bool:
    return re.search(rf"\b{word}\b", path.read_text()) is not None


if __name__ == "__main__":
    covered = {row.name.rpartition("::")[2] for group in GROUPS.values() for row in group.rows}
    covered |= {name for file, names in TESTED_ELSEWHERE.items() for name in names if has_word(TESTS / file, name)}
    supplied = {name for header in Path(sys.argv[1]).glob("*/*") for name in names_in(header.read_text())}
    print(f"{len(supplied)} names")
    sys.exit("\n".join(f"no row for {name}" for name in sorted(supplied - covered)) or None)
