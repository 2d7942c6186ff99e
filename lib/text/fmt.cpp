// fmt's own functions, compiled once. As a header-only library it would compile them again in every unit.
#include <fmt/format-inl.h>

// fmt leaves these two to whoever compiles it.
FMT_BEGIN_NAMESPACE
namespace detail {
template auto thousands_sep_impl<char>(locale_ref) -> thousands_sep_result<char>;
template auto decimal_point_impl<char>(locale_ref) -> char;
}  // namespace detail
FMT_END_NAMESPACE
