"""A row for each name that `--plus-legacy` or `finish` supplies, grouped by the last toolkit that had it."""

from table import Group, Row, calls, each

INTEGERS = ["int", "unsigned", "long long", "unsigned long long", "short", "unsigned char"]
NUMBERS = [*INTEGERS, "float", "double"]
ONE, TWO = each(NUMBERS), each(NUMBERS, NUMBERS)
WORDS = ["int", "unsigned", "long long"]
CAN_DIVIDE = "b != 0 && b != B(-1)"

# Texture and surface references. The combination's first type is the texel's.
NARROW = ["char", "signed char", "unsigned char", "short", "unsigned short"]
NARROW += [f"{scalar}{count}" for scalar in ("char", "uchar", "short", "ushort") for count in (1, 2, 4)]
WIDE = ["int", "unsigned", "float", *(f"{scalar}{count}" for scalar in ("int", "uint", "float") for count in (1, 2, 4))]
SHAPES = {
    "1D": ("b", "float"),
    "2D": ("b, c", "float2"),
    "3D": ("b, c, d", "float4"),
    "1DLayered": ("b, e", "float"),
    "2DLayered": ("b, c, e", "float2"),
    "Cubemap": ("b, c, d", "float4"),
    "CubemapLayered": ("b, c, d, e", "float4"),
}


def fetches(name: str, shape: str, arguments: str, gradient: str = "float", more: tuple[str, ...] = ()) -> list[Row]:
    rows = []
    for mode, texels in (("ElementType", NARROW + WIDE), ("NormalizedFloat", NARROW)):
        combinations = each([*texels, *more], ["float"], ["double"], ["int"], ["unsigned"], [gradient], [gradient])
        variable = f"texture<{{0}}, cudaTextureType{shape}, cudaReadMode{mode}>"
        # `A` makes the call wait for the template's arguments, so that it can be rejected.
        rows.append(Row(name, f"{name}<A>(variable, {arguments})", combinations, variable=variable))
    return rows


def surface_rows(shape: str, place: str) -> list[Row]:
    # Narrow vectors travel as one word, which the PTX shows. test/gpu/textures/grid.cu compares their bits.
    values = ["unsigned char", "unsigned short", "int", "unsigned", "float", "uint2", "int4", "float4"]
    combinations = each(values, ["int"], ["unsigned"], ["short"])
    read, write = f"surf{shape}read", f"surf{shape}write"
    expressions = [
        (read, f"{read}<A>(variable, {place})"),
        (read, f"({read}(&a, variable, {place}, cudaBoundaryModeClamp), a)"),
        (read, f"({read}(&a, variable, {place}, sizeof a, cudaBoundaryModeZero), a)"),
        (write, f"{write}(a, variable, {place})"),
        (write, f"{write}(a, variable, {place}, cudaBoundaryModeZero)"),
        (write, f"{write}(a, variable, {place}, sizeof a, cudaBoundaryModeClamp)"),
    ]
    variable = f"surface<void, cudaSurfaceType{shape}>"
    return [Row(name, expression, combinations, variable=variable) for name, expression in expressions]


TEXTURE_READS = fetches("tex1Dfetch", "1D", "e")
for channel in ("", ", 1", ", 2", ", 3", ", 4"):
    TEXTURE_READS += fetches("tex2Dgather", "2D", "b, c" + channel, more=("uchar3",))
for shape, (point, gradient) in SHAPES.items():
    TEXTURE_READS += fetches(f"tex{shape}", shape, point)
    TEXTURE_READS += fetches(f"tex{shape}Lod", shape, f"{point}, d")
    TEXTURE_READS += fetches(f"tex{shape}Grad", shape, f"{point}, f, g", gradient)
    TEXTURE_READS += surface_rows(shape, "b" if shape == "1D" else "b, c" if shape in ("2D", "1DLayered") else "b, c, d")

