// What a record says about its own solution.
#include <matecore/input/records.hpp>

#include <matecore/notation/move_text.hpp>

#include "notation/uci.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>

namespace matecore {
namespace {

// A puzzle's solution is a claim if its themes say "mate". They may have been cut from the table, so it is
// one too if it ends in mate.
std::optional<Stipulation> stipulation_of_puzzle(const Record& record) {
    bool is_mate = false;
    for (std::string_view rest = record.themes, theme; !(theme = detail::take_word(rest)).empty();)
        is_mate = is_mate || theme == "mate" || theme.starts_with("mateIn");
    int plies = 0;
    for (std::string_view rest = record.solution; !detail::take_move_word(rest).empty();) ++plies;

    if (!is_mate && plies % 2 == 1 && record.position != nullptr) {
        Position reached = *record.position;
        const std::vector<Move> line = parse_line(reached, record.solution).value_or({});
        for (const Move move : line) reached = reached.after(move);
        is_mate = !line.empty() && reached.is_checkmate();
    }
    return is_mate && plies > 0 ? std::optional(Stipulation{.length = (plies + 1) / 2}) : std::nullopt;
}

}  // namespace

Result<std::optional<Stipulation>> Record::claimed_stipulation() const {
    if (stipulation) return stipulation;
    const Result<std::optional<int>> length = epd != nullptr ? epd->claimed_mate() : std::optional<int>();
    if (!length) return length.error();
    if (!*length) return suggested_length > 0 ? std::nullopt : stipulation_of_puzzle(*this);
    return std::optional(
        Stipulation{.length = std::abs(std::max(**length, -INT_MAX)), .defender_starts = **length < 0});
}

Result<std::optional<Claim>> Record::claim() const {
    const Result<std::optional<Stipulation>> asked = claimed_stipulation();
    if (!asked) return asked.error();
    if (!*asked && suggested_length == 0) return std::optional<Claim>();

    Claim claim{.stipulation = asked->value_or(Stipulation{.length = suggested_length}),
                .themes = std::string(themes)};
    if (const EpdOperation* const best = epd != nullptr ? epd->find("bm") : nullptr) {
        const Result<MoveList> keys = best->moves(*position);
        if (!keys) return keys.error();
        claim.keys = *keys;
    }
    if (!solution.empty()) {
        // An illegal move is for the judge to report, so the line is kept up to it.
        Result<std::vector<Move>> moves = parse_line(*position, solution);
        if (!moves) {
            claim.illegal_word = detail::first_word(solution.substr(moves.error().offset()), ",;]'\"");
            moves = parse_line(*position, solution.substr(0, moves.error().offset()));
        }
        claim.line = *std::move(moves);
        if (!claim.line->empty() && !claim.keys.contains(claim.line->front()))
            claim.keys.push_back(claim.line->front());
        // A composer's solution shows one variation of many, or only the key.
        if (stipulation && claim.illegal_word.empty()) claim.line.reset();
    }
    return std::optional(std::move(claim));
}

}  // namespace matecore
