// The x86 vector instructions, for functions marked MATECORE_AVX2 or MATECORE_AVX512.
#pragma once

#include "platform/cpu.hpp"

#if MATECORE_X86_KERNELS
// g++ 12 warns about the deliberately undefined values in its own AVX-512 header.
#pragma GCC diagnostic push
#if !defined(__clang__)
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <immintrin.h>
#pragma GCC diagnostic pop
#endif
