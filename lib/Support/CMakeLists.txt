add_layer(Support Formatting.cpp Pattern.cpp PhraseSet.cpp Text.cpp USES llvm_support)
target_include_directories(Support SYSTEM PUBLIC ${FMT_INCLUDE_DIR})
set_source_files_properties(Formatting.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
