// Reads every kind of texture and surface in every way, and prints a checksum of the bits for each case.
#include "report.h"

#include <cstring>
#include <string_view>
#include <vector>

constexpr int points = 256, side = 8, mipLevels = 3;
constexpr cudaTextureReadMode asIs = cudaReadModeElementType, asFraction = cudaReadModeNormalizedFloat;
constexpr size_t roomForResults = points * 16 * sizeof(float4);
char *noise;
void *results;

/// Where one thread reads: inside the texture, on its edges and outside.
struct Point {
  float x, y, z, level, slope;
  int layer;
  float4 *next;

  __device__ Point(void *all, float scale)
      : x((threadIdx.x % 37 * 0.0625F - 0.5F) * scale), y((threadIdx.x % 23 * 0.11F - 0.7F) * scale),
        z((threadIdx.x % 11 * 0.19F - 0.4F) * scale), level(threadIdx.x % 9 * 0.3F), slope(level * 0.2F),
        layer(threadIdx.x % 3), next(static_cast<float4 *>(all) + threadIdx.x * 16) {}

  template <class T> __device__ void keep(T value) { *reinterpret_cast<T *>(next++) = value; }
  __device__ float2 slope2(float other) const { return make_float2(slope, other); }
  __device__ float4 slope4(float other) const { return make_float4(slope, other, slope, 0); }
};

