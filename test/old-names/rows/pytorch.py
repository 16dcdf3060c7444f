"""PyTorch's names. What needs its large libraries is only typed; test/Inputs/old-extension runs that."""

from .table import CAN_DIVIDE, INTEGERS, LIBRARIES, ONE, TWO, Group, Row, calls, each

SCALARS = each(["unsigned char", "signed char", "short", "int", "long", "float", "double"])
SAME_TWICE = [(type, type) for (type,) in SCALARS]
STATE = "any<THCState *>()"
TORCH = [
    *(Row("THCNumerics", f"THCNumerics<A>::{name}()", SCALARS) for name in "min max lower_bound upper_bound".split()),
    *(
        Row("THCNumerics", f"THCNumerics<A>::{name}(a, b)", SAME_TWICE)
        for name in "lt le gt ge eq ne add sub mul".split()
    ),
    Row("THCNumerics", "THCNumerics<A>::div(a, b)", SAME_TWICE, CAN_DIVIDE),
    *(Row(name, f"{name}(a, b)", SAME_TWICE, CAN_DIVIDE) for name in ("THCCeilDiv", "THCRoundUp")),
    *(Row(name, f"{name}(a, b)", TWO) for name in ("THMin", "THMax")),
    Row("THHalf", "sizeof(THHalf)"),
    Row("THCState", "(THCState *)0"),
    *calls("THCudaMalloc", f"{STATE}, 8"),
    *calls("THCudaFree", f"{STATE}, 0"),
    *calls("THCState_getCurrentStream", STATE),
    *calls("THCState_getCurrentStreamOnDevice", f"{STATE}, 0"),
    *calls("THCState_getNumDevices", STATE),
    *(Row(name, f"at::globalContext().{name}()", is_only_typed=True) for name in ("lazyInitCUDA", "getTHCState")),
    Row("scalar_type", "::detail::scalar_type(any<at::DeprecatedTypeProperties &>())", is_only_typed=True),
    Row("c10::guts::to_string", "c10::guts::to_string(a) == std::to_string(a)", each(INTEGERS[:4])),
    Row("c10::guts::make_unique", "*c10::guts::make_unique<A>(a)", ONE),
    Row("c10::guts::conjunction", "+c10::guts::conjunction<std::true_type, std::false_type>::value"),
    Row("c10::guts::disjunction", "+c10::guts::disjunction<std::true_type, std::false_type>::value"),
    Row("c10::variant", "c10::variant<int, double>(a).index()", each(["int", "double"])),
]
for letter, word, type in (("S", "Float", "float"), ("D", "Double", "double")):
    vector, many = f"any<{type} *>(), 1", f"any<const {type} **>(), 1"
    gemm, gemv = "'n', 't', 1, 1, 1, 1", f"'n', 1, 1, 1, {vector}, {vector}, 0, {vector}"
    TORCH += calls(f"TH{word}Blas_gemm", f"{gemm}, {vector}, {vector}, 0, {vector}")
    TORCH += calls(f"TH{word}Blas_gemv", gemv)
    TORCH += calls(f"THCudaBlas_{letter}gemm", f"{STATE}, {gemm}, {vector}, {vector}, 0, {vector}")
    TORCH += calls(f"THCudaBlas_{letter}gemmBatched", f"{STATE}, {gemm}, {many}, {many}, 0, any<{type} **>(), 1, 1")
    TORCH += calls(
        f"THCudaBlas_{letter}gemmStridedBatched", f"{STATE}, {gemm}, {vector}, 1, {vector}, 1, 0, {vector}, 1, 1"
    )
    TORCH += calls(f"THCudaBlas_{letter}gemv", f"{STATE}, {gemv}")
    TORCH += calls(f"THCudaBlas_{letter}ger", f"{STATE}, 1, 1, 1, {vector}, {vector}, {vector}")
    TORCH += calls(f"THCudaBlas_{letter}dot", f"{STATE}, 1, {vector}, {vector}")

