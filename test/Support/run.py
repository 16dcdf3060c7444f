"""Runs the unit tests and lit, says why each skipped test was skipped, and ends with the totals."""

import collections
import contextlib
import json
import os
import subprocess
import sys

import sandbox
import wine

# lit starts the tests that took longest first. A fresh build has no times yet, and would leave a core idle at the end.
SLOWEST = ["repairs/slim-torch.test", *(f"repairs/slim-libraries-{major}.test" for major in (13, 12)),
           "diagnostics/random-names.test", "repairs/overlap-same-result.test", "run/fix.test", "formats/clangd.test",
           "repairs/bridge-12.test", "repairs/bridge-11.test", "repairs/neon.test", "repairs/legacy.test",
           "run/cargo-and-pip.test", "repairs/bridge-11-widest.test", "repairs/overlap.test", "repairs/slim.test"]


def suggest_order():
    times = sandbox.BUILD / "test/lit/.lit_test_times.txt"
    if not times.exists():
        times.parent.mkdir(exist_ok=True)
        times.write_text("".join(f"{len(SLOWEST) - rank} {name}\n" for rank, name in enumerate(SLOWEST)))


def unit_results(report):
    program = ["wine", sandbox.BUILD / "bin/unit-tests.exe"] if wine.IS_WANTED else [sandbox.BUILD / "bin/unit-tests"]
    environment = {**os.environ, "TOOLCHAINS": str(sandbox.TOOLCHAINS), "XDG_CACHE_HOME": str(report.parent / "cache")}
    if wine.IS_WANTED:
        environment.update(wine.ENVIRONMENT)
    command = [*program, "--gtest_brief=1", f"--gtest_output=json:{report.name}"]
    done = subprocess.run(command, cwd=report.parent, env=environment, check=False)
    if done.returncode:
        yield "unit-tests", "failed", ""
    reason = "it needs Linux" if wine.IS_WANTED else "no toolkit is unpacked"
    for suite in json.loads(report.read_text())["testsuites"] if report.exists() else []:
        for test in suite["testsuite"]:
            outcome = "failed" if "failures" in test else "skipped" if test["result"] == "SKIPPED" else "passed"
            yield f"{suite['name']}.{test['name']}", outcome, reason


def lit_results(report, lit, options):
    suite = sandbox.SUPPORT.parent / ("windows" if wine.IS_WANTED else "")
    command = [sys.executable, lit, "-sv", "--no-progress-bar", "-o", report, *options, suite]
    subprocess.run(command, env={**os.environ, "PYTHONPATH": str(sandbox.SUPPORT)}, check=False)
    for test in json.loads(report.read_text())["tests"]:
        if test["code"] != "EXCLUDED":
            outcome = {"PASS": "passed", "UNSUPPORTED": "skipped"}.get(test["code"], "failed")
            yield test["name"].partition(":: ")[2], outcome, test["output"]


def main():
    lit, *options = sys.argv[1:]
    sandbox.link_system_tools()
    suggest_order()
    reports = [sandbox.BUILD / "test" / name for name in ("unit.json", "lit.json")]
    for report in reports:
        report.unlink(missing_ok=True)
    is_filtered = any(option.partition("=")[0] == "--filter" for option in options)
    with wine.server() if wine.IS_WANTED else contextlib.nullcontext():
        results = [*([] if is_filtered else unit_results(reports[0])), *lit_results(reports[1], lit, options)]
    for name, outcome, reason in results:
        if outcome == "skipped":
            print(f"skipped {name}: {reason}")
    totals = collections.Counter(outcome for _, outcome, _ in results)
    print(f"{totals['passed']} passed, {totals['failed']} failed, {totals['skipped']} skipped")
    return 1 if totals["failed"] or not totals["passed"] else 0


if __name__ == "__main__":
    sys.exit(main())
