// File: textures/fetches.cuh
// Reads and writes through a reference. Each is the compiler's builtin for an object, which takes a reference too.
// Supplies: tex1Dfetch tex1D tex2D tex3D tex1DLayered tex2DLayered texCubemap texCubemapLayered tex2Dgather
// Supplies: tex1DLod tex2DLod tex3DLod tex1DLayeredLod tex2DLayeredLod texCubemapLod texCubemapLayeredLod
// Supplies: tex1DGrad tex2DGrad tex3DGrad tex1DLayeredGrad tex2DLayeredGrad texCubemapGrad texCubemapLayeredGrad
// Supplies: surf1Dread surf2Dread surf3Dread surf1DLayeredread surf2DLayeredread surfCubemapread surfCubemapLayeredread
// Supplies: surf1Dwrite surf2Dwrite surf3Dwrite surf1DLayeredwrite surf2DLayeredwrite surfCubemapwrite
// Supplies: surfCubemapLayeredwrite
#pragma GCC system_header

namespace nvcc_plus_textures {

/// What a fetch and a gather give for this type of texel. It is empty where the hardware has no such read.
template <class T, cudaTextureReadMode Mode> struct Texel {};

#define NVCC_PLUS_TEXEL(T, Mode, count, OneTexel, FourTexels)                                                          \
  template <> struct Texel<T, Mode> {                                                                                  \
    enum { channels = count };                                                                                         \
    typedef OneTexel Fetched;                                                                                          \
    typedef FourTexels Gathered;                                                                                       \
  };
#define NVCC_PLUS_TEXELS(Scalar, vector, Mode, Result, result)                                                         \
  NVCC_PLUS_TEXEL(Scalar, Mode, 1, Result, result##4)                                                                  \
  NVCC_PLUS_TEXEL(vector##1, Mode, 1, result##1, result##4)                                                            \
  NVCC_PLUS_TEXEL(vector##2, Mode, 2, result##2, result##4)                                                            \
  NVCC_PLUS_TEXEL(vector##4, Mode, 4, result##4, result##4)                                                            \
  template <> struct Texel<vector##3, Mode> {                                                                          \
    enum { channels = 3 };                                                                                             \
    typedef result##4 Gathered;                                                                                        \
  };
#define NVCC_PLUS_WIDE_TEXELS(Scalar, vector) NVCC_PLUS_TEXELS(Scalar, vector, cudaReadModeElementType, Scalar, vector)
#define NVCC_PLUS_NARROW_TEXELS(Scalar, vector)                                                                        \
  NVCC_PLUS_WIDE_TEXELS(Scalar, vector) NVCC_PLUS_TEXELS(Scalar, vector, cudaReadModeNormalizedFloat, float, float)

NVCC_PLUS_TEXEL(char, cudaReadModeElementType, 1, char, char4)
NVCC_PLUS_TEXEL(char, cudaReadModeNormalizedFloat, 1, float, float4)
NVCC_PLUS_NARROW_TEXELS(signed char, char)
NVCC_PLUS_NARROW_TEXELS(unsigned char, uchar)
NVCC_PLUS_NARROW_TEXELS(short, short)
NVCC_PLUS_NARROW_TEXELS(unsigned short, ushort)
NVCC_PLUS_WIDE_TEXELS(int, int)
NVCC_PLUS_WIDE_TEXELS(unsigned, uint)
NVCC_PLUS_WIDE_TEXELS(float, float)

/// The compiler mixes up the gradients when it fetches a plain `short` from a layered cubemap.
template <class T> static __device__ __forceinline__ T *placeFor(T *result) { return result; }
static __device__ __forceinline__ short1 *placeFor(short *result) { return reinterpret_cast<short1 *>(result); }

} // namespace nvcc_plus_textures

#ifdef __CUDA_ARCH__
#define NVCC_PLUS_BUILTIN(...) __nv_tex_surf_handler(__VA_ARGS__)
#else
#define NVCC_PLUS_BUILTIN(...) (void)0
#endif
#define NVCC_PLUS_LIST(...) __VA_ARGS__

#define NVCC_PLUS_READ(Kind, name, builtin, Type, parameters, arguments)                                               \
  template <class T, cudaTextureReadMode Mode>                                                                         \
  static __device__ __forceinline__ typename nvcc_plus_textures::Texel<T, Mode>::Kind name(                            \
      texture<T, cudaTextureType##Type, Mode> reference, NVCC_PLUS_LIST parameters) {                                  \
    typename nvcc_plus_textures::Texel<T, Mode>::Kind result;                                                          \
    NVCC_PLUS_BUILTIN(builtin, nvcc_plus_textures::placeFor(&result), reference, NVCC_PLUS_LIST arguments);            \
    return result;                                                                                                     \
  }

// The plain form, the one with a level, and the one with gradients, which the builtin may take by their address.
#define NVCC_PLUS_FETCHES(Type, parameters, arguments, Gradient, version, passed)                                      \
  NVCC_PLUS_READ(Fetched, tex##Type, "__itex" #Type, Type, parameters, arguments)                                      \
  NVCC_PLUS_READ(Fetched, tex##Type##Lod, "__itex" #Type "Lod", Type, (NVCC_PLUS_LIST parameters, float level),        \
                 (NVCC_PLUS_LIST arguments, level))                                                                    \
  NVCC_PLUS_READ(Fetched, tex##Type##Grad, "__itex" #Type "Grad" version, Type,                                        \
                 (NVCC_PLUS_LIST parameters, Gradient alongX, Gradient alongY),                                        \
                 (NVCC_PLUS_LIST arguments, passed alongX, passed alongY))

NVCC_PLUS_READ(Fetched, tex1Dfetch, "__itex1Dfetch", 1D, (int x), (x))
// For a channel that the texel lacks, a reference gave the first, where an object gives a constant.
NVCC_PLUS_READ(Gathered, tex2Dgather, "__itex2Dgather", 2D, (float x, float y, int channel = 0),
               (x, y, channel > 0 && channel < nvcc_plus_textures::Texel<T, Mode>::channels ? channel : 0))
NVCC_PLUS_FETCHES(1D, (float x), (x), float, "", )
NVCC_PLUS_FETCHES(2D, (float x, float y), (x, y), float2, "_v2", &)
NVCC_PLUS_FETCHES(3D, (float x, float y, float z), (x, y, z), float4, "_v2", &)
NVCC_PLUS_FETCHES(1DLayered, (float x, int layer), (x, layer), float, "", )
NVCC_PLUS_FETCHES(2DLayered, (float x, float y, int layer), (x, y, layer), float2, "_v2", &)
NVCC_PLUS_FETCHES(Cubemap, (float x, float y, float z), (x, y, z), float4, "_v2", &)
NVCC_PLUS_FETCHES(CubemapLayered, (float x, float y, float z, int layer), (x, y, z, layer), float4, "_v2", &)

// A surface moves the bytes of any type, as a word of their size.
#define NVCC_PLUS_FOR_SIZE(action, ...)                                                                                \
  action(unsigned char, __VA_ARGS__) action(unsigned short, __VA_ARGS__) action(unsigned, __VA_ARGS__)                 \
      action(uint2, __VA_ARGS__) action(uint4, __VA_ARGS__)
#define NVCC_PLUS_LOAD(Word, ...)                                                                                      \
  if (size == sizeof(Word)) {                                                                                          \
    Word word;                                                                                                         \
    NVCC_PLUS_BUILTIN(__VA_ARGS__);                                                                                    \
    memcpy(static_cast<void *>(result), &word, sizeof word);                                                           \
  }
#define NVCC_PLUS_STORE(Word, ...)                                                                                     \
  if (size == sizeof(Word)) {                                                                                          \
    Word word;                                                                                                         \
    memcpy(&word, static_cast<const void *>(&value), sizeof word);                                                     \
    NVCC_PLUS_BUILTIN(__VA_ARGS__);                                                                                    \
  }
#define NVCC_PLUS_FOR_SURFACE template <class T> static __device__ __forceinline__
#define NVCC_PLUS_BOUNDARY cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap
#define NVCC_PLUS_SURFACE(Type, parameters, ...)                                                                       \
  NVCC_PLUS_FOR_SURFACE void surf##Type##read(T *result, surface<void, cudaSurfaceType##Type> reference,               \
                                              NVCC_PLUS_LIST parameters, int size,                                     \
                                              NVCC_PLUS_BOUNDARY){NVCC_PLUS_FOR_SIZE(                                  \
      NVCC_PLUS_LOAD, "__isurf" #Type "read", &word, reference, __VA_ARGS__,                                           \
      mode)} NVCC_PLUS_FOR_SURFACE T surf##Type##read(surface<void, cudaSurfaceType##Type> reference,                  \
                                                      NVCC_PLUS_LIST parameters, NVCC_PLUS_BOUNDARY) {                 \
    T result;                                                                                                          \
    surf##Type##read(&result, reference, __VA_ARGS__, static_cast<int>(sizeof(T)), mode);                              \
    return result;                                                                                                     \
  }                                                                                                                    \
  NVCC_PLUS_FOR_SURFACE void surf##Type##read(T *result, surface<void, cudaSurfaceType##Type> reference,               \
                                              NVCC_PLUS_LIST parameters, NVCC_PLUS_BOUNDARY) {                         \
    *result = surf##Type##read<T>(reference, __VA_ARGS__, mode);                                                       \
  }                                                                                                                    \
  NVCC_PLUS_FOR_SURFACE void surf##Type##write(T value, surface<void, cudaSurfaceType##Type> reference,                \
                                               NVCC_PLUS_LIST parameters, int size,                                    \
                                               NVCC_PLUS_BOUNDARY){NVCC_PLUS_FOR_SIZE(                                 \
      NVCC_PLUS_STORE, "__isurf" #Type "write_v2", &word, reference, __VA_ARGS__,                                      \
      mode)} NVCC_PLUS_FOR_SURFACE void surf##Type##write(T value, surface<void, cudaSurfaceType##Type> reference,     \
                                                          NVCC_PLUS_LIST parameters, NVCC_PLUS_BOUNDARY) {             \
    surf##Type##write(value, reference, __VA_ARGS__, static_cast<int>(sizeof(T)), mode);                               \
  }

NVCC_PLUS_SURFACE(1D, (int x), x)
NVCC_PLUS_SURFACE(2D, (int x, int y), x, y)
NVCC_PLUS_SURFACE(3D, (int x, int y, int z), x, y, z)
NVCC_PLUS_SURFACE(1DLayered, (int x, int layer), x, layer)
NVCC_PLUS_SURFACE(2DLayered, (int x, int y, int layer), x, y, layer)
NVCC_PLUS_SURFACE(Cubemap, (int x, int y, int face), x, y, face)
NVCC_PLUS_SURFACE(CubemapLayered, (int x, int y, int face), x, y, face)
