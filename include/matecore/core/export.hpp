// Attributes. MATECORE_API marks what a shared libmatecore exports; everything else is hidden.
#pragma once

#if (defined(_MSVC_LANG) ? _MSVC_LANG : __cplusplus) < 202002L
#error "matecore needs C++20: compile with -std=c++20 or /std:c++20"
// A missing file is the only error that stops the compiler before hundreds more.
#include <matecore_needs_a_newer_standard>
#endif

// The build defines MATECORE_SHARED for a shared library and its users, and MATECORE_BUILDING for the
// library.
#if !defined(MATECORE_SHARED)
#define MATECORE_API
#elif !defined(_WIN32)
#define MATECORE_API __attribute__((visibility("default")))
#elif defined(MATECORE_BUILDING)
#define MATECORE_API __declspec(dllexport)
#else
#define MATECORE_API __declspec(dllimport)
#endif

// For the helpers of inner loops, which at -O2 a compiler would call out of line in a large program.
#if defined(__GNUC__)
#define MATECORE_ALWAYS_INLINE [[gnu::always_inline]] inline
#else
#define MATECORE_ALWAYS_INLINE inline
#endif
