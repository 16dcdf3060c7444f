// File: iterators.cuh
// CUB's removed iterators. They stand apart, since Thrust includes CUB's headers before its own are complete.
// Supplies: cub::CountingInputIterator cub::ConstantInputIterator cub::TransformInputIterator
// Supplies: cub::DiscardOutputIterator
#include <cub/util_type.cuh>
#if CUB_VERSION >= 300000 && !defined(NVCC_PLUS_LEGACY_ITERATORS)
#define NVCC_PLUS_LEGACY_ITERATORS

#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/iterator_adaptor.h>
#include <thrust/iterator/transform_iterator.h>

namespace nvcc_plus {
using THRUST_NS_QUALIFIER::use_default;

/// Thrust's iterators choose the type of a distance themselves, and CUB's were told it.
template <class Base, class Offset> struct WithOffset
    : THRUST_NS_QUALIFIER::iterator_adaptor<WithOffset<Base, Offset>, Base, use_default, use_default, use_default,
                                            use_default, Offset> {
  template <class... Arguments> _CCCL_HOST_DEVICE WithOffset(Arguments... arguments)
      : WithOffset::iterator_adaptor(Base(arguments...)) {}
};
template <class Base, class Offset> using Measured =
    ::cuda::std::conditional_t<::cuda::std::is_same_v<typename Base::difference_type, Offset>, Base,
                               WithOffset<Base, Offset>>;
} // namespace nvcc_plus

CUB_NAMESPACE_BEGIN

template <class T, class Offset = ptrdiff_t> using CountingInputIterator =
    THRUST_NS_QUALIFIER::counting_iterator<T, nvcc_plus::use_default, nvcc_plus::use_default, Offset>;
template <class T, class Offset = ptrdiff_t> using ConstantInputIterator =
    nvcc_plus::Measured<THRUST_NS_QUALIFIER::constant_iterator<T>, Offset>;
template <class Offset = ptrdiff_t> using DiscardOutputIterator =
    nvcc_plus::Measured<THRUST_NS_QUALIFIER::discard_iterator<>, Offset>;
template <class T, class Conversion, class Input, class Offset = ptrdiff_t> using TransformInputIterator =
    nvcc_plus::Measured<THRUST_NS_QUALIFIER::transform_iterator<Conversion, Input, T, T>, Offset>;

CUB_NAMESPACE_END
#endif
