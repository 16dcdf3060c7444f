add_layer(Support Files.cpp Formatting.cpp Pattern.cpp Text.cpp USES llvm_support)
target_include_directories(Support SYSTEM PUBLIC $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)
set_source_files_properties(Formatting.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