FORMAT, ARRAY, LEVELS = "any<cudaChannelFormatDesc>()", "any<cudaArray_t>()", "any<cudaMipmappedArray_t>()"
MEMBERS = "normalized filterMode addressMode[2] channelDesc.x sRGB maxAnisotropy mipmapFilterMode mipmapLevelBias"
MEMBERS += " minMipmapLevelClamp maxMipmapLevelClamp disableTrilinearOptimization"
TEXTURE_PREAMBLE = """texture<float> plain; surface<float2> canvas;
texture<short2, 2> made(1, cudaFilterModeLinear, cudaAddressModeMirror);
texture<float, 3> formatted(1, cudaFilterModeLinear, cudaAddressModeBorder, cudaCreateChannelDescHalf());"""
TEXTURE_BINDS = [
    *(Row("texture", f"{each}.{member}") for each in ("plain", "made", "formatted") for member in MEMBERS.split()),
    *(Row("textureReference", f"offsetof(textureReference, {member})") for member in MEMBERS.split()),
    Row("textureReference", "sizeof(textureReference)"),
    Row("surface", "canvas.channelDesc"),
    Row("surfaceReference", "sizeof(surfaceReference)"),
    *calls("cudaBindTexture", "0, plain, 0", "NULL, plain, any<int *>(), 4", f"0, plain, 0, {FORMAT}"),
    *calls("cudaBindTexture", f"0, plain, 0, {FORMAT}, 0", "0, &plain, 0, &plain.channelDesc", "0, &plain, 0, 0, 4"),
    *calls("cudaBindTexture2D", "0, made, 0, 1, 1, 0", f"0, made, 0, {FORMAT}, 1, 1, 4", "0, &made, 0, 0, 1, 1, 4"),
    *calls("cudaBindTextureToArray", f"made, {ARRAY}", f"made, {ARRAY}, {FORMAT}", f"&made, {ARRAY}, 0"),
    *calls("cudaBindTextureToMipmappedArray", f"made, {LEVELS}", f"made, {LEVELS}, {FORMAT}", f"&made, {LEVELS}, 0"),
    *calls("cudaBindSurfaceToArray", f"canvas, {ARRAY}", f"canvas, {ARRAY}, {FORMAT}", f"&canvas, {ARRAY}, 0"),
    *calls("cudaUnbindTexture", "plain", "&plain"),
    *calls("cudaGetTextureAlignmentOffset", "0, plain", "0, &plain"),
    *calls("cudaGetTextureReference", "any<const textureReference **>(), &plain"),
    *calls("cudaGetSurfaceReference", "any<const surfaceReference **>(), &canvas"),
    # These pass through us, so that a launch sees the sampler.
    *calls("cudaLaunchKernel", "any<const void *>(), 1, 1, 0", "any<const void *>(), 1, 1, 0, 0, 0"),
    *calls("cudaLaunchCooperativeKernel", "any<const void *>(), 1, 1, 0", "any<const void *>(), 1, 1, 0, 0, 0"),
    *calls("cudaLaunchKernelExC", "any<cudaLaunchConfig_t *>(), 0, 0"),
    *calls("cudaGraphAddKernelNode", "0, 0, 0, 0, any<cudaKernelNodeParams *>()"),
    *calls("cudaFreeArray", ARRAY),
    *calls("cudaFreeMipmappedArray", LEVELS),
]

# The device functions that went with CUDA 12, and the shuffles that went with CUDA 13.
ROUNDINGS = ["", ", cudaRoundNearest", ", cudaRoundZero", ", cudaRoundPosInf", ", cudaRoundMinInf"]
INTRINSICS = [
    *(Row(name, f"{name}(a)", ONE) for name in "float_as_int int_as_float float_as_uint uint_as_float saturate".split()),
    *(Row(name, f"{name}(a, b)", TWO) for name in "mul24 umul24 mulhi mul64hi".split()),
    *(Row(name, f"{name}(a{mode})", ONE) for name in "float2int float2uint int2float uint2float".split() for mode in ROUNDINGS),
]
SHUFFLED = [*NUMBERS, "long", "unsigned long", "bool"]
SHUFFLES = [
    Row(name, f"{name}(a, b{width})", each(SHUFFLED, WORDS, ["int"]))
    for name in ("__shfl", "__shfl_up", "__shfl_down", "__shfl_xor")
    for width in ("", ", c")
]
# The PTX for halves differs in bits that nothing reads. test/gpu/legacy.cu looks at their values.
HALVES = each(["__half", "__half2"], ["int"], ["int"])
SHUFFLES += [Row(row.name, row.expression, HALVES, is_only_typed=True) for row in SHUFFLES]

