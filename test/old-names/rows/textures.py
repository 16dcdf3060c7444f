"""Texture and surface references. A combination's first type is the texel's."""

from .table import BOTH, SM_80, Group, Row, calls, each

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
    TEXTURE_READS += surface_rows(
        shape, "b" if shape == "1D" else "b, c" if shape in ("2D", "1DLayered") else "b, c, d"
    )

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


GROUPS = {
    "texture-reads": Group("cuda-11.8", "device", "", TEXTURE_READS, BOTH, **SM_80),
    "texture-binds": Group("cuda-11.8", "host", "", TEXTURE_BINDS, BOTH, TEXTURE_PREAMBLE),
}
