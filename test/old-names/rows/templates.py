"""CUB and Thrust."""

from .table import CAN_DIVIDE, INTEGERS, NUMBERS, ONE, SM_80, TWO, WORDS, Group, Row, each

# CUDA 12.8 made `Min`, `Max` and `DivideAndRoundUp` stand for functions of libcu++, which differ for NaN and for
# negative numbers. Ours are CUB's own, as old code knew them.
CUB_OWN = [
    *(Row(f"cub::{name}", f"cub::{name}()(a, b)", TWO) for name in ("Min", "Max")),
    Row("cub::DivideAndRoundUp", "cub::DivideAndRoundUp(a, b)", each(INTEGERS, INTEGERS), CAN_DIVIDE),
]
CUB_TRAITS = [
    Row("cub::If", "typename cub::If<sizeof(A) == 4, A, B>::Type(1)", TWO),
    Row("cub::Equals", "cub::Equals<A, B>::VALUE + 2 * cub::Equals<A, B>::NEGATE", TWO),
    Row("cub::EnableIf", "typename cub::EnableIf<sizeof(A) == 4, A>::Type(a)", each(["int", "float"])),
    *(
        Row("cub::IsPointer", f"+cub::IsPointer<{type}>::VALUE")
        for type in ("int", "int *", "const int *", "int *const")
    ),
    *(Row("cub::IsVolatile", f"+cub::IsVolatile<{type}>::VALUE") for type in ("int", "volatile int", "volatile int *")),
    *(
        Row("cub::RemoveQualifiers", f"(cub::RemoveQualifiers<{type}>::Type *)0")
        for type in ("const volatile int", "const int *")
    ),
]
CUB_FUNCTORS = [
    *(Row(f"cub::{name}", f"cub::{name}()(a, b)", TWO) for name in ("Sum", "Difference", "Equality", "Inequality")),
    Row("cub::Division", "cub::Division()(a, b)", TWO, CAN_DIVIDE),
    *(Row(f"cub::{name}", f"cub::{name}(a, b)", TWO) for name in ("min", "max")),
    *(Row(f"cub::{name}", f"cub::{name}(A(a), B(b))", TWO) for name in ("min", "max")),
    *(Row("cub::FpLimits", f"cub::FpLimits<A>::{name}()", each(["float", "double"])) for name in ("Max", "Lowest")),
    Row("cub::Int2Type", "+cub::Int2Type<-3>::VALUE"),
]
COUNTING, CONSTANT = "cub::CountingInputIterator<A>(a)", "cub::ConstantInputIterator<A>(a)"
TRANSFORM = "cub::TransformInputIterator<B, Halve, A *>(&a, Halve())"
SMALL = "a > -100 && a < 100"
CUB_ITERATORS = [
    *(
        Row(name, use.format(iterator), combinations, SMALL)
        for name, iterator, combinations in (
            ("cub::CountingInputIterator", COUNTING, ONE),
            ("cub::ConstantInputIterator", CONSTANT, ONE),
            ("cub::TransformInputIterator", TRANSFORM, each(["short", "double"], ["int", "double"])),
        )
        for use in ("*{0}", "{0}[0]", "*({0} + 3 - 3)", "({0} + 5) - {0}", "{0} == {0} + 1")
    ),
    Row("cub::CountingInputIterator", f"{COUNTING}[300]", each(["unsigned char", "unsigned", "float"])),
    Row("cub::CountingInputIterator", f"*({COUNTING} + -9)", each(["unsigned char", "unsigned", "float"])),
    Row(
        "cub::CountingInputIterator",
        "cub::CountingInputIterator<long long, int>(9) - cub::CountingInputIterator<long long, int>(2)",
    ),
    Row(
        "cub::ConstantInputIterator",
        "cub::ConstantInputIterator<A, int>(a, 9) - cub::ConstantInputIterator<A, int>(a, 2)",
        ONE,
    ),
    Row("cub::ConstantInputIterator", "cub::ConstantInputIterator<A, int>(a)[7]", ONE),
    Row(
        "cub::TransformInputIterator",
        "*++cub::TransformInputIterator<int, Halve, A *, int>(&a - 1, Halve())",
        ONE,
        SMALL,
    ),
    Row("cub::DiscardOutputIterator", "(cub::DiscardOutputIterator<int>(2) + 5) - cub::DiscardOutputIterator<int>()"),
    Row("cub::DiscardOutputIterator", "void(cub::DiscardOutputIterator<>()[3] = a)", ONE),
]
CUB_DEVICE = [
    *(
        Row(f"cub::{name}", f"cub::{name}()")
        for name in "LaneId WarpId LaneMaskLt LaneMaskLe LaneMaskGt LaneMaskGe CTA_SYNC ThreadTrap".split()
    ),
    *(Row(f"cub::{name}", f"cub::{name}(a)", ONE) for name in "CTA_SYNC_AND CTA_SYNC_OR WARP_SYNC BAR".split()),
    *(
        Row(f"cub::{name}", f"cub::{name}(a, b)", each(NUMBERS, WORDS))
        for name in "WARP_ALL WARP_ANY WARP_BALLOT FMUL_RZ".split()
    ),
    *(
        Row(f"cub::{name}", f"cub::{name}(a, b, c)", each(NUMBERS, WORDS, ["int"]))
        for name in "SHFL_IDX_SYNC IADD3 PRMT SHL_ADD SHR_ADD FFMA_RZ".split()
    ),
    Row("cub::SHFL_IDX_SYNC", "cub::SHFL_IDX_SYNC(a, b, c, d)", each(NUMBERS, WORDS, ["int"], ["unsigned"])),
    Row("cub::BFI", "(cub::BFI(a, b, c, d, e), a)", each(["unsigned"], WORDS, WORDS, ["int"], ["int"])),
    Row("cub::Swap", "(cub::Swap(a, b), a - b)", [(type, type) for type in NUMBERS]),
    *(Row(f"cub::{name}", f"cub::{name}(a, b)", TWO) for name in ("min", "max")),
]

