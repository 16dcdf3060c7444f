// Prints what odd and wrong binds give: the status, the offset, and what a kernel then reads.
#include "report.h"

texture<float> line, neverBound, neverRead;
texture<float, 2> plane;
texture<int, 2> integers;
texture<int, 2, cudaReadModeNormalizedFloat> wideNormalized;
texture<unsigned char, 2, cudaReadModeNormalizedFloat> bytes;
texture<float, 3> volume;
surface<void, 2> canvas;

constexpr int count = 1024, side = 16;
float *data, *results;
__device__ float variable[4] = {1, 2, 3, 4};

__global__ void readLine(float *out, int at) { *out = tex1Dfetch(line, at); }
__global__ void filterLine(float *out) { *out = tex1D(line, 0.3F); }
__global__ void readNeverBound(float *out) { *out = tex1Dfetch(neverBound, 1); }
__global__ void readPlane(float *out, float x, float y) { *out = tex2D(plane, x, y); }
__global__ void readIntegers(float *out) { *out = tex2D(integers, 1.5F, 1.5F); }
__global__ void readBytes(float *out) { *out = tex2D(bytes, 1.2F, 1.2F); }
__global__ void readVolume(float *out) { *out = tex3D(volume, 1.5F, 1.5F, 0.5F); }
__global__ void readCanvas(float *out) { *out = surf2Dread<float>(canvas, 4, 1); }
__global__ void readNothing(float *out) { *out = 1; }

template <class... Parameters, class... Arguments>
void read(void (*kernel)(float *, Parameters...), Arguments... given) {
  cudaMemset(results, 0xff, sizeof(float));
  kernel<<<1, 1>>>(results, given...);
  const cudaError_t launched = cudaGetLastError();
  float value = 0;
  const cudaError_t copied = cudaMemcpy(&value, results, sizeof value, cudaMemcpyDeviceToHost);
  printf(" [%s %s %g]", shortName(launched), shortName(copied), value);
}

void readLineAt(std::initializer_list<int> places) {
  for (const int at : places)
    read(readLine, at);
}

cudaArray_t arrayOf(cudaChannelFormatDesc format, unsigned flags = 0) {
  cudaArray_t array;
  cudaMallocArray(&array, &format, side, side, flags);
  const size_t row = side * (format.x + format.y + format.z + format.w) / 8;
  cudaMemcpy2DToArray(array, 0, 0, data, row, row, side, cudaMemcpyDeviceToDevice);
  return array;
}

const cudaChannelFormatDesc floats = cudaCreateChannelDesc<float>(), ints = cudaCreateChannelDesc<int>(),
                            halves = cudaCreateChannelDescHalf(), octets = cudaCreateChannelDesc<unsigned char>();
size_t offset = 7;

void showOffset(cudaError_t status) {
  show(status);
  printf(" offset %zu", offset);
}

