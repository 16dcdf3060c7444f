// File: renamed.h
// Names that other libraries have too, so this is included only in a file that has failed without it.
// Supplies: CHECK_EQ CHECK_NE CHECK_LE CHECK_LT CHECK_GE CHECK_GT CHECK_NOTNULL
// Supplies: DCHECK_EQ DCHECK_NE DCHECK_LE DCHECK_LT DCHECK_GE DCHECK_GT DCHECK_NOTNULL
// Supplies: c10::guts::to_string c10::guts::make_unique c10::guts::conjunction c10::guts::disjunction c10::variant
#pragma once
#pragma GCC system_header

#include <c10/util/Logging.h>

#include <memory>
#include <string>
#include <variant>

#ifndef CHECK_EQ
#define CHECK_EQ TORCH_CHECK_EQ
#define CHECK_NE TORCH_CHECK_NE
#define CHECK_LE TORCH_CHECK_LE
#define CHECK_LT TORCH_CHECK_LT
#define CHECK_GE TORCH_CHECK_GE
#define CHECK_GT TORCH_CHECK_GT
#define CHECK_NOTNULL TORCH_CHECK_NOTNULL
#define DCHECK_EQ TORCH_DCHECK_EQ
#define DCHECK_NE TORCH_DCHECK_NE
#define DCHECK_LE TORCH_DCHECK_LE
#define DCHECK_LT TORCH_DCHECK_LT
#define DCHECK_GE TORCH_DCHECK_GE
#define DCHECK_GT TORCH_DCHECK_GT
#define DCHECK_NOTNULL TORCH_DCHECK_NOTNULL
#endif

// Through a using directive, so that a PyTorch that still has one of them keeps its own.
namespace nvcc_plus_guts {
using std::conjunction;
using std::disjunction;
using std::make_unique;
using std::to_string;
} // namespace nvcc_plus_guts
namespace nvcc_plus_c10 {
using std::variant;
}
namespace c10 {
using namespace nvcc_plus_c10;
namespace guts {
using namespace nvcc_plus_guts;
}
} // namespace c10
