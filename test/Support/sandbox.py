"""Gives a test a folder, a home and a PATH that holds only the toolchains that it names.

A name is a toolkit (`cuda-12.4`, or `cuda` for any with a compiler that fits), a host compiler (`gcc-14`
from tools/toolchains, `debian-12`, `aarch64-11`, `clang-14`), a C library for those compilers (`glibc-2.41`),
another folder of tools/toolchains, a program, or a condition that `prepare` lists. The first compiler is `gcc`
and `g++`, and each is also there under its versioned name.
"""

import functools
import os
import re
import shutil
import subprocess
from pathlib import Path

import wine

BUILD = Path(os.environ["TEST_BUILD"]).resolve()
SUPPORT = Path(__file__).resolve().parent
SOURCE = SUPPORT.parent.parent
SHELL = str(SUPPORT / "limited-bash")
TOOLCHAINS = Path(os.environ.get("TOOLCHAINS", Path.home() / ".cache/nvcc-plus-toolchains"))
TOOLS = BUILD / "test/tools"
HIDDEN = re.compile(r"(.*-)?(gcc|g\+\+|c\+\+|cc|cpp|clang|clang\+\+|nvcc|nvcc-plus|nvidia-smi)(-[\d.]+)?")
PACKAGE_FILES = {"gcc-german": "locale/de/LC_MESSAGES/gcc-12.mo", "cc-crate": "cargo/registry/cc-1*"}


class Missing(Exception):
    """The reason for which a test is skipped."""


class Failure(Exception):
    """The reason for which a test fails."""


def not_installed(reason):
    """CI installs all that the tests need, so there a lack is a fault."""
    return Failure(reason) if os.environ.get("CI") else Missing(reason)


def link_system_tools():
    shutil.rmtree(TOOLS, ignore_errors=True)
    TOOLS.mkdir(parents=True)
    for tool in Path("/usr/bin").iterdir():
        if not HIDDEN.fullmatch(tool.name):
            (TOOLS / tool.name).symlink_to(tool)
    for name in ("FileCheck", "not", "count", "split-file"):
        (TOOLS / name).unlink(missing_ok=True)
        (TOOLS / name).symlink_to(Path(os.environ["TEST_LLVM_TOOLS"], name))


@functools.cache
def allows_mounts():
    probe = ["unshare", "-rm", "mount", "-t", "tmpfs", "none", SUPPORT]
    return subprocess.run(probe, capture_output=True, check=False).returncode == 0


def folders_to_hide():
    """Those of a toolkit that is installed on this machine, which would supply what a test expects to be missing."""
    local = Path("/usr/local")
    toolkits = {folder.resolve() for folder in local.glob("cuda*") if folder.is_dir()}
    if not toolkits or not allows_mounts():
        return ""
    shared = [local / name for name in ("bin", "include", "lib") if (local / name).is_dir()]
    return " ".join(map(str, [*toolkits, *shared]))


def unpacked(name):
    if (TOOLCHAINS / name / ".done").exists():
        # nvcc-plus prints real paths, and a cache folder is often a link to a bigger disk.
        return (TOOLCHAINS / name).resolve()
    record = TOOLCHAINS / f"{name}.missing"
    reasons = record.read_text().splitlines() if record.exists() else []
    raise not_installed(f"no {name}: {reasons[-1] if reasons else f'run tools/toolchains {name}'}")


def system_program(name):
    if not (found := shutil.which(name, path="/usr/bin")):
        raise not_installed(f"{name} is not installed")
    return Path(found)


def system_toolkit():
    if not (nvcc := shutil.which("nvcc", path="/usr/local/cuda/bin") or shutil.which("nvcc")):
        raise Missing("no toolkit is installed on this machine itself")
    return Path(nvcc).parent.parent


def compiler_drivers(name):
    kind, _, version = name.rpartition("-")
    if kind == "gcc" or name == "aarch64-9":
        return unpacked(name) / "bin/gcc", unpacked(name) / "bin/g++"
    if kind == "clang":
        return system_program(name), system_program(f"clang++-{version}")
    prefix = "aarch64-linux-gnu-" if kind == "aarch64" else ""
    return system_program(f"{prefix}gcc-{version}"), system_program(f"{prefix}g++-{version}")


def any_toolchain():
    for toolkit, compiler in (("cuda-12.4", "debian-12"), ("cuda-11.8", "debian-11")):
        if (TOOLCHAINS / toolkit / ".done").exists():
            return [toolkit, compiler]
    if shutil.which("nvcc"):
        return ["system-cuda", "debian-11"]
    raise not_installed("there is no CUDA toolkit")