# CUB. CUDA 12.8 made `Min`, `Max` and `DivideAndRoundUp` stand for functions of libcu++, which differ for NaN and for
# negative numbers. Ours are CUB's own, as old code knew them.
CUB_OWN = [
    *(Row(f"cub::{name}", f"cub::{name}()(a, b)", TWO) for name in ("Min", "Max")),
    Row("cub::DivideAndRoundUp", "cub::DivideAndRoundUp(a, b)", each(INTEGERS, INTEGERS), CAN_DIVIDE),
]
CUB_TRAITS = [
    Row("cub::If", "typename cub::If<sizeof(A) == 4, A, B>::Type(1)", TWO),
    Row("cub::Equals", "cub::Equals<A, B>::VALUE + 2 * cub::Equals<A, B>::NEGATE", TWO),
    Row("cub::EnableIf", "typename cub::EnableIf<sizeof(A) == 4, A>::Type(a)", each(["int", "float"])),
    *(Row("cub::IsPointer", f"+cub::IsPointer<{type}>::VALUE") for type in ("int", "int *", "const int *", "int *const")),
    *(Row("cub::IsVolatile", f"+cub::IsVolatile<{type}>::VALUE") for type in ("int", "volatile int", "volatile int *")),
    *(Row("cub::RemoveQualifiers", f"(cub::RemoveQualifiers<{type}>::Type *)0") for type in ("const volatile int", "const int *")),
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
    Row("cub::CountingInputIterator", "cub::CountingInputIterator<long long, int>(9) - cub::CountingInputIterator<long long, int>(2)"),
    Row("cub::ConstantInputIterator", "cub::ConstantInputIterator<A, int>(a, 9) - cub::ConstantInputIterator<A, int>(a, 2)", ONE),
    Row("cub::ConstantInputIterator", "cub::ConstantInputIterator<A, int>(a)[7]", ONE),
    Row("cub::TransformInputIterator", "*++cub::TransformInputIterator<int, Halve, A *, int>(&a - 1, Halve())", ONE, SMALL),
    Row("cub::DiscardOutputIterator", "(cub::DiscardOutputIterator<int>(2) + 5) - cub::DiscardOutputIterator<int>()"),
    Row("cub::DiscardOutputIterator", "void(cub::DiscardOutputIterator<>()[3] = a)", ONE),
]
CUB_DEVICE = [
    *(Row(f"cub::{name}", f"cub::{name}()") for name in "LaneId WarpId LaneMaskLt LaneMaskLe LaneMaskGt LaneMaskGe CTA_SYNC ThreadTrap".split()),
    *(Row(f"cub::{name}", f"cub::{name}(a)", ONE) for name in "CTA_SYNC_AND CTA_SYNC_OR WARP_SYNC BAR".split()),
    *(Row(f"cub::{name}", f"cub::{name}(a, b)", each(NUMBERS, WORDS)) for name in "WARP_ALL WARP_ANY WARP_BALLOT FMUL_RZ".split()),
    *(Row(f"cub::{name}", f"cub::{name}(a, b, c)", each(NUMBERS, WORDS, ["int"])) for name in "SHFL_IDX_SYNC IADD3 PRMT SHL_ADD SHR_ADD FFMA_RZ".split()),
    Row("cub::SHFL_IDX_SYNC", "cub::SHFL_IDX_SYNC(a, b, c, d)", each(NUMBERS, WORDS, ["int"], ["unsigned"])),
    Row("cub::BFI", "(cub::BFI(a, b, c, d, e), a)", each(["unsigned"], WORDS, WORDS, ["int"], ["int"])),
    Row("cub::Swap", "(cub::Swap(a, b), a - b)", [(type, type) for type in NUMBERS]),
    *(Row(f"cub::{name}", f"cub::{name}(a, b)", TWO) for name in ("min", "max")),
]

