#!/usr/bin/env python3
"""Measures nvcc-plus against plain nvcc. The sides of each figure take turns within one run.

    tools/benchmark.py [--program build/bin/nvcc-plus] [--earlier PROGRAM] [PART...]

With an earlier build of nvcc-plus, the part `bridge` compares with that too.
It wants an otherwise idle machine, and takes a few minutes. docs/performance.md has the method.
"""

import argparse
import os
import resource
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PARSER = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
PARSER.add_argument("--program", type=Path, default=ROOT / "build/bin/nvcc-plus")
PARSER.add_argument("--earlier", type=lambda path: Path(path).resolve(strict=True))
PARSER.add_argument("parts", nargs="*")
ARGUMENTS = PARSER.parse_args()
WRAPPER = str(ARGUMENTS.program.resolve(strict=True))
THRUST = """#include <thrust/device_vector.h>
#include <thrust/sort.h>
void order(thrust::device_vector<int> &numbers) { thrust::sort(numbers.begin(), numbers.end()); }
"""
FOUR_TARGETS = " ".join(f"-gencode arch=compute_{number},code=sm_{number}" for number in (70, 75, 80, 86))
KERNELS = """
template <int N> __global__ void wave(double *x) { for (int i = 0; i < N; ++i) x[i] = pow(sin(x[i]), x[i + N]); }
template <int... N> void launch(double *x) { (wave<N><<<1, 1>>>(x), ...); }
void run(double *x) { launch<1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12>(x); }
"""


def toolchain(name: str) -> str:
    return subprocess.run([ROOT / "tools/toolchains", name], check=True, capture_output=True, text=True).stdout.strip()


def processor_time() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def seconds(command: str, clock: Callable[[], float]) -> float:
    start = clock()
    subprocess.run(command.split(), capture_output=True, check=False)
    return clock() - start


def take_turns(
    rounds: int,
    *commands: str,
    before: Callable[[], None] = lambda: None,
    clock: Callable[[], float] = time.perf_counter,
) -> list[list[float]]:
    """One row of times for each round. The order changes from round to round."""
    rows = []
    for number in range(rounds + 1):
        before()
        order = list(enumerate(commands))[:: 1 if number % 2 else -1]
        rows.append([time for _, time in sorted((index, seconds(command, clock)) for index, command in order)])
    return rows[1:]


def report(what: str, rows: list[list[float]], column: int = 1) -> None:
    added = statistics.median(row[column] - row[0] for row in rows)
    ratio = statistics.median(row[column] / row[0] for row in rows)
    base = statistics.median(row[0] for row in rows)
    print(f"{what:<46} {ratio:6.3f} x   {1000 * added:+8.1f} ms on {1000 * base:.0f} ms", flush=True)


def must_succeed(*commands: str) -> tuple[str, ...]:
    for command in commands:
        subprocess.run(command.split(), check=True, capture_output=True)
    return commands


def peak_megabytes(process: "subprocess.Popen[bytes]") -> float:
    """Of the process itself: the kernel's totals would include nvcc's steps."""
    peak = 0
    while process.poll() is None:
        lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
        peak = max([peak, *(int(line.split()[1]) for line in lines if line.startswith("VmHWM"))])
        time.sleep(0.01)
    return peak / 1024


def measure_overhead() -> None:
    rows = take_turns(200, *must_succeed("nvcc -c empty.c", f"{WRAPPER} -c empty.c", "ccache nvcc -c empty.c"))
    report("empty C file, warm cache", rows)
    report("  ccache on a miss, for comparison", rows, 2)
    dry_runs = must_succeed("nvcc --dryrun -c empty.cu", f"{WRAPPER} --dryrun -c empty.cu")
    report("dry run of a CUDA file, warm cache", take_turns(200, *dry_runs))
    report("dry run, cold cache", take_turns(15, *dry_runs, before=lambda: shutil.rmtree(".cache")))
    idle = must_succeed("true", f"{WRAPPER} run true")
    report("`run`, warm, around a command that does nothing", take_turns(50, *idle))
    python = "python3 -c pass"
    report("  around Python", take_turns(50, *must_succeed(python, f"{WRAPPER} run {python}")))
    print(f"peak memory during a compile: {peak_megabytes(subprocess.Popen([WRAPPER, '-c', 'kernels.cu'])):.1f} MB")