const Scenario scenarios[] = {
    {"no size",
     [] {
       showOffset(cudaBindTexture(&offset, line, data)), readLineAt({-1, 0, count - 1, count, 1 << 28});
     }},
    {"no size, inside",
     [] {
       showOffset(cudaBindTexture(&offset, line, data + 131)), readLineAt({0, count - 129, count - 128});
     }},
    {"unaligned",
     [] {
       showOffset(cudaBindTexture(&offset, line, data + 131, 40)), readLineAt({0, 3, 12, 13});
     }},
    {"unaligned, no offset", [] { show(cudaBindTexture(nullptr, line, data + 3, 40)); }},
    {"inside an element",
     [] {
       showOffset(cudaBindTexture(&offset, line, (char *)data + 6, 40)), readLineAt({0, 10, 11, 12});
     }},
    {"half an element",
     [] {
       show(cudaBindTexture(nullptr, line, data, 10)), readLineAt({1, 2, 3});
     }},
    {"less than an element", [] { show(cudaBindTexture(nullptr, line, data, 2)), readLineAt({0}); }},
    {"past the allocation",
     [] {
       show(cudaBindTexture(nullptr, line, data, 8 * count)), readLineAt({count - 1, count});
     }},
    {"far past the allocation",
     [] {
       show(cudaBindTexture(nullptr, line, data, size_t(1) << 40)), readLineAt({count - 1, count});
     }},
    {"empty",
     [] {
       show(cudaBindTexture(nullptr, line, data)), show(cudaBindTexture(nullptr, line, data, 0)), readLineAt({0, 1});
     }},
    {"null",
     [] {
       show(cudaBindTexture(nullptr, line, data)), showOffset(cudaBindTexture(&offset, line, nullptr, 64)),
           readLineAt({1});
     }},
    {"null and empty",
     [] {
       show(cudaBindTexture(nullptr, line, data)), show(cudaBindTexture(nullptr, line, nullptr, 0)), readLineAt({1});
     }},
    {"host memory",
     [] {
       alignas(512) static float host[128];
       show(cudaBindTexture(nullptr, line, host, 64));
     }},
    {"mapped memory",
     [] {
       float *host;
       cudaHostAlloc(&host, 4096, cudaHostAllocMapped);
       host[1] = 9;
       show(cudaBindTexture(nullptr, line, host)), readLineAt({1, 1024});
     }},
    {"managed memory",
     [] {
       float *both;
       cudaMallocManaged(&both, 4096);
       both[1] = 9;
       show(cudaBindTexture(nullptr, line, both)), readLineAt({1, 1024});
     }},
    {"pool memory",
     [] {
       float *pooled;
       cudaMallocAsync(&pooled, 4096, 0);
       cudaMemcpy(pooled, data, 4096, cudaMemcpyDefault);
       show(cudaBindTexture(nullptr, line, pooled)), readLineAt({1, 1024});
     }},
    {"a variable",
     [] {
       void *start;
       cudaGetSymbolAddress(&start, variable);
       show(cudaBindTexture(&offset, line, start)), readLineAt({int(offset / 4) + 1});
     }},
    {"too long",
     [] {
       float *large;
       cudaMalloc(&large, size_t(5) << 30);
       cudaMemcpy(large, data, 4096, cudaMemcpyDefault);
       show(cudaBindTexture(nullptr, line, large)), readLineAt({1}),
           show(cudaBindTexture(nullptr, line, large, size_t(1) << 30)), readLineAt({1}),
           show(cudaBindTexture(nullptr, line, large, size_t(2) << 30));
     }},
    {"the same address again",
     [] {
       cudaBindTexture(nullptr, line, data, 64);
       readLineAt({1});
       cudaFree(data);
       cudaMalloc(&data, 4 * count);
       cudaMemset(data, 0x40, 64);
       show(cudaBindTexture(nullptr, line, data, 64)), readLineAt({1});
     }},
    {"never bound", [] { read(readNeverBound); }},
    {"never bound, beside a bound one",
     [] { cudaBindTexture(nullptr, line, data), readLineAt({1}), read(readNeverBound); }},
    {"never read", [] { show(cudaBindTexture(nullptr, neverRead, data)), show(cudaUnbindTexture(neverRead)); }},
    {"unbound",
     [] {
       cudaBindTexture(nullptr, line, data), readLineAt({1}), show(cudaUnbindTexture(line)), readLineAt({1}),
           show(cudaUnbindTexture(line));
     }},
    {"unbound before its first read",
     [] { cudaBindTexture(nullptr, line, data), show(cudaUnbindTexture(line)), readLineAt({1}); }},
    {"a failed rebind",
     [] {
       cudaBindTexture(nullptr, line, data), show(cudaBindTexture(nullptr, line, data + 129, 40)), readLineAt({1}),
           show(cudaBindTexture(nullptr, line, data + 128, ints)), readLineAt({1});
     }},
    {"the offset later",
     [] {
       showOffset(cudaGetTextureAlignmentOffset(&offset, line));
       size_t first;
       cudaBindTexture(&first, line, data + 5), showOffset(cudaGetTextureAlignmentOffset(&offset, line)),
           show(cudaGetTextureAlignmentOffset(nullptr, line)), cudaUnbindTexture(line),
           showOffset(cudaGetTextureAlignmentOffset(&offset, line));
     }},
    {"a copy",
     [] {
       texture<float> copy = line;
       show(cudaBindTexture(nullptr, copy, data)), show(cudaUnbindTexture(copy)),
           show(cudaGetTextureAlignmentOffset(&offset, copy));
     }},
    {"by symbol",
     [] {
       const textureReference *found = nullptr;
       const surfaceReference *other = nullptr;
       show(cudaGetTextureReference(&found, &line)), show(cudaGetSurfaceReference(&other, &canvas));
       printf(" %d %d", found == &line, other == &canvas);
       show(cudaGetTextureReference(&found, "line")), show(cudaGetSurfaceReference(&other, "canvas")),
           show(cudaGetTextureReference(&found, &canvas));
     }},
    {"linear memory ignores the sampler",
     [] {
       line.filterMode = cudaFilterModeLinear, line.normalized = 1, line.addressMode[0] = cudaAddressModeWrap;
       show(cudaBindTexture(nullptr, line, data, 64)), readLineAt({-1, 3, 16});
     }},
    {"another format",
     [] {
       show(cudaBindTexture(nullptr, line, data, ints)), readLineAt({1});
       printf(" %d", line.channelDesc.f);
     }},
    {"another format, declared",
     [] {
       line.channelDesc = ints;
       show(cudaBindTexture(nullptr, line, data)), readLineAt({1});
     }},
    {"a wider format",
     [] { show(cudaBindTexture(nullptr, line, data, cudaCreateChannelDesc<float2>())), readLineAt({1}); }},
    {"halves",
     [] {
       show(cudaBindTexture(nullptr, line, data, halves)), readLineAt({1, 3});
     }},
    {"a format set after the bind",
     [] { cudaBindTexture(nullptr, line, data), line.channelDesc = halves, readLineAt({3}); }},
    {"three channels", [] { show(cudaBindTexture(nullptr, line, data, cudaCreateChannelDesc<float3>())); }},
    {"a line over a plane",
     [] {
       line.filterMode = cudaFilterModeLinear, line.normalized = 1, line.addressMode[1] = cudaAddressModeBorder;
       show(cudaBindTextureToArray(line, arrayOf(floats))), read(filterLine);
     }},
    {"filtered linear memory",
     [] {
       line.filterMode = cudaFilterModeLinear;
       show(cudaBindTexture(nullptr, line, data)), read(filterLine);
     }},
    {"freed rows",
     [] {
       cudaBindTexture2D(nullptr, plane, data, 20, 8, 128), read(readPlane, 2, 1), cudaFree(data),
           plane.filterMode = cudaFilterModeLinear, read(readNothing);
     }},
    {"a plane over a line", [] { show(cudaBindTexture(nullptr, plane, data)); }},
    {"rows",
     [] {
       showOffset(cudaBindTexture2D(&offset, plane, data, 20, 8, 128)), read(readPlane, 2, 1), read(readPlane, 30, 9);
     }},
    {"unaligned rows",
     [] {
       showOffset(cudaBindTexture2D(&offset, plane, data + 3, 20, 8, 128)), read(readPlane, 2, 1),
           read(readPlane, 30, 9);
     }},
    {"unaligned full rows",
     [] { showOffset(cudaBindTexture2D(&offset, plane, data + 8, 32, 8, 128)), read(readPlane, 50, 1); }},
    {"unaligned rows, no offset", [] { show(cudaBindTexture2D(nullptr, plane, data + 8, 20, 8, 128)); }},
    {"a bad pitch",
     [] {
       show(cudaBindTexture2D(nullptr, plane, data, 20, 8, 80)),
           show(cudaBindTexture2D(nullptr, plane, data, 40, 8, 128));
     }},
    {"one row, any pitch",
     [] {
       show(cudaBindTexture2D(nullptr, plane, data, 20, 1, 80)), read(readPlane, 30, 0),
           show(cudaBindTexture2D(nullptr, plane, data, 20, 1, 0)), read(readPlane, 30, 0);
     }},
    {"no rows",
     [] {
       show(cudaBindTexture2D(nullptr, plane, data, 20, 0, 128)),
           show(cudaBindTexture2D(nullptr, plane, data, 0, 8, 128)),
           show(cudaBindTexture2D(nullptr, plane, nullptr, 20, 8, 128));
     }},
    {"rows past the allocation",
     [] { show(cudaBindTexture2D(nullptr, plane, data, 32, 64, 128)), read(readPlane, 2, 1); }},
    {"rows of another format",
     [] {
       show(cudaBindTexture2D(nullptr, plane, data, ints, 20, 8, 128)),
           show(cudaBindTexture2D(nullptr, plane, data, halves, 20, 8, 128)), read(readPlane, 3, 1);
     }},
    {"an array of another format", [] { show(cudaBindTextureToArray(plane, arrayOf(ints))), read(readPlane, 1, 1); }},
    {"an array under another format",
     [] { show(cudaBindTextureToArray(plane, arrayOf(ints), floats)), read(readPlane, 1, 1); }},
    {"an array, described wrongly",
     [] { show(cudaBindTextureToArray(plane, arrayOf(floats), ints)), read(readPlane, 1, 1); }},
    {"an array of halves",
     [] {
       show(cudaBindTextureToArray(plane, arrayOf(halves))), read(readPlane, 1, 1),
           show(cudaBindTextureToArray(plane, arrayOf(halves), floats)), read(readPlane, 1, 1);
     }},
    {"an array of pairs",
     [] { show(cudaBindTextureToArray(plane, arrayOf(cudaCreateChannelDesc<float2>()))), read(readPlane, 1, 1); }},
    {"a flat array as a volume", [] { show(cudaBindTextureToArray(volume, arrayOf(floats))), read(readVolume); }},
    {"no array",
     [] {
       show(cudaBindTextureToArray(&plane, nullptr, &floats)), show(cudaBindSurfaceToArray(&canvas, nullptr, &floats));
     }},
    {"filtered integers",
     [] {
       integers.filterMode = cudaFilterModeLinear;
       show(cudaBindTextureToArray(integers, arrayOf(ints))), read(readIntegers),
           integers.filterMode = cudaFilterModePoint, read(readIntegers);
     }},
    {"integers filtered later",
     [] {
       show(cudaBindTextureToArray(integers, arrayOf(ints))),
           integers.filterMode = cudaFilterModeLinear, read(readIntegers), read(readNothing),
           integers.filterMode = cudaFilterModePoint, read(readIntegers);
     }},
    {"integers with filtered levels",
     [] {
       integers.mipmapFilterMode = cudaFilterModeLinear;
       show(cudaBindTextureToArray(integers, arrayOf(ints))), read(readIntegers);
     }},
    {"normalized 32 bits", [] { show(cudaBindTextureToArray(wideNormalized, arrayOf(ints))), read(readNothing); }},
    {"sRGB",
     [] { show(cudaBindTextureToArray(bytes, arrayOf(octets))), read(readBytes), bytes.sRGB = 1, read(readBytes); }},
    {"a freed array",
     [] {
       const cudaArray_t array = arrayOf(floats);
       cudaBindTextureToArray(plane, array), read(readPlane, 1, 1), cudaFreeArray(array),
           plane.filterMode = cudaFilterModeLinear, read(readNothing),
           show(cudaBindTextureToArray(plane, arrayOf(floats))), read(readPlane, 1, 1);
     }},
    {"a sampler after the unbind",
     [] {
       cudaBindTextureToArray(plane, arrayOf(floats)), cudaUnbindTexture(plane),
           plane.filterMode = cudaFilterModeLinear, read(readPlane, 1, 1);
     }},
    {"a surface",
     [] {
       show(cudaBindSurfaceToArray(canvas, arrayOf(floats, cudaArraySurfaceLoadStore))), read(readCanvas),
           show(cudaBindSurfaceToArray(canvas, arrayOf(ints, cudaArraySurfaceLoadStore), octets)), read(readCanvas);
     }},
};

int main() {
  runEach(scenarios, [] {
    float values[count];
    for (int index = 0; index < count; ++index)
      values[index] = 100.3F + index;
    float *behind;
    cudaMalloc(&results, sizeof(float));
    cudaMalloc(&data, sizeof values);
    cudaMalloc(&behind, sizeof values);
    cudaMemcpy(data, values, sizeof values, cudaMemcpyHostToDevice);
    cudaMemcpy(behind, values, sizeof values, cudaMemcpyHostToDevice);
  });
}
