# ruff: noqa: F821
import formats
import sandbox

config.name = "nvcc-plus"
config.test_format = formats.Script()
config.suffixes = [".test"]
config.excludes = ["Inputs", "Support", "unit", "fuzz", "windows"]
config.test_exec_root = str(sandbox.BUILD / "test/lit")
config.environment = {"PATH": "/usr/bin:/bin"}
lit_config.bashPath = sandbox.SHELL
