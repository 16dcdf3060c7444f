# The host's linkers.
- code: NV0411
  speaker: compiler
  texts: ["cannot find -l{name}:", "cannot find -l{name}"]
  clues: ["when searching for -l{name}"]
  headline: "the linker does not take the library `{name}`"
  probably: "the file that it finds is for another processor"
  check: "`file` shows that for the one that the linker skips"
  help: ["build or install it for this processor, and name that folder with `-L`"]
  source: "GNU ld"
- code: NV0411
  speaker: anyone
  texts: ["treating as linker script", "invalid ELF header", "file too short"]
  headline: "a library's file is no library"
  probably: "it is a pointer of Git LFS, a link that was unpacked as text, or a broken download"
  check: "`file` shows what it is"
  help: ["run `git lfs install` and `git lfs pull`; or fetch or build that file again, on this system"]
  source: "GNU ld and the GNU loader"
- code: NV0411
  speaker: anyone
  texts: ["DSO missing from command line"]
  headline: "the link needs a library that only another library names"
  help: ["link the one that the message names with `-l`, after the objects"]
  source: "GNU ld"
- code: NV0411
  speaker: anyone
  texts:
    - "skipping incompatible"
    - "file in wrong format"
    - "file format not recognized"
    - "conflicts with target machine type"
    - "is incompatible with elf"
  headline: "a file of the link is for another processor, or is no object"
  help: ["name the library folder for this processor, such as the toolkit's `lib64`; delete objects that came with the project or from another machine"]
  source: "GNU ld; MSVC's error LNK1112"
- code: NV0411
  speaker: anyone
  texts: ["relocation truncated to fit", "relocation R_X86_64_PC32 out of range"]
  headline: "the program's code and data exceed 2 GiB"
  help: ["compile for fewer architectures, or with `-Xfatbin -compress-all`; or link CUDA's libraries as shared ones"]
  source: "GNU ld and lld"
- code: NV0411
  speaker: compiler
  texts: ["mismatch detected for 'RuntimeLibrary'", "mismatch detected for '_ITERATOR_DEBUG_LEVEL'"]
  headline: "the objects were built for different C runtimes"
  help: ["give all of them one of `/MD`, `/MT`, `/MDd` and `/MTd`, and nvcc the same behind `-Xcompiler`; do not mix Debug and Release"]
  source: "MSVC's error LNK2038"
- code: NV0411
  speaker: compiler
  last: true
  texts: ["multiple definition of", "already defined in"]
  help:
    - "if a header defines it, declare it `inline`, or `extern` with one definition; old C code needs `-fcommon` from gcc 10 on"
    - "if not, see whether the link has one file twice, and delete the objects of an earlier build"
  source: "GNU ld; MSVC's error LNK2005"
- code: NV0405
  speaker: anyone
  texts: ["libcudart_static.a{}is referenced by DSO"]
  headline: "a shared library needs the CUDA runtime, and the program links only the static one"
  help: ["link the shared one: `-cudart shared`, or in CMake `-DCMAKE_CUDA_RUNTIME_LIBRARY=Shared`, or for FindCUDA `-DCUDA_USE_STATIC_CUDA_RUNTIME=OFF`"]
  source: "GNU ld"
- code: NV0411
  last: true
  texts: ["Undefined symbols for architecture"]
  help: ["link the libraries that define them, built for that processor and with the same C++ library"]
  source: "Apple's ld"
- code: NV0409
  speaker: compiler
  texts: ["with 'C' linkage", "linkage specification is incompatible", "linkage specification contradicts"]
  headline: "this is declared both with and without `extern \"C\"`"
  help: ["make its declarations agree, and include no C++ header inside an `extern \"C\"` block"]
  source: "gcc, nvcc and MSVC"
- code: NV0411
  speaker: anyone
  texts: ["cannot open output file {}: Is a directory"]
  headline: "the program would get the name of a folder"
  help: ["build in a folder of its own, apart from the sources, or give the program another name"]
  source: "GNU ld"
- code: NV0735
  speaker: anyone
  texts: ["cannot open output file {}: No such file", "can't create {}: No such file"]
  headline: "the folder for the output does not exist"
  help: ["make it with `mkdir -p`, and build again"]
  source: "GNU ld and as"
