// A judge's verdict in words.
#include <matecore/report/solution_text.hpp>

#include "report/wording.hpp"
#include "rules/wording.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace matecore {
namespace {

// The fault of a line's move.
std::string move_fault_text(const Position& start, const Claim& claim, const Judgement& judgement) {
    using enum ClaimVerdict;
    const std::span<const Move> line = *claim.line;
    const std::size_t ply = judgement.ply;
    Position position = start;
    for (const Move move : line.first(ply)) position = position.after(move);
    const auto number =
        static_cast<std::int64_t>(1 + (ply + (start.side_to_move() == Color::black ? 1 : 0)) / 2);
    if (judgement.verdict == illegal_move) {
        return fmt::format("{}'s move {}, {}, is not legal", detail::side_name(position.side_to_move()),
                           number,
                           in_quotes(ply < line.size() ? to_uci(position, line[ply]) : claim.illegal_word));
    }
    if (line.empty()) return "there is no move";

    const std::string move =
        move_number_text(number, position.side_to_move()) + ' ' + to_san(position, line[ply]);
    const std::size_t length = (line.size() - ply + (claim.stipulation.genre == Genre::selfmate ? 0 : 1)) / 2;
    const MateSolution& found = ply == 0 ? judgement.solution : judgement.instead;
    MoveList others = found.keys;
    erase_if(others, [&](Move key) { return judgement.verdict != too_long && key == line[ply]; });
    const std::string keys = detail::san_alternatives(position, others);
    switch (judgement.verdict) {
    case not_mate:
        if (!position.after(line.back()).is_checkmate()) return "the last move, " + move + ", is not mate";
        return move + (claim.stipulation.is_forced_mate() ? " mates the solver" : " mates the wrong side");
    case wrong: return fmt::format("neither {} nor any other move forces mate in {}", move, length);
    case too_long:
        return fmt::format("the line takes {} moves from {}, but {} mates in {}", length, move, keys,
                           found.length);
    case wrong_key: return fmt::format("{} does not force mate in {}, but {} does", move, length, keys);
    case several_keys:
    case dual: return fmt::format("{} mates as quickly as {}", keys, move);
    default: return "the search was stopped at " + move;
    }
}

std::string theme_fault_text(const Claim& claim) {
    std::string_view rest = claim.themes;
    std::string_view theme = detail::take_word(rest);
    while (!rest.empty() && (!theme.starts_with("mateIn") || theme == claim.length_theme()))
        theme = detail::take_word(rest);
    return fmt::format("the theme is {}, expected {}", in_quotes(theme), claim.length_theme());
}

// Whether the claim is no more than a puzzle's line, so that any fault is that of a move.
bool is_only_a_line(const Claim& claim) {
    return claim.line && claim.stipulation == Claim::of_line(*claim.line).stipulation;
}

}  // namespace

std::string fault_text(const Position& position, const Claim& claim, const Judgement& judgement) {
    using enum ClaimVerdict;
    const ClaimVerdict verdict = judgement.verdict;
    if (verdict == sound) return {};
    if (verdict == wrong_theme) return theme_fault_text(claim);
    if (verdict == no_set_play) return "nothing solves if the other side begins";
    if (verdict == illegal_move || verdict == not_mate || judgement.ply > 0 || is_only_a_line(claim))
        return move_fault_text(position, claim, judgement);
    const MateSolution& found = judgement.solution;
    const std::string count = found.every_solution ? ", with " + counted(found.solutions, "solution") : "";
    return "the answer is " + answer_text(position, found) + count;
}

}  // namespace matecore
