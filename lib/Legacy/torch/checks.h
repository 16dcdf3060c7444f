// File: checks.h
// The old names of PyTorch's checks.
// Supplies: AT_CHECK AT_WARN AT_INDEX_ERROR
#pragma GCC system_header
#ifndef AT_CHECK
#define AT_CHECK TORCH_CHECK
#endif
#ifndef AT_WARN
#define AT_WARN TORCH_WARN
#endif
#ifndef AT_INDEX_ERROR
#define AT_INDEX_ERROR(...) TORCH_CHECK_INDEX(false, __VA_ARGS__)
#endif
