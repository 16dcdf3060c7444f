"""How lit runs our two kinds of test."""

import re
import shlex
from pathlib import Path

import lit.formats
import lit.Test
import lit.TestRunner

import pages
import sandbox


def folder_of(test):
    return sandbox.BUILD / "test/sandboxes" / "-".join(test.path_in_suite)


class Script(lit.formats.FileBasedTest):
    """RUN lines, in a sandbox with what `NEEDS:` names and the files that follow `//--- NAME`."""

    def execute(self, test, config):
        source = Path(test.getSourcePath())
        text = source.read_text()
        needs = re.search(r"^NEEDS:(.*)", text, re.MULTILINE)
        try:
            environment = sandbox.prepare(folder_of(test), needs[1].split() if needs else [])
        except sandbox.Missing as reason:
            return lit.Test.UNSUPPORTED, str(reason)
        work = folder_of(test) / "work"
        start = ["export " + " ".join(shlex.quote(f"{name}={value}") for name, value in environment.items())]
        if "\n//--- " in text:
            start.append(f"split-file {shlex.quote(str(source))} {shlex.quote(str(work))}")
        start.append(f"cd {shlex.quote(str(work))}; source $SUPPORT/functions.sh")
        return lit.TestRunner.executeShTest(test, config, True, preamble_commands=start)


class Page(lit.formats.TestFormat):
    folder = sandbox.SUPPORT.parent.parent / "docs/diagnostics"

    def getTestsInDirectory(self, suite, path, _config, local_config):  # noqa: N802
        for page in sorted(self.folder.glob("NV*.md")):
            yield lit.Test.Test(suite, (*path, page.name), local_config)

    def execute(self, test, _config):
        try:
            pages.check(self.folder / test.path_in_suite[-1], folder_of(test))
        except sandbox.Missing as reason:
            return lit.Test.UNSUPPORTED, str(reason)
        except pages.Failure as failure:
            return lit.Test.FAIL, str(failure)
        return lit.Test.PASS, ""