def write_script(path, text):
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


def install_compilers(names, folder):
    sysroots = [unpacked(name) for name in names if "glibc-" in name]
    compilers = [name for name in names if re.fullmatch(r"(gcc|debian|aarch64|clang)-\d+", name)]
    for index, name in enumerate(compilers):
        version = name.rpartition("-")[2]
        plain = ("clang", "clang++") if name.startswith("clang") else ("gcc", "g++")
        for tool, alias, driver in zip(plain, ("cc", "c++"), compiler_drivers(name), strict=True):
            for link in [f"{tool}-{version}", *([tool, alias] if index == 0 else [])]:
                if sysroots:
                    headers = f"-isystem {sysroots[0]}/usr/include/aarch64-linux-gnu -isystem {sysroots[0]}/usr/include"
                    # A cross compiler looks beside itself before it looks in a sysroot.
                    own = f"-isystem /usr/aarch64-linux-gnu/include/c++/{version}"
                    flags = f"{own} {headers}" if name.startswith("aarch64") else f"--sysroot={sysroots[0]}"
                    write_script(folder / link, f'exec {driver} "$@" {flags}')
                else:
                    (folder / link).symlink_to(driver)
    return compilers


def prepare(folder, names):
    """Makes `folder/work`, and gives the test's whole environment. Raises Missing or Failure."""
    shutil.rmtree(folder, ignore_errors=True)
    front, home, temporary = folder / "bin", folder / "home", folder / "tmp"
    for each in (front, home, temporary, folder / "work"):
        each.mkdir(parents=True)
    (front / "nvcc-plus").symlink_to(BUILD / "bin/nvcc-plus")
    names = [part for name in names for part in (any_toolchain() if name == "cuda" else [name])]
    environment = {
        "HOME": str(home),
        "TMPDIR": str(temporary),
        "LANG": "C.UTF-8",
        "NVCC_PLUS_INSTALL_FOLDERS": "",
        "TEST_HIDDEN_FOLDERS": "" if "system-cuda" in names else folders_to_hide(),
        "BUILD": str(BUILD),
        "SOURCE": str(SOURCE),
        "SUPPORT": str(SUPPORT),
        "INPUTS": str(SUPPORT.parent / "Inputs"),
        "TOOLCHAINS": str(TOOLCHAINS),
        **{name: os.environ.get(name, "") for name in ("RANDOM_NAMES", "DIFFERENTIAL_DRAWS", "DIFFERENTIAL_SEED")},
    }
    path = [front]
    compilers = install_compilers(names, front)
    for name in names:
        if name.startswith("cuda-") or name == "system-cuda":
            toolkit = unpacked(name) if name.startswith("cuda-") else system_toolkit()
            environment.setdefault("CUDA", str(toolkit))
            environment[re.sub(r"\W", "_", name.upper())] = str(toolkit)
            if (toolkit / "bin/nvcc.profile").exists():
                path.append(toolkit / "bin")
            else:  # its folder would bring the system's compilers along
                write_script(front / "nvcc", f'exec "{toolkit}/bin/nvcc" "$@"')
        elif name.startswith("unpacked:"):
            unpacked(name.partition(":")[2])
        elif name == "gpu":
            tool = shutil.which("nvidia-smi")
            if not tool or subprocess.run([tool, "-L"], capture_output=True, check=False).returncode:
                raise Missing("there is no GPU")
            (front / "nvidia-smi").symlink_to(tool)
        elif name == "mock-gpu":
            (front / "nvidia-smi").symlink_to(SUPPORT / "mock-nvidia-smi")
        elif name == "mock-nvcc":
            path.append(SUPPORT / "mock-toolkit/bin")
        elif name == "unsanitized":
            if os.environ["TEST_SANITIZED"] == "1":
                raise Missing("it measures or packages the release build")
        elif name == "wine":
            system_program(name)
            environment.update(wine.ENVIRONMENT)
        elif name == "mounts":
            if not allows_mounts():
                raise Missing("this machine allows no private mounts")
        elif name in PACKAGE_FILES:
            if not list(Path("/usr/share").glob(PACKAGE_FILES[name])):
                raise not_installed(f"/usr/share/{PACKAGE_FILES[name]} is not installed")
        elif "glibc-" in name or name.endswith("-newest") or name == "cudart-aarch64":
            unpacked(name)
        elif name not in compilers:
            system_program(name)
    environment["PATH"] = os.pathsep.join(map(str, [*path, TOOLS]))
    return environment