# The checks are statements, so each gets a function. That says whether it stops a process of its own.
STATEMENTS = {f"{kind}CHECK_{test}": "a, b" for kind in ("", "D") for test in "EQ NE LE LT GE GT".split()}
STATEMENTS |= {f"{kind}CHECK_NOTNULL": "a < b ? &a : nullptr" for kind in ("", "D")}
STATEMENTS |= {"AT_CHECK": 'a < b, "is ", a', "AT_WARN": '"is ", a', "AT_INDEX_ERROR": '"is ", a'}
TORCH += [Row(name, f"stops{name}(a, b)", [("int", "unsigned"), ("float", "float")]) for name in STATEMENTS]
# The old forms of these call into a library of a gigabyte.
ONLY_COMPILED = {
    "THError": '"is %d", a',
    "THArgCheck": 'a, 1, "is %d", b',
    "THAssert": "a",
    "THAssertMsg": 'a, "%d", b',
}
ONLY_COMPILED |= {"THCudaCheck": "cudaError_t(a)", "THCudaCheckWarn": "cudaError_t(a)"}
ONLY_COMPILED |= {"THCublasCheck": "cublasStatus_t(a)", "THCusparseCheck": "cusparseStatus_t(a)"}
TORCH += [Row(name, f"stops{name}(a, b)", [("int", "int")], is_only_typed=True) for name in ONLY_COMPILED]
TORCH_PREAMBLE = "".join(
    f"template <class A, class B> auto stops{name}(A a, B b) {{ return stops([&] {{ {name}({arguments}); }}); }}\n"
    for name, arguments in (STATEMENTS | ONLY_COMPILED).items()
)
# PyTorch 1.4 lacks a semicolon after this call.
MARKER = "deprecated_AT_DISPATCH_ALL_TYPES_AND_HALF_AND_COMPLEX()"
TORCH_PREAMBLE += f"#define {MARKER} {MARKER};\n"
for name in ("AT_DISPATCH_ALL_TYPES_AND_HALF", "AT_DISPATCH_ALL_TYPES_AND_HALF_AND_COMPLEX"):
    TORCH_PREAMBLE += f"""size_t sizeIn{name}(int type) try {{
        return {name}(at::ScalarType(type), "size", [&] {{ return sizeof(scalar_t); }});
    }} catch (const c10::Error &) {{ return 0; }}\n"""
    TORCH += [Row(name, f"sizeIn{name}({type})") for type in range(12)]


def flags_for(toolchain: str, *more: str) -> str:
    """Only the small library c10 is linked, so what the headers need of the others has to be left out."""
    torch = f"$TOOLCHAINS/{toolchain}/torch"
    linking = f"-L{torch}/lib -lc10 -Xcompiler -ffunction-sections -Xlinker --gc-sections,-rpath={torch}/lib"
    return " ".join([f"-I{torch}/include", *more, linking])


HEADERS = "ATen/ATen.h c10/util/Logging.h TH/TH.h THC/THC.h THC/THCBlas.h THC/THCNumerics.cuh THC/THCDeviceUtils.cuh"
OLD_FLAGS = flags_for(
    "torch-1.4",
    "-I$TOOLCHAINS/torch-1.4/torch/include/TH -I$TOOLCHAINS/torch-1.4/torch/include/THC",
    "-D__CUDA_NO_HALF_OPERATORS__ -D__CUDA_NO_HALF_CONVERSIONS__ -D_GLIBCXX_USE_CXX11_ABI=0",
    "--expt-relaxed-constexpr -include stdexcept -include c10/util/variant.h",
)
OUR_FLAGS = flags_for("torch-cuda", LIBRARIES, "-include nvcc-plus/renamed.h")

GROUPS = {
    "torch": Group(
        "cuda-11.8", "host", HEADERS, TORCH, preamble=TORCH_PREAMBLE, old_flags=OLD_FLAGS, our_flags=OUR_FLAGS
    ),
}
