// The Windows API, and the UTF-16 that it speaks.
#pragma once

#if defined(_WIN32)

#include <string>
#include <string_view>

// Without this, windows.h defines min and max as macros.
#if !defined(NOMINMAX)
#define NOMINMAX
#endif
#include <windows.h>

namespace matecore::detail {

// Text that is not UTF-8 is taken to be in the system's code page, as main()'s arguments are.
std::wstring to_wide(std::string_view text);

std::string from_wide(std::wstring_view text);

}  // namespace matecore::detail

#endif
