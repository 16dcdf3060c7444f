# rattler-build build --recipe packaging/conda
package:
  name: nvcc-plus
  version: 0.1.0

source:
  path: ../..

build:
  script:
    - cmake -S . -B build-conda -G Ninja -DCMAKE_INSTALL_PREFIX=$PREFIX -DCMAKE_PREFIX_PATH=$PREFIX -DNVCC_PLUS_STATIC=OFF
    - cmake --build build-conda --parallel $CPU_COUNT
    - cmake --install build-conda --strip

requirements:
  build:
    - ${{ compiler('c') }}
    - ${{ compiler('cxx') }}
    - cmake
    - ninja
  host:
    - llvmdev
    - libboost-devel
    - fmt
    - tomlplusplus
    - zlib
    - zstd
    - lz4-c
  ignore_run_exports: # these are linked statically, or are headers alone
    from_package: [llvmdev, libboost-devel, fmt, tomlplusplus]

tests:
  - script:
      - nvcc-plus --plus-version
      - nvcc-plus explain NV0101

about:
  license: MIT
  license_file: LICENSE
  summary: A drop-in nvcc that repairs toolchain failures and explains the rest
