add_layer(Support Files.cpp Pattern.cpp Text.cpp USES llvm_support fmt::fmt-header-only)
