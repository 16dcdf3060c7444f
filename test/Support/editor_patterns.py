"""editor_patterns.py FILE LINE...: each tool finds exactly these errors in FORMAT.log.

The expressions state the shapes of line that the tools are known to accept; docs/editors.md lists them.
"""

import re
import sys
from pathlib import Path

GCC_SHAPE = r"^(?P<file>.*?):(?P<line>\d+):\d*:?\s+(?:fatal\s+)?(?P<severity>warning|error):\s+\S"
GCC_FORMATS = ["text", "short"]
MSBUILD_SHAPE = r"^\s*(?P<file>[^:(]*)\((?P<line>\d+),\d+\)\s*: (?P<severity>error|warning)(?: \s*[^: ]*)?\s*:"
TOOLS = {
    "VS Code's $gcc": (GCC_FORMATS, GCC_SHAPE),
    "VS Code's $nvcc": (["nvcc"], r"^(?P<file>.*)\((?P<line>\d+)\):\s+(?P<severity>warning|error):\s+\S"),
    "CMake Tools": (GCC_FORMATS, r"^(?P<file>.*):(?P<line>\d+):\d+:\s+(?:fatal )?(?P<severity>\w*)\s*:\s+\S"),
    "Qt Creator": (GCC_FORMATS, r"^(?P<file>[^:]+):(?P<line>\d+):(?:\d+:)?\s+(?P<severity>warning|error|note):?\s"),
    "MSBuild": (["msvc"], MSBUILD_SHAPE),
}

expected = [(sys.argv[1], line) for line in sys.argv[2:]]
for tool, (formats, expression) in TOOLS.items():
    for name in formats:
        matches = filter(None, (re.match(expression, line) for line in Path(f"{name}.log").read_text().splitlines()))
        found = [(match["file"], match["line"]) for match in matches if match["severity"] == "error"]
        assert found == expected, (tool, name, found)
