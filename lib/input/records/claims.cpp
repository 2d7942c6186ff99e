// What a record says about its own solution.
#include <matecore/input/records.hpp>

#include <matecore/notation/move_text.hpp>

#include "text/words.hpp"

namespace matecore {

Result<std::optional<int>> Record::claimed_mate() const {
    if (stipulation && stipulation->genre == Genre::directmate) return std::optional(stipulation->length);
    if (epd != nullptr) return epd->claimed_mate();
    bool is_mate = false;
    for (std::string_view rest = themes, theme; !(theme = detail::take_word(rest)).empty();) {
        is_mate = is_mate || theme == "mate" || theme.starts_with("mateIn");
    }
    // The themes may have been cut from the table, so a solution that ends in mate is a claim too.
    std::optional<Position> reached = position != nullptr ? std::optional(*position) : std::nullopt;
    int plies = 0;
    for (std::string_view rest = solution, word; !(word = detail::take_word(rest)).empty(); ++plies) {
        if (!reached) continue;
        const Result<Move> move = parse_uci(*reached, word);
        reached = move ? std::optional(reached->after(*move)) : std::nullopt;
    }
    is_mate = is_mate || (reached && reached->is_checkmate() && plies % 2 == 1);
    return is_mate && plies > 0 ? std::optional((plies + 1) / 2) : std::nullopt;
}

Result<MoveList> Record::claimed_keys() const {
    if (const EpdOperation* const best = epd != nullptr ? epd->find("bm") : nullptr)
        return best->moves(*position);
    std::string_view rest = solution;
    if (rest.empty()) return MoveList();
    return EpdOperation{"Moves", {std::string(detail::take_word(rest))}}.moves(*position);
}

}  // namespace matecore
