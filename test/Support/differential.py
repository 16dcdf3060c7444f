"""differential.py DRAWS SEED NVCC...: compares nvcc-plus with plain nvcc on drawn commands and sources.

It compares the status, both streams, and every file that is left. The first NVCC has to reject `ODD_HEADER`.
"""

import os
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

ODD_HEADER = """#ifdef ODD
inline int seven() { return []<class T>(T value) { return value; }(7); }
#endif
"""
# nvcc prints this with parentheses, so gcc warns of it only if it gets the real text.
OWN_HEADER = "inline bool either(bool a, bool b, bool c) { return a && b || c; }\n"
ALWAYS = '#include "odd.h"\n#include "own.h"\n__global__ void fill(int *x) { *x = 1; }\n'
PARTS = [
    "__global__ void spare() { int unused; }",
    "int parameter(int unused) { return 0; }",
    "template <class T> __global__ void twice(T *x) { *x *= 2; }\nvoid launch(float *x) { twice<<<1, 1>>>(x); }",
    "__constant__ int table[2] = {1, 2};\n__device__ int look(int at) { return table[at]; }",
    "#ifndef __CUDA_ARCH__\n#warning only on the host\n#endif",
    '#pragma message("caf\u00e9")',
]
MISTAKES = [
    '#include "absent.h"',
    "int wrong() { return undeclared; }",
    "#ifdef __CUDA_ARCH__\nint wrong = undeclared;\n#endif",
    '__global__ void wrong() { asm("no.such.instruction;"); }',
    'void wrong() { asm("bogus"); }',
]
TWO_TARGETS = ["-gencode", "arch=compute_75,code=sm_75", "-gencode", "arch=compute_80,code=[sm_80,compute_80]"]
# One of each group is drawn.
FLAG_GROUPS = [
    [["-c"], ["-c"], ["-c", "-o", "out/b c.o"], ["-dc"], ["-ptx"], ["-E"], ["-M"], ["-cubin", "-odir", "out"]],
    [[], ["-arch=sm_80"], TWO_TARGETS],
    [[], ["-MD"], ["-MMD"], ["-MD", "-MP", "-MF", "out/deps"], ["-MD", "-MT", "target", "-MF", "-"]],
    [[], ["-O3", "--use_fast_math"], ["-std=c++17"], ["-w"], ["-Werror", "all-warnings"], ["-Xptxas", "-v"]],
    [[], ["-Xcompiler", "-Wall,-Werror"], ["-Xcompiler=-fPIC,-Wextra"], ["-Xcompiler", "'-DHOME_IS=$HOME'"]],
    [[], ["-DTEXT=\"a b\""], ["-DLIST=a\\,b", "-I", "no such folder"], ["-include", "cstdint"]],
]


def masked(data):
    """No two runs agree on the names of temporary files, or on times."""
    data = re.sub(rb"tmpxft_[0-9a-f]{8}", b"tmpxft_00000000", data)
    return re.sub(rb"/cc\w{6}\.s|Compile time = .*", b"", data)


def result_of(command, source, environment):
    work, temporary = Path("compile").absolute(), Path(os.environ["TMPDIR"])
    shutil.rmtree(work, ignore_errors=True)
    (work / "out").mkdir(parents=True)
    for name, text in {"a.cu": source, "odd.h": ODD_HEADER, "own.h": OWN_HEADER}.items():
        (work / name).write_text(text)
    done = subprocess.run(command, cwd=work, env={**os.environ, **environment}, stdin=subprocess.DEVNULL,
                          capture_output=True, check=False)
    files = [file for folder in (work, temporary) for file in folder.rglob("*") if file.is_file()]
    result = {"status": done.returncode, "stdout": masked(done.stdout), "stderr": masked(done.stderr)}
    return result | {str(file): masked(file.read_bytes()) for file in files}


def draw(generator):
    parts = generator.sample(PARTS, generator.randrange(3))
    if generator.random() < 0.3:
        parts.append(generator.choice(MISTAKES))
    flags = [flag for group in FLAG_GROUPS for flag in generator.choice(group)]
    return [*flags, "-Xfatbin", "-compress=false", "a.cu"], ALWAYS + "".join(part + "\n" for part in parts)


def through_us(nvcc, arguments):
    return ["nvcc-plus", f"--plus-nvcc={nvcc}", "--plus-format=raw", *arguments]


def main():
    draws, seed, *compilers = sys.argv[1:]
    generator = random.Random(seed)
    cold, taught = ({"XDG_CACHE_HOME": str(Path(name).absolute())} for name in ("cold", "taught"))
    lesson = ["-std=c++17", "-DODD", "-c", "a.cu"]
    assert result_of([compilers[0], *lesson], ALWAYS, {})["status"] != 0
    assert result_of(through_us(compilers[0], lesson), ALWAYS, taught)["status"] == 0

    os.mkfifo("tokens")
    tokens = os.open("tokens", os.O_RDWR)
    os.write(tokens, b"++")
    jobserver = {"MAKEFLAGS": f"-j3 --jobserver-auth=fifo:{Path('tokens').absolute()}"}
    faults = 0
    for _ in range(int(draws)):
        nvcc, (arguments, source) = generator.choice(compilers), draw(generator)
        plain = result_of([nvcc, *arguments], source, {})
        shutil.rmtree("cold", ignore_errors=True)
        caches = generator.sample([cold, taught], 2)
        for environment in (caches[0], caches[1] | jobserver):
            ours = result_of(through_us(nvcc, arguments), source, environment)
            for part in sorted(key for key in plain | ours if plain.get(key) != ours.get(key)):
                faults += 1
                print(f"{part} differs for {nvcc} {arguments} with {environment}\n{source}")
                print(f"  nvcc: {plain.get(part)!r:.600}\n  ours: {ours.get(part)!r:.600}")
    assert os.read(tokens, 10) == b"++"
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