PREDICATES = """
struct Halve {
  template <class T> __host__ __device__ double operator()(T x) const { return x / 2.0; }
};
template <class T> struct Positive {
  using argument_type = T;
  using result_type = bool;
  __host__ __device__ bool operator()(T x) const { return x > 0; }
};
template <class T> struct Before {
  using first_argument_type = T;
  using second_argument_type = T;
  using result_type = bool;
  __host__ __device__ bool operator()(T x, T y) const { return x < y; }
};"""
UNARY, BINARY = ["argument_type", "result_type"], ["first_argument_type", "second_argument_type", "result_type"]
OPTIONAL = "thrust::optional<A>"
THRUST = [
    *(Row("thrust::unary_function", f"thrust::unary_function<int, char>::{member}()") for member in UNARY),
    *(Row("thrust::binary_function", f"thrust::binary_function<int, char, float>::{member}()") for member in BINARY),
    *(
        Row("thrust::unary_traits", f"(thrust::unary_traits<Positive<int>>::{member} *)0")
        for member in [*UNARY, "function_type"]
    ),
    *(
        Row("thrust::binary_traits", f"(thrust::binary_traits<Before<int>>::{member} *)0")
        for member in [*BINARY, "function_type"]
    ),
    Row("thrust::identity", "thrust::identity<A>()(b)", TWO, "b == b && b >= 0 && b < 100"),
    *(
        Row("thrust::identity", use, ONE)
        for use in ("thrust::identity<>()(a)", "thrust::identity<A>()(A(a))", "thrust::identity<A>()(a)")
    ),
    Row("thrust::not1", "thrust::not1(Positive<A>())(a)", ONE),
    Row("thrust::not2", "thrust::not2(Before<A>())(a, b)", [(type, type) for type in NUMBERS]),
    Row("thrust::unary_negate", "thrust::unary_negate<Positive<A>>(Positive<A>())(a)", ONE),
    Row("thrust::binary_negate", "thrust::binary_negate<Before<A>>(Before<A>())(a, b)", each(["double"], NUMBERS)),
    *(
        Row("thrust::numeric_limits", f"thrust::numeric_limits<A>::{limit}()", ONE)
        for limit in "min max lowest epsilon infinity quiet_NaN denorm_min".split()
    ),
    *(
        Row(
            "thrust::optional",
            f"{OPTIONAL}(a) {comparison} thrust::optional<B>(b)",
            each(["int", "float"], ["unsigned", "double"]),
        )
        for comparison in ("==", "!=", "<", "<=", ">", ">=")
    ),
    *(
        Row("thrust::optional", use, ONE)
        for use in (f"{OPTIONAL}().value_or(a)", f"{OPTIONAL}(a).value()", f"{OPTIONAL}() < a")
    ),
    Row("thrust::make_optional", "*thrust::make_optional(a)", ONE),
    Row("thrust::nullopt", f"{OPTIONAL}(a) == thrust::nullopt", ONE),
    Row("thrust::nullopt_t", "thrust::optional<int>(thrust::nullopt_t(thrust::nullopt)).has_value()"),
    Row("thrust::in_place", f"*{OPTIONAL}(thrust::in_place, a)", ONE),
    Row("thrust::in_place_t", "thrust::optional<int>(thrust::in_place_t()).has_value()"),
    Row("thrust::monostate", "sizeof(thrust::monostate)"),
    Row("thrust::bad_optional_access", "+std::is_base_of<std::exception, thrust::bad_optional_access>::value"),
]
TRUTHS = ["", "true", "false", "true, false", "true, true"]
THRUST_TRAITS = [
    Row("thrust::void_t", "(thrust::void_t<int, char> *)0"),
    Row("thrust::voider", "(thrust::voider<int, char>::type *)0"),
    Row("thrust::remove_cvref", "(thrust::remove_cvref<const volatile int &>::type *)0"),
    Row("thrust::remove_cvref_t", "(thrust::remove_cvref_t<const int *const &&> *)0"),
]
for name, lists in (("conjunction", TRUTHS), ("disjunction", TRUTHS), ("negation", ["true", "false"])):
    for values in lists:
        types = values.replace("true", "std::true_type").replace("false", "std::false_type")
        THRUST_TRAITS += [
            Row(f"thrust::{name}", f"+thrust::{name}<{types}>::value"),
            Row(f"thrust::{name}_v", f"+thrust::{name}_v<{types}>"),
            Row(f"thrust::{name}_value", f"+thrust::{name}_value<{values}>::value"),
            Row(f"thrust::{name}_value_v", f"+thrust::{name}_value_v<{values}>"),
        ]

OPTIONAL_HEADERS = "thrust/functional.h thrust/limits.h thrust/optional.h"

GROUPS = {
    "cub-own": Group("cuda-12.4", "host", "cub/thread/thread_operators.cuh cub/util_math.cuh", CUB_OWN, **SM_80),
    "cub-own-on-device": Group("cuda-12.4", "device", "cub/cub.cuh", CUB_OWN, **SM_80),
    "cub-on-device": Group(
        "cuda-12.9", "device", "cub/cub.cuh", CUB_DEVICE, **{side: "-arch=compute_80 --use_fast_math" for side in SM_80}
    ),
    "traits": Group(
        "cuda-12.4",
        "host",
        "cub/cub.cuh thrust/functional.h thrust/type_traits/void_t.h thrust/type_traits/logical_metafunctions.h",
        CUB_TRAITS + THRUST_TRAITS,
        **SM_80,
    ),
    "templates": Group(
        "cuda-12.9",
        "host",
        f"cub/cub.cuh {OPTIONAL_HEADERS}",
        CUB_FUNCTORS + CUB_ITERATORS + THRUST,
        preamble=PREDICATES,
        **SM_80,
    ),
}
