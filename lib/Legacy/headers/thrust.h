// File: thrust.h
// Thrust's removed helpers. It follows <thrust/functional.h>.
// Supplies: thrust::unary_function thrust::binary_function thrust::identity thrust::unary_traits thrust::binary_traits
// Supplies: thrust::unary_negate thrust::binary_negate thrust::not1 thrust::not2 thrust::numeric_limits
// Supplies: thrust::optional thrust::nullopt_t thrust::in_place_t thrust::monostate thrust::make_optional
// Supplies: thrust::bad_optional_access thrust::void_t thrust::voider thrust::remove_cvref thrust::remove_cvref_t
// Supplies: thrust::conjunction thrust::conjunction_v thrust::conjunction_value thrust::conjunction_value_v
// Supplies: thrust::disjunction thrust::disjunction_v thrust::disjunction_value thrust::disjunction_value_v
// Supplies: thrust::negation thrust::negation_v thrust::negation_value thrust::negation_value_v
#if defined(THRUST_VERSION) && THRUST_VERSION >= 300000 && !defined(NVCC_PLUS_LEGACY_THRUST)
#define NVCC_PLUS_LEGACY_THRUST

#include <cuda/std/limits>
#include <cuda/std/optional>
#include <cuda/std/type_traits>
#include <cuda/std/variant>

THRUST_NAMESPACE_BEGIN

template <class Argument, class Result> struct unary_function {
  using argument_type = Argument;
  using result_type = Result;
};

template <class First, class Second, class Result> struct binary_function {
  using first_argument_type = First;
  using second_argument_type = Second;
  using result_type = Result;
};

template <class F> struct unary_traits : unary_function<typename F::argument_type, typename F::result_type> {
  using function_type = F;
  using param_type = const F &;
};

template <class F> struct binary_traits
    : binary_function<typename F::first_argument_type, typename F::second_argument_type, typename F::result_type> {
  using function_type = F;
  using param_type = const F &;
};

template <class T = void> struct identity : unary_function<T, T> {
  _CCCL_HOST_DEVICE constexpr const T &operator()(const T &value) const { return value; }
  _CCCL_HOST_DEVICE constexpr T &operator()(T &value) const { return value; }
  _CCCL_HOST_DEVICE constexpr T &&operator()(T &&value) const { return static_cast<T &&>(value); }
};

template <> struct identity<void> {
  using is_transparent = void;
  template <class T> _CCCL_HOST_DEVICE constexpr T &&operator()(T &&value) const { return static_cast<T &&>(value); }
};

template <class Predicate> struct unary_negate : unary_function<typename Predicate::argument_type, bool> {
  _CCCL_HOST_DEVICE explicit unary_negate(Predicate predicate) : pred(predicate) {}
  _CCCL_HOST_DEVICE bool operator()(const typename Predicate::argument_type &value) { return !pred(value); }
  Predicate pred;
};

template <class Predicate> struct binary_negate {
  using result_type = bool;
  _CCCL_HOST_DEVICE explicit binary_negate(Predicate predicate) : pred(predicate) {}
  template <class A, class B> _CCCL_HOST_DEVICE bool operator()(const A &a, const B &b) { return !pred(a, b); }
  Predicate pred;
};

template <class Predicate> _CCCL_HOST_DEVICE unary_negate<Predicate> not1(const Predicate &predicate) {
  return unary_negate<Predicate>(predicate);
}
template <class Predicate> _CCCL_HOST_DEVICE binary_negate<Predicate> not2(const Predicate &predicate) {
  return binary_negate<Predicate>(predicate);
}

using ::cuda::std::bad_optional_access, ::cuda::std::in_place, ::cuda::std::in_place_t, ::cuda::std::make_optional,
    ::cuda::std::monostate, ::cuda::std::nullopt, ::cuda::std::nullopt_t, ::cuda::std::optional;
using ::cuda::std::conjunction, ::cuda::std::conjunction_v, ::cuda::std::disjunction, ::cuda::std::disjunction_v,
    ::cuda::std::negation, ::cuda::std::negation_v;
using ::cuda::std::numeric_limits, ::cuda::std::remove_cvref, ::cuda::std::remove_cvref_t, ::cuda::std::void_t;

template <class...> struct voider { using type = void; };
template <bool... Values> constexpr bool conjunction_value_v = (Values && ...);
template <bool... Values> constexpr bool disjunction_value_v = (Values || ...);
template <bool Value> constexpr bool negation_value_v = !Value;
template <bool... Values> using conjunction_value = ::cuda::std::bool_constant<conjunction_value_v<Values...>>;
template <bool... Values> using disjunction_value = ::cuda::std::bool_constant<disjunction_value_v<Values...>>;
template <bool Value> using negation_value = ::cuda::std::bool_constant<!Value>;

THRUST_NAMESPACE_END
#endif
