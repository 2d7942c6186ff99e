#include "puzzle/details.hpp"

#include <matecore/notation/move_text.hpp>

#include "report/wording.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace matecore::detail {

std::optional<Move> last_move_of(const Puzzle& puzzle) {
    if (!puzzle.previous) return std::nullopt;
    for (const Move move : puzzle.previous->legal_moves()) {
        if (puzzle.previous->after(move) == puzzle.position) return move;
    }
    return std::nullopt;
}

std::string web_address(std::string_view text) {
    // GameLabels cuts a longer text short, which would leave a wrong address.
    constexpr std::size_t max_bytes = 999;
    const std::string_view word = take_word(text);
    const std::string_view scheme = word.substr(0, word.find("://"));
    if (!equals_ignoring_case(scheme, "http") && !equals_ignoring_case(scheme, "https")) return {};
    if (word.size() <= scheme.size() + 3 || word.size() > max_bytes) return {};

    std::string address;
    for (const char byte : word) {
        if (is_letter(byte) || is_digit(byte) ||
            std::string_view("-._~:/?#[]@!$&()*+=%").find(byte) != std::string_view::npos) {
            address += byte;
        } else {
            address += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
        }
    }
    return address;
}

}  // namespace matecore::detail