#define READS(Type)                                                                                                    \
  template <class T, cudaTextureReadMode Mode> __device__ void read(texture<T, cudaTextureType##Type, Mode> t, Point p)
#define THREE_FORMS(Type, alongX, alongY, ...)                                                                         \
  p.keep(tex##Type(t, __VA_ARGS__));                                                                                   \
  p.keep(tex##Type##Lod(t, __VA_ARGS__, p.level));                                                                     \
  p.keep(tex##Type##Grad(t, __VA_ARGS__, alongX, alongY))

READS(1D) {
  THREE_FORMS(1D, p.slope, 0.1F, p.x);
  p.keep(tex1Dfetch(t, static_cast<int>(threadIdx.x) - 3));
}
READS(2D) {
  THREE_FORMS(2D, p.slope2(0), p.slope2(0.3F), p.x, p.y);
  p.keep(tex2Dgather(t, p.x, p.y));
  p.keep(tex2Dgather(t, p.x, p.y, 1));
}
READS(3D) { THREE_FORMS(3D, p.slope4(0), p.slope4(0.3F), p.x, p.y, p.z); }
READS(1DLayered) { THREE_FORMS(1DLayered, p.slope, 0.1F, p.x, p.layer); }
READS(2DLayered) { THREE_FORMS(2DLayered, p.slope2(0), p.slope2(0.3F), p.x, p.y, p.layer); }
READS(Cubemap) { THREE_FORMS(Cubemap, p.slope4(0), p.slope4(0.3F), p.x, p.y, p.z); }
READS(CubemapLayered) { THREE_FORMS(CubemapLayered, p.slope4(0), p.slope4(0.3F), p.x, p.y, p.z, p.layer); }

struct Shape {
  int type;
  const char *name;
  cudaExtent extent;
  unsigned flags;
};

const Shape shapes[] = {
    {cudaTextureType1D, "1D", {side, 0, 0}, 0},
    {cudaTextureType2D, "2D", {side, side, 0}, 0},
    {cudaTextureType3D, "3D", {side, side, side}, 0},
    {cudaTextureType1DLayered, "1DLayered", {side, 0, 3}, cudaArrayLayered},
    {cudaTextureType2DLayered, "2DLayered", {side, side, 3}, cudaArrayLayered},
    {cudaTextureTypeCubemap, "Cubemap", {side, side, 6}, cudaArrayCubemap},
    {cudaTextureTypeCubemapLayered, "CubemapLayered", {side, side, 18}, cudaArrayCubemap | cudaArrayLayered}};

const Shape &shapeOf(int type) {
  const Shape *shape = shapes;
  while (shape->type != type)
    ++shape;
  return *shape;
}

void fill(cudaArray_t array, int level = 0) {
  cudaChannelFormatDesc format;
  cudaMemcpy3DParms copy = {};
  cudaArrayGetInfo(&format, &copy.extent, nullptr, array);
  copy.extent.height += !copy.extent.height;
  copy.extent.depth += !copy.extent.depth;
  copy.srcPtr = make_cudaPitchedPtr(noise + 512 * level, 128, 128, copy.extent.height);
  copy.dstArray = array;
  copy.kind = cudaMemcpyDeviceToDevice;
  cudaMemcpy3D(&copy);
}

void showResults() {
  show(cudaPeekAtLastError());
  std::vector<unsigned> words(roomForResults / sizeof(unsigned));
  show(cudaMemcpy(words.data(), results, roomForResults, cudaMemcpyDeviceToHost));
  cudaMemset(results, 0, roomForResults);
  unsigned long long sum = 0;
  for (const unsigned word : words)
    sum = (sum ^ word) * 1099511628211ULL;
  printf(" %llx\n", sum);
}

/// The bits of `choice` give the filters, the coordinates and the address modes.
void setSampler(textureReference &sampler, int choice) {
  sampler.filterMode = cudaTextureFilterMode(choice & 1);
  sampler.normalized = choice >> 1 & 1;
  for (int axis = 0; axis < 3; ++axis)
    sampler.addressMode[axis] = cudaTextureAddressMode((choice / 4 + axis) % 4);
  sampler.mipmapFilterMode = cudaTextureFilterMode(choice >> 4 & 1);
  sampler.maxMipmapLevelClamp = choice % 5;
  sampler.minMipmapLevelClamp = choice % 7 == 6;
  sampler.mipmapLevelBias = choice % 3 * 0.4F;
  sampler.maxAnisotropy = choice % 3 * 4;
  sampler.disableTrilinearOptimization = choice % 3 == 1;
}

void compareTexture(const char *name, textureReference &reference, const cudaChannelFormatDesc &format,
                    const Shape &shape, void (*kernel)(void *, float)) {
  cudaArray_t array, level;
  cudaMipmappedArray_t levels;
  cudaMalloc3DArray(&array, &format, shape.extent, shape.flags);
  fill(array);
  cudaMallocMipmappedArray(&levels, &format, shape.extent, mipLevels, shape.flags);
  for (int each = 0; each < mipLevels; ++each) {
    cudaGetMipmappedArrayLevel(&level, levels, each);
    fill(level, each);
  }
  // After a mipmapped array, CUDA 11.8 goes on filtering levels in plain memory, so that comes first.
  const bool takesMemory = shape.type == cudaTextureType1D || shape.type == cudaTextureType2D;
  for (const std::string_view storage : {"memory", "array", "levels"}) {
    for (int choice = 0; choice < 32 && (takesMemory || storage != "memory"); ++choice) {
      printf("%s %s, %s, sampler %d:", name, shape.name, storage.data(), choice);
      const bool setsSamplerFirst = (choice + choice / 4) % 3 == 0;
      if (setsSamplerFirst)
        setSampler(reference, choice);
      if (storage == "array")
        show(cudaBindTextureToArray(&reference, array, &format));
      else if (storage == "levels")
        show(cudaBindTextureToMipmappedArray(&reference, levels, &format));
      else if (shape.type == cudaTextureType1D)
        show(cudaBindTexture(nullptr, &reference, noise, &format, 208));
      else
        show(cudaBindTexture2D(nullptr, &reference, noise, &format, side, side, 256));
      setSampler(reference, choice);
      kernel<<<1, points>>>(results, reference.normalized ? 1 : side);
      showResults();
    }
  }
  cudaUnbindTexture(&reference);
  cudaFreeArray(array);
  cudaFreeMipmappedArray(levels);
}

std::vector<void (*)()> textureCases;

#define TEXTURE(T, Mode, format, Type)                                                                                 \
  texture<T, cudaTextureType##Type, Mode> texture##Type;                                                               \
  __global__ void read##Type(void *all, float scale) { read(texture##Type, Point(all, scale)); }                       \
  const auto &added##Type = textureCases.emplace_back(                                                                 \
      [] { compareTexture(#T " " #Mode, texture##Type, format, shapeOf(cudaTextureType##Type), read##Type); });
#define TEXEL_AS(name, T, Mode, format)                                                                                \
  namespace name {                                                                                                     \
  TEXTURE(T, Mode, format, 1D)                                                                                         \
  TEXTURE(T, Mode, format, 2D)                                                                                         \
  TEXTURE(T, Mode, format, 3D)                                                                                         \
  TEXTURE(T, Mode, format, 1DLayered)                                                                                  \
  TEXTURE(T, Mode, format, 2DLayered) TEXTURE(T, Mode, format, Cubemap) TEXTURE(T, Mode, format, CubemapLayered)       \
  }
#define TEXEL(T, Mode) TEXEL_AS(T##Mode, T, Mode, cudaCreateChannelDesc<T>())
#define TEXELS(Scalar, vector, Mode)                                                                                   \
  TEXEL_AS(vector##Alone##Mode, Scalar, Mode, cudaCreateChannelDesc<Scalar>())                                         \
  TEXEL(vector##1, Mode) TEXEL(vector##2, Mode) TEXEL(vector##4, Mode)
#define NARROW_TEXELS(Scalar, vector) TEXELS(Scalar, vector, asIs) TEXELS(Scalar, vector, asFraction)

TEXEL(char, asIs)
TEXEL(char, asFraction)
NARROW_TEXELS(signed char, char)
NARROW_TEXELS(unsigned char, uchar)
NARROW_TEXELS(short, short)
NARROW_TEXELS(unsigned short, ushort)
TEXELS(int, int, asIs)
TEXELS(unsigned, uint, asIs)
TEXELS(float, float, asIs)
TEXEL_AS(halves, float, asIs, cudaCreateChannelDescHalf())
TEXEL_AS(fourHalves, float4, asIs, cudaCreateChannelDescHalf4())

// One launch writes, also past the edge, and the next reads in each of the three ways.
#define SURFACE(Type, ...)                                                                                             \
  surface<void, cudaSurfaceType##Type> surface##Type;                                                                  \
  template <class T> __global__ void useSurface##Type(void *all, const void *source, cudaSurfaceBoundaryMode mode) {   \
    const int x = (static_cast<int>(threadIdx.x % 10) - 1) * sizeof(T), y = threadIdx.x / 10 % 3,                      \
              z = threadIdx.x / 30;                                                                                    \
    if (source) {                                                                                                      \
      surf##Type##write(static_cast<const T *>(source)[x / int(sizeof(T)) + 1], surface##Type, __VA_ARGS__,            \
                        cudaBoundaryModeZero);                                                                         \
      return;                                                                                                          \
    }                                                                                                                  \
    Point p(all, 1);                                                                                                   \
    T second, third;                                                                                                   \
    p.keep(surf##Type##read<T>(surface##Type, __VA_ARGS__, mode));                                                     \
    surf##Type##read(&second, surface##Type, __VA_ARGS__, mode);                                                       \
    surf##Type##read(&third, surface##Type, __VA_ARGS__, sizeof(T), mode);                                             \
    p.keep(second), p.keep(third);                                                                                     \
  }
SURFACE(1D, x)
SURFACE(2D, x, y)
SURFACE(3D, x, y, z)
SURFACE(1DLayered, x, y)
SURFACE(2DLayered, x, y, z)
SURFACE(Cubemap, x, y, z)
SURFACE(CubemapLayered, x, y, z)

void compareSurface(const char *name, const surfaceReference &reference, const cudaChannelFormatDesc &format,
                    const Shape &shape, void (*kernel)(void *, const void *, cudaSurfaceBoundaryMode)) {
  cudaArray_t array;
  cudaMalloc3DArray(&array, &format, shape.extent, shape.flags | cudaArraySurfaceLoadStore);
  fill(array);
  for (const cudaSurfaceBoundaryMode mode : {cudaBoundaryModeZero, cudaBoundaryModeClamp}) {
    printf("%s surface %s, boundary %d:", name, shape.name, mode);
    show(cudaBindSurfaceToArray(&reference, array, &format));
    kernel<<<1, 40>>>(results, noise + 1024, mode);
    kernel<<<1, 90>>>(results, nullptr, mode);
    showResults();
  }
  cudaFreeArray(array);
}

template <class T, class Stored = T> void compareSurfaces(const char *name) {
#define ONE(Type)                                                                                                      \
  compareSurface(name, surface##Type, cudaCreateChannelDesc<Stored>(), shapeOf(cudaTextureType##Type),                 \
                 useSurface##Type<T>)
  ONE(1D), ONE(2D), ONE(3D), ONE(1DLayered), ONE(2DLayered), ONE(Cubemap), ONE(CubemapLayered);
}

#define SURFACES(Scalar, vector)                                                                                       \
  compareSurfaces<Scalar>(#Scalar), compareSurfaces<vector##2>(#vector "2"), compareSurfaces<vector##4>(#vector "4")

int main() {
  std::vector<unsigned> values(1 << 16);
  unsigned state = 1;
  for (unsigned &value : values)
    value = state = state * 1664525 + 1013904223;
  const unsigned edges[] = {0x7fc00000, 0x80000000, 0x7f800000, 0xff800000, 1, 0x7f7fffff};
  memcpy(&values[2], edges, sizeof edges);
  cudaMalloc(&noise, values.size() * sizeof(unsigned));
  cudaMemcpy(noise, values.data(), values.size() * sizeof(unsigned), cudaMemcpyHostToDevice);
  cudaMalloc(&results, roomForResults);
  cudaMemset(results, 0, roomForResults);

  for (const auto compare : textureCases)
    compare();
  SURFACES(signed char, char), SURFACES(unsigned char, uchar), SURFACES(short, short), SURFACES(unsigned short, ushort);
  SURFACES(int, int), SURFACES(unsigned, uint), SURFACES(float, float);
  compareSurfaces<double, int2>("double");
}