def measure_repairs() -> None:
    flags = f"-Xcompiler --sysroot={toolchain('glibc-2.41')} -c kernels.cu"
    plan = subprocess.run(f"{WRAPPER} --plus-plan {flags}".split(), check=True, capture_output=True, text=True).stdout
    by_hand = plan.partition("command: ")[2]
    repaired = f"{WRAPPER} {flags}"
    report("overlay repair, against the same flags by hand", take_turns(9, *must_succeed(by_hand, repaired)))
    hooked = f"{WRAPPER} -ccbin aarch64-linux-gnu-g++-12 -target-dir x86_64-linux -c kernels.cu"
    report("NEON repair, on a file without NEON", take_turns(9, *must_succeed(f"{hooked} --plus-disable=neon", hooked)))
    good, bad = f"{WRAPPER} -arch=sm_61 -c dot.cu", f"{WRAPPER} -arch=sm_52 -c dot.cu"
    report("failing compile with trials, against a good", take_turns(5, *must_succeed(good), bad))


def measure_bridge() -> None:
    shutil.copy(ROOT / "test/Inputs/bridge/common.cu", ".")
    for source in ("kernels.cu", "common.cu"):
        bridged = f"-ccbin {toolchain('gcc-15')}/bin/g++ -allow-unsupported-compiler -c {source}"
        supported = f"nvcc -ccbin {toolchain('gcc-13')}/bin/g++ -c {source}"
        earlier = [f"{ARGUMENTS.earlier} {bridged}"] if ARGUMENTS.earlier else []
        rows = take_turns(7, *must_succeed(supported, f"{WRAPPER} {bridged}", *earlier))
        report(f"{source} bridged, against a supported gcc", rows)
        if earlier:
            report("  against the earlier build", [[row[2], row[1]] for row in rows])


def measure_threads() -> None:
    Path("thrust.cu").write_text(THRUST)
    for what, flags, rounds in (
        ("one target", "-c kernels.cu", 11),
        ("one target, with Thrust", "-c thrust.cu", 3),
        ("four targets", f"{FOUR_TARGETS} -c kernels.cu", 9),
    ):
        compiles = must_succeed(f"nvcc {flags}", f"{WRAPPER} --plus-threads=idle {flags}")
        report(f"{what}, idle cores", take_turns(rounds, *compiles))


def measure_saturated() -> None:
    cores = len(os.sched_getaffinity(0))
    files = " ".join(f"{number}.o" for number in range(4 * cores))
    Path("Makefile").write_text(f"all: {files}\n%.o: ; +$(NVCC) -c kernels.cu -o $@\n")
    make = f"make -rB -j{cores} NVCC="
    builds = must_succeed(make + "nvcc", make + WRAPPER)
    report("saturated make -j", take_turns(7, *builds))
    report("  in processor time", take_turns(7, *builds, clock=processor_time))


def measure_logs() -> None:
    piece = (ROOT / "test/fuzz/seed.txt").read_text() + "[ 42%] Building CXX object CMakeFiles/app.dir/a.cpp.o\n" * 200
    for size in (20, 200):
        Path(f"{size}.log").write_text(piece * (size * 10**6 // len(piece)))
    rows = take_turns(3, f"{WRAPPER} explain 20.log", f"{WRAPPER} explain 200.log")
    report("explain: 200 MB of log, against 20 MB", rows)
    explaining = subprocess.Popen([WRAPPER, "explain", "200.log"], stdout=subprocess.DEVNULL)
    print(f"peak memory for 200 MB of log: {peak_megabytes(explaining):.1f} MB")


def main() -> None:
    os.environ["TOOLCHAINS"] = str(Path(toolchain("cuda-12.4")).parent)
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(PATH=f"{toolchain('cuda-12.4')}/bin:/usr/bin", HOME=folder, CCACHE_RECACHE="1")
        os.chdir(folder)
        Path("empty.c").touch()
        Path("empty.cu").touch()
        Path("kernels.cu").write_text(KERNELS)
        Path("dot.cu").write_text(KERNELS + "__global__ void dot(int *x) { *x = __dp4a(x[0], x[1], 0); }\n")
        parts = (measure_overhead, measure_threads, measure_saturated, measure_logs, measure_repairs, measure_bridge)
        for measure in parts:
            if not ARGUMENTS.parts or measure.__name__.removeprefix("measure_") in ARGUMENTS.parts:
                measure()


if __name__ == "__main__":
    main()
