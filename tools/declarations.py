"""Finds the namespace-scope declarations in preprocessed C++.

This is a scanner and not a parser: it proposes names, and generate_knowledge.py has the real
front end confirm each one.
"""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass

TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])*\'|[A-Za-z_]\w*|\d[\w.\']*|::|->|\S')
LINE_MARKER = re.compile(r'# \d+ "(.*)"( [12])?')
MACRO = re.compile(r"#define (\w+)")
IDENTIFIER = re.compile(r"[A-Za-z_]\w*")
CLOSING = {"(": ")", "[": "]", "{": "}"}
SPECIFIERS = {"__attribute__", "__attribute", "alignas", "decltype", "noexcept", "throw", "__asm__", "asm"}
CLASS_KEYS = {"struct", "class", "union", "enum"}


@dataclass(frozen=True)
class Declaration:
    name: str
    includes: tuple[str, ...]  # from the main file down to the one that declares it
    kind: str = "entity"  # or "namespace", "macro", or "forward" for `struct X;`
    first_parameter: str = ""


class Scanner:
    def __init__(self, text: str) -> None:
        self.tokens: list[str] = []
        self.stacks: list[tuple[str, ...]] = []
        self.found: list[Declaration] = []
        stack: tuple[str, ...] = ("",)
        for line in text.splitlines():
            if marker := LINE_MARKER.match(line):
                kept = {" 1": stack, " 2": stack[:-2]}.get(marker[2], stack[:-1])
                stack = (*kept, os.path.normpath(marker[1]))
            elif macro := MACRO.match(line):
                self.found.append(Declaration(macro[1], stack, "macro"))
            elif not line.startswith("#"):
                words = TOKEN.findall(line)
                self.tokens += words
                self.stacks += [stack] * len(words)
        self.closers: dict[int, int] = {}
        opened: list[int] = []
        for index, token in enumerate(self.tokens):
            if token in CLOSING:
                opened.append(index)
            elif opened and token == CLOSING[self.tokens[opened[-1]]]:
                self.closers[opened.pop()] = index
        self.scan(0, len(self.tokens), "")

    def after_group(self, at: int) -> int:
        return self.closers.get(at, len(self.tokens) - 1) + 1

    def after_angles(self, at: int) -> int:
        depth = 0
        while at < len(self.tokens) and self.tokens[at] != ";":
            if self.tokens[at] in CLOSING:
                at = self.after_group(at)
                continue
            depth += (self.tokens[at] == "<") - (self.tokens[at] == ">")
            at += 1
            if depth == 0:
                break
        return at

    def statement(self, at: int, end: int) -> tuple[list[int], int]:
        """The outermost tokens of one declaration, less its attributes, and where the next starts."""
        outer: list[int] = []
        while at < end:
            token, words = self.tokens[at], [self.tokens[index] for index in outer]
            if token == ";":
                return outer, at + 1
            if token in SPECIFIERS:
                at = self.after_group(at + 1) if self.tokens[at + 1] == "(" else at + 1
            elif token == "<" and "operator" not in words[-2:] and "=" not in words:
                at = self.after_angles(at)
            elif token in CLOSING:
                if token != "[":
                    outer.append(at)
                at = self.after_group(at)
                is_class = bool(CLASS_KEYS & set(words)) and "(" not in words
                if token == "{" and not is_class and ("=" not in words or "operator" in words):
                    return outer, at
            else:
                outer.append(at)
                at += 1
        return outer, at

    def scan(self, at: int, end: int, scope: str) -> None:
        while at < end:
            outer, at = self.statement(at, end)
            words = [self.tokens[index] for index in outer]
            if words[-1:] == ["{"] and ("namespace" in words or (words[0] == "extern" and len(words) == 3)):
                inner = scope
                # cooperative_groups keeps its names in `__v1`, and brings them out with a using directive.
                if words[0] == "namespace" and len(words) > 2 and words[1] != "__v1":
                    inner = scope + "".join(words[1:-1]) + "::"
                    self.found.append(Declaration(inner[:-2], self.stacks[outer[0]], "namespace"))
                self.scan(outer[-1] + 1, at - 1, inner)
            elif words:
                for name, kind, parameter in self.declared(outer, words):
                    self.found.append(Declaration(scope + name, self.stacks[outer[0]], kind, parameter))

    def declared(self, outer: list[int], words: list[str]) -> Iterator[tuple[str, str, str]]:
        if words[:2] == ["using", "namespace"] or words[0] in ("static_assert", "namespace"):
            return
        if "(" in words and ("operator" in words or "=" not in words[: words.index("(")]):
            opening = words.index("(")
            start = words.index("operator") if "operator" in words[:opening] else opening - 1
            if "typedef" in words:
                inside = self.tokens[outer[opening] : self.after_group(outer[opening])]
                yield inside[-2], "entity", ""
            elif start >= 0 and words[start - 1] != "::":
                yield "".join(words[start:opening]), "entity", self.first_parameter(outer[opening])
            return
        keys = [index for index, word in enumerate(words[:-1]) if word in CLASS_KEYS]
        if keys and IDENTIFIER.fullmatch(tag := words[keys[-1] + 1]):
            yield tag, "entity" if "{" in words else "forward", ""
        if "enum" in words and "class" not in words and "{" in words:
            body = outer[words.index("{")]
            for index in range(body + 1, self.after_group(body) - 1):
                if self.tokens[index - 1] in "{," and IDENTIFIER.fullmatch(self.tokens[index]):
                    yield self.tokens[index], "entity", ""
        if not keys or "typedef" in words:
            last = words[words.index("=") - 1] if "=" in words else words[-1]
            if IDENTIFIER.fullmatch(last):
                yield last, "entity", ""

    def first_parameter(self, opening: int) -> str:
        """The type of the first parameter, without const, pointers and references."""
        inside = self.tokens[opening + 1 : self.after_group(opening) - 1]
        first = inside[: inside.index(",")] if "," in inside else inside
        words = [word for word in first if IDENTIFIER.fullmatch(word) and word not in ("const", "volatile")]
        return " ".join(words[:-1] if len(words) > 1 else words)


def scan(preprocessed: str) -> list[Declaration]:
    return Scanner(preprocessed).found
