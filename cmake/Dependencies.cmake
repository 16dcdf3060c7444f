# Everything is linked statically: with the shared libLLVM, starting up alone takes 30 ms.
find_package(Threads REQUIRED)

if(WIN32)
  # `tools/toolchains windows-libs` has headers and archives, and no packages for CMake.
  find_path(LLVM_INCLUDE_DIRS llvm/Support/Path.h REQUIRED)
  find_path(FMT_INCLUDE_DIR fmt/format.h REQUIRED)
  set(llvm_needs psapi shell32 ole32 uuid advapi32 ws2_32 ntdll)
else()
  file(GLOB llvm_prefixes /usr/lib/llvm-*)
  list(SORT llvm_prefixes COMPARE NATURAL)
  if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    list(REVERSE llvm_prefixes) # clang cannot read the JSON header of LLVM 14 as C++20
  endif()
  find_package(LLVM REQUIRED CONFIG HINTS ${llvm_prefixes})
  find_package(Boost 1.74 REQUIRED CONFIG)
  find_library(BOOST_FILESYSTEM_LIBRARY NAMES libboost_filesystem.a boost_filesystem REQUIRED)
  find_package(fmt 8 REQUIRED CONFIG)
  get_target_property(FMT_INCLUDE_DIR fmt::fmt-header-only INTERFACE_INCLUDE_DIRECTORIES)
endif()

# LLVM's own target would bring in Z3 and others as shared libraries, for parts that go unused here.
find_library(LLVM_SUPPORT_LIBRARY libLLVMSupport.a HINTS ${LLVM_LIBRARY_DIRS} REQUIRED)
find_library(LLVM_DEMANGLE_LIBRARY libLLVMDemangle.a HINTS ${LLVM_LIBRARY_DIRS} REQUIRED)
add_library(llvm_support INTERFACE)
target_include_directories(llvm_support SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_link_libraries(llvm_support INTERFACE ${LLVM_SUPPORT_LIBRARY} ${LLVM_DEMANGLE_LIBRARY} ${llvm_needs} Threads::Threads)
if(LLVM_ENABLE_TERMINFO)
  find_library(TERMINFO_LIBRARY NAMES libtinfo.a tinfo REQUIRED)
  target_link_libraries(llvm_support INTERFACE ${TERMINFO_LIBRARY})
endif()

# The toolkits compress device code with these two.
find_library(ZSTD_LIBRARY NAMES libzstd.a zstd REQUIRED)
find_library(LZ4_LIBRARY NAMES liblz4.a lz4 REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_path(LZ4_INCLUDE_DIR lz4.h REQUIRED)
add_library(decompressors INTERFACE)
target_include_directories(decompressors SYSTEM INTERFACE ${ZSTD_INCLUDE_DIR} ${LZ4_INCLUDE_DIR})
target_link_libraries(decompressors INTERFACE ${ZSTD_LIBRARY} ${LZ4_LIBRARY})

# toml++ is headers alone, so a cross build takes this machine's. The link keeps the other headers beside them from it.
find_path(TOML_INCLUDE_DIR toml++/toml.h NO_CMAKE_FIND_ROOT_PATH HINTS /usr/include REQUIRED)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/toml)
file(CREATE_LINK ${TOML_INCLUDE_DIR}/toml++ ${PROJECT_BINARY_DIR}/toml/toml++ SYMBOLIC)
add_library(toml INTERFACE)
target_include_directories(toml SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/toml)
