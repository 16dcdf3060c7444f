"""Device functions, the runtime, the driver and the maths libraries."""

from .table import BOTH, LIBRARIES, NUMBERS, ONE, SM_60, SM_80, TWO, WORDS, Group, Row, calls, each

# The device functions that went with CUDA 12, and the shuffles that went with CUDA 13.
ROUNDINGS = ["", ", cudaRoundNearest", ", cudaRoundZero", ", cudaRoundPosInf", ", cudaRoundMinInf"]
INTRINSICS = [
    *(
        Row(name, f"{name}(a)", ONE)
        for name in "float_as_int int_as_float float_as_uint uint_as_float saturate".split()
    ),
    *(Row(name, f"{name}(a, b)", TWO) for name in "mul24 umul24 mulhi mul64hi".split()),
    *(
        Row(name, f"{name}(a{mode})", ONE)
        for name in "float2int float2uint int2float uint2float".split()
        for mode in ROUNDINGS
    ),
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

# The runtime and the driver. test/gpu/legacy.cu looks at what they do.
STREAM, GRAPH, NODE, NODES = (
    "any<cudaStream_t>()",
    "any<cudaGraph_t>()",
    "any<cudaGraphNode_t>()",
    "any<cudaGraphNode_t *>()",
)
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
    *calls(
        "cudaMemAdvise", *(f"0, 8, cudaMemAdviseSetReadMostly, {where}" for where in ("0", "cudaCpuDeviceId", "1U"))
    ),
    *calls("cudaMemAdvise_v2", f"0, 8, cudaMemAdviseSetReadMostly, {PLACE}"),
    *calls("cudaMemPrefetchAsync", "0, 8, 0", "0, 8, cudaCpuDeviceId, 0", f"0, 8, 1, {STREAM}", "0, 8, 0, NULL"),
    *calls("cudaMemPrefetchAsync_v2", f"0, 8, {PLACE}, 0", f"0, 8, {PLACE}, 0, {STREAM}"),
    *(
        row
        for verb in ("Add", "Remove")
        for row in calls(f"cudaGraph{verb}Dependencies", f"{GRAPH}, {NODES}, {NODES}, 1", f"{GRAPH}, 0, 0, 0")
    ),
    *(
        row
        for verb in ("Add", "Remove")
        for row in calls(f"cudaGraph{verb}Dependencies_v2", f"{GRAPH}, {NODES}, {NODES}, {EDGES}, 1")
    ),
    *calls("cudaGraphAddNode", f"{NODES}, {GRAPH}, 0, 0, any<cudaGraphNodeParams *>()"),
    *calls("cudaGraphAddNode_v2", f"{NODES}, {GRAPH}, 0, 0, 0, any<cudaGraphNodeParams *>()"),
    *calls("cudaGraphGetEdges", f"{GRAPH}, 0, 0, {COUNT}"),
    *calls("cudaGraphGetEdges_v2", f"{GRAPH}, 0, 0, 0, {COUNT}"),
    *(
        row
        for kind in ("Dependencies", "DependentNodes")
        for row in calls(f"cudaGraphNodeGet{kind}", f"{NODE}, 0, {COUNT}")
    ),
    *(
        row
        for kind in ("Dependencies", "DependentNodes")
        for row in calls(f"cudaGraphNodeGet{kind}_v2", f"{NODE}, 0, 0, {COUNT}")
    ),
    *calls(
        "cudaStreamGetCaptureInfo", CAPTURE, f"{CAPTURE}, 0, 0", f"{DEPENDENCIES}, {COUNT}", f"{CAPTURE}, 0, 0, 0, 0"
    ),
    *calls("cudaStreamGetCaptureInfo_v2", CAPTURE, f"{CAPTURE}, 0, 0", f"{DEPENDENCIES}, {COUNT}"),
    *calls("cudaStreamGetCaptureInfo_v3", CAPTURE, f"{DEPENDENCIES}, 0, {COUNT}"),
    *calls(
        "cudaStreamUpdateCaptureDependencies",
        *(f"{STREAM}, {NODES}, {rest}" for rest in ("0", "1", "0, 1", "1U, 1", "1L", "any<size_t>(), 1")),
    ),
    *calls(
        "cudaStreamUpdateCaptureDependencies_v2", f"{STREAM}, {NODES}, {EDGES}, 1", f"{STREAM}, {NODES}, nullptr, 1, 1"
    ),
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


GROUPS = {
    "intrinsics": Group("cuda-11.8", "device", "", INTRINSICS, BOTH, **SM_80),
    "shuffles": Group("cuda-12.9", "device", "cuda_fp16.h", SHUFFLES, **SM_60),
    "runtime": Group("cuda-12.9", "host", "cuda.h", RUNTIME),
    "constants": Group(
        "cuda-11.8",
        "host",
        "cuda.h cufft.h cusparse.h cuda_runtime.h",
        OF_CUDA_11,
        our_flags=LIBRARIES,
    ),
}
