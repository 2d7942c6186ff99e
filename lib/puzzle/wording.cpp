#include "puzzle/wording.hpp"

#include "text/words.hpp"

#include <fmt/format.h>

namespace matecore::detail {

std::string task_name(const MateSolution& solution) {
    const Stipulation found = solution.found();
    std::string_view goal = found.genre == Genre::helpmate   ? "helpmate"
                            : found.genre == Genre::selfmate ? "selfmate"
                                                             : "mate";
    if (found.defender_starts) goal = found.genre == Genre::selfmate ? "made to mate" : "mated";
    const std::string sign = to_string(found);
    return fmt::format("{} {} {}", goal, solution.shortest ? "in" : "within",
                       sign.substr(sign.find_last_of("#-") + 1));
}

Color viewpoint_of(const Puzzle& puzzle) {
    const Stipulation& asked = puzzle.solution.stipulation;
    const Color mover = puzzle.position.side_to_move();
    return asked.genre == Genre::helpmate && asked.start == HelpStart::mated_side ? opponent(mover) : mover;
}

std::optional<Move> last_move_of(const Puzzle& puzzle) {
    if (!puzzle.origin.previous) return std::nullopt;
    for (const Move move : puzzle.origin.previous->legal_moves()) {
        if (puzzle.origin.previous->after(move) == puzzle.position) return move;
    }
    return std::nullopt;
}

std::optional<Move> played_move_of(const Puzzle& puzzle) {
    const std::optional<Move> played = puzzle.origin.played;
    return played && puzzle.position.is_legal(*played) ? played : std::nullopt;
}

std::string web_address(std::string_view text) {
    // GameTags cuts a longer text short, which would leave a wrong address.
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
