// SIMD search in text, sixteen bytes at a time. A test is a generic lambda made of ==, <, && and ||, so that
// it compiles for one byte and for a vector of them.
#pragma once

#include "platform/cpu.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace matecore::detail {

inline constexpr std::size_t window_bytes = 16;

// Bit n tells whether test(byte n, byte n + 1) holds. Reads 17 bytes. Bytes outside ASCII are negative.
template <class Test>
MATECORE_INLINE unsigned window_matches(const char* bytes, Test test) noexcept {
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    using Window [[gnu::vector_size(window_bytes)]] = signed char;
    Window here;
    Window next;
    std::memcpy(&here, bytes, window_bytes);
    std::memcpy(&next, bytes + 1, window_bytes);
#if defined(__SSE2__)
    return static_cast<unsigned>(_mm_movemask_epi8(reinterpret_cast<__m128i>(test(here, next))));
#else
    // The multiplication gathers the top bit of each byte in the top byte.
    const auto gathered = [](std::uint64_t half) {
        return (half & 0x8080808080808080) * 0x0002040810204081 >> 56U;
    };
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(test(here, next));
    return static_cast<unsigned>(gathered(halves[0]) | gathered(halves[1]) << 8U);
#endif
#else
    unsigned found = 0;
    for (std::size_t index = 0; index < window_bytes; ++index) {
        if (test(static_cast<signed char>(bytes[index]), static_cast<signed char>(bytes[index + 1])))
            found |= 1U << index;
    }
    return found;
#endif
}

// The same for several windows in a row.
template <std::size_t Bytes, class Test>
MATECORE_INLINE std::uint64_t matches(const char* bytes, Test test) noexcept {
    std::uint64_t found = 0;
    for (std::size_t index = 0; index < Bytes; index += window_bytes) {
        found |= std::uint64_t{window_matches(bytes + index, test)} << index;
    }
    return found;
}

// The last bytes of a text followed by spaces, so that matches<Bytes>() can read there too.
template <std::size_t Bytes>
class PaddedTail {
public:
    // More than `Bytes` readable bytes that start with those of `rest`.
    MATECORE_INLINE const char* readable(std::string_view rest) noexcept {
        if (rest.size() > Bytes) [[likely]] {
            return rest.data();
        }
        bytes_.fill(' ');
        rest.copy(bytes_.data(), Bytes);
        return bytes_.data();
    }

private:
    std::array<char, Bytes + 1> bytes_;
};

// The first offset from `from` on at which a test holds, or the size of the text. A test that holds for a
// space may give a greater offset.
template <std::size_t Stride = window_bytes, class Test>
MATECORE_INLINE std::size_t find_first(std::string_view text, std::size_t from, Test test) noexcept {
    PaddedTail<Stride> tail;
    for (; from < text.size(); from += Stride) {
        const std::uint64_t found =
            matches<Stride>(tail.readable({text.data() + from, text.size() - from}), test);
        if (found != 0) return from + static_cast<unsigned>(std::countr_zero(found));
    }
    return text.size();
}

template <class Byte>
MATECORE_INLINE auto is_brace(Byte byte) noexcept {
    return byte == '{' || byte == '}';
}

}  // namespace matecore::detail