# Thrust.
PREDICATES = """struct Halve { template <class T> __host__ __device__ double operator()(T x) const { return x / 2.0; } };
template <class T> struct Positive { using argument_type = T; using result_type = bool; __host__ __device__ bool operator()(T x) const { return x > 0; } };
template <class T> struct Before { using first_argument_type = T; using second_argument_type = T; using result_type = bool; __host__ __device__ bool operator()(T x, T y) const { return x < y; } };"""
UNARY, BINARY = ["argument_type", "result_type"], ["first_argument_type", "second_argument_type", "result_type"]
OPTIONAL = "thrust::optional<A>"
THRUST = [
    *(Row("thrust::unary_function", f"thrust::unary_function<int, char>::{member}()") for member in UNARY),
    *(Row("thrust::binary_function", f"thrust::binary_function<int, char, float>::{member}()") for member in BINARY),
    *(Row("thrust::unary_traits", f"(thrust::unary_traits<Positive<int>>::{member} *)0") for member in [*UNARY, "function_type"]),
    *(Row("thrust::binary_traits", f"(thrust::binary_traits<Before<int>>::{member} *)0") for member in [*BINARY, "function_type"]),
    Row("thrust::identity", "thrust::identity<A>()(b)", TWO, "b == b && b >= 0 && b < 100"),
    *(Row("thrust::identity", use, ONE) for use in ("thrust::identity<>()(a)", "thrust::identity<A>()(A(a))", "thrust::identity<A>()(a)")),
    Row("thrust::not1", "thrust::not1(Positive<A>())(a)", ONE),
    Row("thrust::not2", "thrust::not2(Before<A>())(a, b)", [(type, type) for type in NUMBERS]),
    Row("thrust::unary_negate", "thrust::unary_negate<Positive<A>>(Positive<A>())(a)", ONE),
    Row("thrust::binary_negate", "thrust::binary_negate<Before<A>>(Before<A>())(a, b)", each(["double"], NUMBERS)),
    *(Row("thrust::numeric_limits", f"thrust::numeric_limits<A>::{limit}()", ONE) for limit in "min max lowest epsilon infinity quiet_NaN denorm_min".split()),
    *(Row("thrust::optional", f"{OPTIONAL}(a) {comparison} thrust::optional<B>(b)", each(["int", "float"], ["unsigned", "double"])) for comparison in ("==", "!=", "<", "<=", ">", ">=")),
    *(Row("thrust::optional", use, ONE) for use in (f"{OPTIONAL}().value_or(a)", f"{OPTIONAL}(a).value()", f"{OPTIONAL}() < a")),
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

# The runtime and the driver. test/gpu/legacy.cu looks at what they do.
STREAM, GRAPH, NODE, NODES = "any<cudaStream_t>()", "any<cudaGraph_t>()", "any<cudaGraphNode_t>()", "any<cudaGraphNode_t *>()"
COUNT, EDGES, PLACE = "any<size_t *>()", "any<cudaGraphEdgeData *>()", "any<cudaMemLocation>()"
CAPTURE = f"{STREAM}, any<cudaStreamCaptureStatus *>()"
DEPENDENCIES = f"{CAPTURE}, 0, 0, any<const cudaGraphNode_t **>()"
PROPERTIES = "clockRate memoryClockRate computeMode deviceOverlap kernelExecTimeoutEnabled maxTexture1DLinear"
PROPERTIES += " singleToDoublePrecisionPerfRatio cooperativeMultiDeviceLaunch"
RUNTIME = [
    *calls("cudaThreadExit", ""),
    *calls("cudaThreadSynchronize", ""),
    *calls("cudaThreadSetLimit", "cudaLimitStackSize, 4096"),
    *calls("cudaThreadGetLimit", f"{COUNT}, cudaLimitStackSize"),
    *calls("cudaThreadSetCacheConfig", "cudaFuncCachePreferL1"),
    *calls("cudaThreadGetCacheConfig", "any<cudaFuncCache *>()"),
    *(Row(name, f"({name}(&a), a)", each(["double"])) for name in ("cudaSetDoubleForDevice", "cudaSetDoubleForHost")),
    *(row for name in ("", "_v2") for row in calls(f"cudaGetDeviceProperties{name}", "any<cudaDeviceProp *>(), 0")),
    *(Row(f"cudaDeviceProp::{member}", f"cudaDeviceProp().{member}") for member in PROPERTIES.split()),
    *calls("cudaEventElapsedTime_v2", "any<float *>(), 0, 0"),
    *calls("cudaMemAdvise", *(f"0, 8, cudaMemAdviseSetReadMostly, {where}" for where in ("0", "cudaCpuDeviceId", "1U"))),
    *calls("cudaMemAdvise_v2", f"0, 8, cudaMemAdviseSetReadMostly, {PLACE}"),
    *calls("cudaMemPrefetchAsync", "0, 8, 0", "0, 8, cudaCpuDeviceId, 0", f"0, 8, 1, {STREAM}", "0, 8, 0, NULL"),
    *calls("cudaMemPrefetchAsync_v2", f"0, 8, {PLACE}, 0", f"0, 8, {PLACE}, 0, {STREAM}"),
    *(row for verb in ("Add", "Remove") for row in calls(f"cudaGraph{verb}Dependencies", f"{GRAPH}, {NODES}, {NODES}, 1", f"{GRAPH}, 0, 0, 0")),
    *(row for verb in ("Add", "Remove") for row in calls(f"cudaGraph{verb}Dependencies_v2", f"{GRAPH}, {NODES}, {NODES}, {EDGES}, 1")),
    *calls("cudaGraphAddNode", f"{NODES}, {GRAPH}, 0, 0, any<cudaGraphNodeParams *>()"),
    *calls("cudaGraphAddNode_v2", f"{NODES}, {GRAPH}, 0, 0, 0, any<cudaGraphNodeParams *>()"),
    *calls("cudaGraphGetEdges", f"{GRAPH}, 0, 0, {COUNT}"),
    *calls("cudaGraphGetEdges_v2", f"{GRAPH}, 0, 0, 0, {COUNT}"),
    *(row for kind in ("Dependencies", "DependentNodes") for row in calls(f"cudaGraphNodeGet{kind}", f"{NODE}, 0, {COUNT}")),
    *(row for kind in ("Dependencies", "DependentNodes") for row in calls(f"cudaGraphNodeGet{kind}_v2", f"{NODE}, 0, 0, {COUNT}")),
    *calls("cudaStreamGetCaptureInfo", CAPTURE, f"{CAPTURE}, 0, 0", f"{DEPENDENCIES}, {COUNT}", f"{CAPTURE}, 0, 0, 0, 0"),
    *calls("cudaStreamGetCaptureInfo_v2", CAPTURE, f"{CAPTURE}, 0, 0", f"{DEPENDENCIES}, {COUNT}"),
    *calls("cudaStreamGetCaptureInfo_v3", CAPTURE, f"{DEPENDENCIES}, 0, {COUNT}"),
    *calls("cudaStreamUpdateCaptureDependencies", *(f"{STREAM}, {NODES}, {rest}" for rest in ("0", "1", "0, 1", "1U, 1", "1L", "any<size_t>(), 1"))),
    *calls("cudaStreamUpdateCaptureDependencies_v2", f"{STREAM}, {NODES}, {EDGES}, 1", f"{STREAM}, {NODES}, nullptr, 1, 1"),
    *calls("cudaSignalExternalSemaphoresAsync_v2", "0, 0, 1", f"0, 0, 1, {STREAM}"),
    *calls("cudaWaitExternalSemaphoresAsync_v2", "0, 0, 1", f"0, 0, 1, {STREAM}"),
    Row("cudaDevAttrMaxTimelineSemaphoreInteropSupported", "cudaDevAttrMaxTimelineSemaphoreInteropSupported"),
    *(row for name in ("", "_v2") for row in calls(f"cuCtxCreate{name}", "any<CUcontext *>(), 0, 0")),
    # That GPU has a new number, so the value cannot stay.
    *(Row(name, name, is_only_typed=True) for name in (f"CU_TARGET_COMPUTE_101{suffix}" for suffix in ("", "A", "F"))),
]
CONSTANTS = """CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V2 CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS
    CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V2 CUFFT_INCOMPLETE_PARAMETER_LIST CUFFT_PARSE_ERROR
    CUFFT_LICENSE_ERROR CUSPARSE_MV_ALG_DEFAULT CUSPARSE_COOMV_ALG CUSPARSE_CSRMV_ALG1 CUSPARSE_CSRMV_ALG2
    CUSPARSE_MM_ALG_DEFAULT CUSPARSE_COOMM_ALG1 CUSPARSE_COOMM_ALG2 CUSPARSE_COOMM_ALG3 CUSPARSE_CSRMM_ALG1"""
OF_CUDA_11 = [*(Row(name, name) for name in CONSTANTS.split()), *calls("cuGraphInstantiate_v2", "0, 0, 0, 0, 0")]

# PyTorch. What needs its libraries is only typed; test/Inputs/old-extension runs that.
SCALARS = each(["unsigned char", "signed char", "short", "int", "long", "float", "double"])
SAME_TWICE = [(type, type) for (type,) in SCALARS]
STATE = "any<THCState *>()"
TORCH = [
    *(Row("THCNumerics", f"THCNumerics<A>::{name}()", SCALARS) for name in "min max lower_bound upper_bound".split()),
    *(Row("THCNumerics", f"THCNumerics<A>::{name}(a, b)", SAME_TWICE) for name in "lt le gt ge eq ne add sub mul".split()),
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
    TORCH += calls(f"THCudaBlas_{letter}gemmStridedBatched", f"{STATE}, {gemm}, {vector}, 1, {vector}, 1, 0, {vector}, 1, 1")
    TORCH += calls(f"THCudaBlas_{letter}gemv", f"{STATE}, {gemv}")
    TORCH += calls(f"THCudaBlas_{letter}ger", f"{STATE}, 1, 1, 1, {vector}, {vector}, {vector}")
    TORCH += calls(f"THCudaBlas_{letter}dot", f"{STATE}, 1, {vector}, {vector}")

# The checks are statements, so each gets a function. That says whether it stops a process of its own.
STATEMENTS = {f"{kind}CHECK_{test}": "a, b" for kind in ("", "D") for test in "EQ NE LE LT GE GT".split()}
STATEMENTS |= {f"{kind}CHECK_NOTNULL": "a < b ? &a : nullptr" for kind in ("", "D")}
STATEMENTS |= {"AT_CHECK": 'a < b, "is ", a', "AT_WARN": '"is ", a', "AT_INDEX_ERROR": '"is ", a'}
TORCH += [Row(name, f"stops{name}(a, b)", [("int", "unsigned"), ("float", "float")]) for name in STATEMENTS]
# The old forms of these call into a library of a gigabyte.
ONLY_COMPILED = {"THError": '"is %d", a', "THArgCheck": 'a, 1, "is %d", b', "THAssert": "a", "THAssertMsg": 'a, "%d", b'}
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

# The tests have no headers of CUDA 10 or PyTorch 1.3. These files use the names, and check their results on a GPU.
OF_CUDA_10 = [f"cusparse{type}{name}" for type in "SD" for name in ("csrmv", "csrmm", "csrmm2", "csr2csc")]
TESTED_ELSEWHERE = {
    "gpu/cuda-10.cu": [*OF_CUDA_10, "cudaPointerAttributes", "cudaPointerGetAttributes", "memoryType", "isManaged"],
    "Inputs/old-extension/kernels.cu": ["THCState_getCurrentBlasHandle", "THCState_getCurrentSparseHandle"],
}

def linking_c10(toolchain: str) -> str:
    folder = f"$TOOLCHAINS/{toolchain}/torch/lib"
    return f"-L{folder} -lc10 -Xcompiler -ffunction-sections -Xlinker --gc-sections,-rpath={folder}"


BOTH = ("cuda-12.4", "cuda-13.0")
SM_80 = {"old_flags": "-arch=compute_80", "our_flags": "-arch=compute_80"}
SM_60 = {"old_flags": "-arch=compute_60", "our_flags": "-arch=compute_60"}
LIBRARIES = "-idirafter $TOOLCHAINS/torch-cuda/nvidia/cu13/include"
TORCH_HEADERS = "ATen/ATen.h c10/util/Logging.h TH/TH.h THC/THC.h THC/THCBlas.h THC/THCNumerics.cuh THC/THCDeviceUtils.cuh"
OPTIONAL_HEADERS = "thrust/functional.h thrust/limits.h thrust/optional.h"
GROUPS = {
    "texture-reads": Group("cuda-11.8", "device", "", TEXTURE_READS, BOTH, **SM_80),
    "texture-binds": Group("cuda-11.8", "host", "", TEXTURE_BINDS, BOTH, TEXTURE_PREAMBLE),
    "intrinsics": Group("cuda-11.8", "device", "", INTRINSICS, BOTH, **SM_80),
    "shuffles": Group("cuda-12.9", "device", "cuda_fp16.h", SHUFFLES, **SM_60),
    "cub-own": Group("cuda-12.4", "host", "cub/thread/thread_operators.cuh cub/util_math.cuh", CUB_OWN, **SM_80),
    "cub-own-on-device": Group("cuda-12.4", "device", "cub/cub.cuh", CUB_OWN, **SM_80),
    "traits": Group("cuda-12.4", "host", "cub/cub.cuh thrust/functional.h thrust/type_traits/void_t.h thrust/type_traits/logical_metafunctions.h", CUB_TRAITS + THRUST_TRAITS, **SM_80),
    "templates": Group("cuda-12.9", "host", f"cub/cub.cuh {OPTIONAL_HEADERS}", CUB_FUNCTORS + CUB_ITERATORS + THRUST, preamble=PREDICATES, **SM_80),
    "cub-on-device": Group("cuda-12.9", "device", "cub/cub.cuh", CUB_DEVICE, **{side: "-arch=compute_80 --use_fast_math" for side in SM_80}),
    "runtime": Group("cuda-12.9", "host", "cuda.h", RUNTIME),
    "constants": Group("cuda-11.8", "host", "cuda.h cufft.h cusparse.h cuda_runtime.h", OF_CUDA_11, our_flags=f"-Xcompiler {LIBRARIES.replace(' ', ',')}"),
    "torch": Group("cuda-11.8", "host", TORCH_HEADERS, TORCH, preamble=TORCH_PREAMBLE,
        old_flags="-I$TOOLCHAINS/torch-1.4/torch/include -I$TOOLCHAINS/torch-1.4/torch/include/TH -I$TOOLCHAINS/torch-1.4/torch/include/THC -D__CUDA_NO_HALF_OPERATORS__ -D__CUDA_NO_HALF_CONVERSIONS__ --expt-relaxed-constexpr -include stdexcept -include c10/util/variant.h -D_GLIBCXX_USE_CXX11_ABI=0 " + linking_c10("torch-1.4"),
        our_flags=f"-I$TOOLCHAINS/torch-cuda/torch/include -Xcompiler {LIBRARIES.replace(' ', ',')} -include nvcc-plus/renamed.h " + linking_c10("torch-cuda")),
}
