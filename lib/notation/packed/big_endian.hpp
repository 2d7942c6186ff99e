// Numbers in binary formats, most significant byte first.
#pragma once

#include <cstddef>
#include <cstdint>

namespace matecore::detail {

template <class Number, class Byte>
constexpr Number read_big_endian(const Byte* bytes) noexcept {
    std::uint64_t number = 0;
    for (std::size_t index = 0; index < sizeof(Number); ++index)
        number = number << 8U | static_cast<std::uint8_t>(bytes[index]);
    return static_cast<Number>(number);
}

constexpr void write_big_endian(std::uint8_t* bytes, std::uint64_t number) noexcept {
    for (std::size_t index = 0; index < 8; ++index)
        bytes[index] = static_cast<std::uint8_t>(number >> (56 - 8 * index));
}

}  // namespace matecore::detail
