add_layer(Toolchain
  Cache.cpp Checkout.cpp CmakeFolder.cpp DataFolder.cpp Distribution.cpp Gpus.cpp HeaderSearch.cpp HostCompiler.cpp
  HostSearch.cpp InstalledHeaders.cpp LibrarySearch.cpp Pin.cpp Programs.cpp Reentry.cpp Toolchain.cpp Toolkit.cpp
  ToolkitSearch.cpp VisualStudio.cpp
  USES Knowledge Options Parse)
