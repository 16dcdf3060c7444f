#!/usr/bin/env python3
"""Measures nvcc-plus on PyTorch extensions, against plain nvcc and nvcc with `--threads`.

    tools/benchmark_torch.py [--program build/bin/nvcc-plus] [--rounds 3] [--project FOLDER] [PART...]

The parts are `one`, `six`, `failure` and, with a project's folder, `project`. It takes the nvcc on PATH and the PyTorch
of this Python, and wants two idle cores. docs/performance.md has the method.
"""

import argparse
import importlib.util
import os
import shutil
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE = (ROOT / "test/gpu/package/twice.cu").read_text()
SIX_TARGETS = [f"-gencode=arch=compute_{number},code=sm_{number}" for number in (75, 80, 86, 90, 100, 120)]


@dataclass
class Cost:
    wall: float
    processor: float
    largest_process: float
    until_error: float


def cost_of(command: list[str], status: int = 0) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    lines = [(time.perf_counter() - start, line) for line in process.stdout or []]
    _, ended, used = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(ended) != status:
        sys.exit(" ".join(command) + "\n" + "".join(line for _, line in lines))
    until_error = next((when for when, line in lines if "error" in line), 0.0)
    return Cost(time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss / 2**20, until_error)


def report(what: str, rounds: list[dict[str, Cost]], field: str) -> None:
    base = [getattr(each["nvcc"], field) for each in rounds]
    print(f"{what}: nvcc {statistics.median(base):.1f}", end="")
    for side in list(rounds[0])[1:]:
        ratio = statistics.median(getattr(each[side], field) / plain for each, plain in zip(rounds, base, strict=True))
        print(f", {side} {ratio:.2f} x", end="")
    print(flush=True)


def compile_flags() -> list[str]:
    torch = importlib.util.find_spec("torch")
    if not torch or not torch.origin:
        sys.exit("this Python has no PyTorch")
    include = Path(torch.origin).parent / "include"
    folders = (include, include / "torch/csrc/api/include", sysconfig.get_path("include"))
    flags = ["-std=c++17", "--expt-relaxed-constexpr", "-Xcompiler", "-fPIC", "-DTORCH_EXTENSION_NAME=twice"]
    return [*flags, *(f"-I{folder}" for folder in folders), "-c", "twice.cu"]


def start_afresh(source: str = SOURCE) -> None:
    shutil.rmtree("cache", ignore_errors=True)
    Path("twice.cu").write_text(source)


def with_free_core(command: list[str]) -> list[str]:
    """The token of a jobserver, since a busy neighbour would make the core look taken."""
    return ["env", f"MAKEFLAGS=-j2 --jobserver-auth=fifo:{Path('tokens').absolute()}", *command]


def one_target(ours: str) -> dict[str, Cost]:
    flags = ["-arch=sm_90", *compile_flags()]
    start_afresh()
    costs = {"nvcc": cost_of(["nvcc", *flags]), "--threads": cost_of(["nvcc", "--threads", "2", *flags])}
    costs["ours"] = cost_of(with_free_core([ours, *flags]))
    Path("twice.cu").write_text(SOURCE.replace("*= 2", "*= 3"))
    costs["after an edit"] = cost_of(with_free_core([ours, *flags]))
    start_afresh()
    return costs | {"on one core": cost_of([ours, *flags])}


def six_targets(ours: str) -> dict[str, Cost]:
    flags = [*SIX_TARGETS, *compile_flags()]
    start_afresh()
    commands = {"nvcc": ["nvcc"], "--threads": ["nvcc", "--threads", "2"], "ours": [ours]}
    return {side: cost_of([*command, *flags]) for side, command in commands.items()}


def failure(ours: str) -> dict[str, Cost]:
    flags = ["-arch=sm_90", *compile_flags()]
    start_afresh(SOURCE.replace("*= 2", "*= undeclared"))
    costs = {"nvcc": cost_of(["nvcc", *flags], 2), "ours": cost_of([ours, *flags], 2)}
    start_afresh(SOURCE.replace("threadIdx", "threadidx"))
    return costs | {"with a fix to try": cost_of([ours, *flags], 2)}


def whole_project(ours: str, folder: Path) -> dict[str, Cost]:
    install = [sys.executable, "-m", "pip", "install", "./project", "--target=site"]
    install += ["--no-build-isolation", "--no-deps"]
    costs = {}
    for side, command in (("nvcc", install), ("ours", [ours, "run", *install])):
        for leftover in ("cache", "site", "project"):
            shutil.rmtree(leftover, ignore_errors=True)
        shutil.copytree(folder, "project")
        costs[side] = cost_of(["env", "MAX_JOBS=2", *command])
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--program", type=Path, default=ROOT / "build/bin/nvcc-plus")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--project", type=lambda path: Path(path).resolve(strict=True))
    parser.add_argument("parts", nargs="*", default=["one", "six", "failure"])
    arguments = parser.parse_args()
    ours = str(arguments.program.resolve(strict=True))
    parts: dict[str, Callable[[], dict[str, Cost]]] = {
        "one": lambda: one_target(ours),
        "six": lambda: six_targets(ours),
        "failure": lambda: failure(ours),
        "project": lambda: whole_project(ours, arguments.project),
    }
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["XDG_CACHE_HOME"] = f"{folder}/cache"
        os.mkfifo("tokens")
        os.write(os.open("tokens", os.O_RDWR), b"+")
        for part in arguments.parts:
            rounds = [parts[part]() for _ in range(arguments.rounds)]
            report(f"{part}, seconds", rounds, "wall")
            report(f"{part}, seconds of processor time", rounds, "processor")
            report(f"{part}, GiB of the largest process", rounds, "largest_process")
            if part == "failure":
                report(f"{part}, seconds until the error is shown", rounds, "until_error")


if __name__ == "__main__":
    main()
