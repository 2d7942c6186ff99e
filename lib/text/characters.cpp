#include "text/characters.hpp"

namespace matecore::detail {
namespace {

// Counts in whole strides and takes them off the text, always leaving a byte to look ahead to. The count is a
// byte, so that the compiler makes vector code of it.
template <std::size_t Stride>
std::uint64_t take_line_ends(std::string_view& text) noexcept {
    std::uint64_t total = 0;
    for (; text.size() > Stride; text.remove_prefix(Stride)) {
        const char* const bytes = text.data();
        std::uint8_t count = 0;
        for (std::size_t index = 0; index < Stride; ++index) {
            const int lone_return = int{bytes[index] == '\r'} & int{bytes[index + 1] != '\n'};
            count = static_cast<std::uint8_t>(count + (int{bytes[index] == '\n'} | lone_return));
        }
        total += count;
    }
    return total;
}

}  // namespace

std::uint64_t count_line_ends(std::string_view text) noexcept {
    std::uint64_t count = take_line_ends<240>(text);
    count += take_line_ends<32>(text);
    count += take_line_ends<1>(text);
    return count + (!text.empty() && is_line_end(text.front()) ? 1 : 0);
}

std::size_t count_columns(std::string_view text) noexcept {
    // A game may be one long line, and this loop becomes vector code.
    std::uint8_t bits = 0;
    for (const char byte : text) bits |= static_cast<std::uint8_t>(byte);
    if (bits < 0x80) return text.size();
    std::size_t count = 0;
    for (; !text.empty(); ++count) take_character(text);
    return count;
}

}  // namespace matecore::detail
