"""How lit runs our two kinds of test: scripts and documents."""

import re
import shlex
from pathlib import Path

import lit.formats
import lit.Test
import lit.TestRunner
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
        except sandbox.Failure as failure:
            return lit.Test.FAIL, str(failure)
        test.config.environment["TEST_HIDDEN_FOLDERS"] = environment.pop("TEST_HIDDEN_FOLDERS")
        work = folder_of(test) / "work"
        start = ["export " + " ".join(shlex.quote(f"{name}={value}") for name, value in environment.items())]
        if "\n//--- " in text:
            start.append(f"split-file {shlex.quote(str(source))} {shlex.quote(str(work))}")
        start.append(f"cd {shlex.quote(str(work))}; source $SUPPORT/functions.sh")
        return lit.TestRunner.executeShTest(test, config, True, preamble_commands=start)


class Documents(lit.formats.TestFormat):
    """One test for each of these files, which `check(file, folder)` judges."""

    def __init__(self, files, check):
        self.files = {file.name: file for file in files}
        self.check = check

    def getTestsInDirectory(self, suite, path, _config, local_config):
        for name in sorted(self.files):
            yield lit.Test.Test(suite, (*path, name), local_config)

    def execute(self, test, _config):
        try:
            self.check(self.files[test.path_in_suite[-1]], folder_of(test))
        except sandbox.Missing as reason:
            return lit.Test.UNSUPPORTED, str(reason)
        except sandbox.Failure as failure:
            return lit.Test.FAIL, str(failure)
        return lit.Test.PASS, ""
