// The library's errors as exceptions. Each call needs the GIL.
#pragma once

#include <matecore/core/result.hpp>

#include "convert/cache.hpp"

#include <string>

namespace matecore::python {

// Raises matecore.Error.
[[noreturn]] void refuse(const Error& error);
// Raises matecore.Error: "found 'e9', expected WANTED".
[[noreturn]] void refuse_value(nb::handle argument, const std::string& wanted);
// Raises TypeError: "expected WANTED, not float".
[[noreturn]] void refuse_type(nb::handle argument, const std::string& wanted);

template <class T>
T value_of(Result<T>&& result) {
    if (!result) refuse(result.error());
    return *std::move(result);
}

}  // namespace matecore::python
