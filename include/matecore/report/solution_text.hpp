// Mates, solutions and verdicts in words.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/mate/endings.hpp>
#include <matecore/mate/judge.hpp>
#include <matecore/mate/solve.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/report/diagram.hpp>
#include <matecore/rules/position.hpp>

#include <string>

namespace matecore {

/// For each of `mates`, in order: the move in SAN, the board after it, and the facts of explain_check() in
/// words. Every line ends in a newline. The moves must be legal checks; one that does not mate, such as one
/// of mates_but_for_en_passant(), is shown with its replies.
///
/// An empty list stands for every mate in one. If there is none, the text gives each check with a reply to
/// it.
[[nodiscard]] MATECORE_API std::string explain_mates(const Position& position, const MoveList& mates = {},
                                                     TerminalStyle style = TerminalStyle::ascii);

/// An answer in one line, without its end: "#3 d5f6 g4h6", "h#2 b8a8 ..." if there may be more keys, "mate
/// within 12 e2e4", "none within 5" or "unknown beyond s#3". What KeySearch::any was `asked` for is worded as
/// a bound, even if it happens to be the shortest.
[[nodiscard]] MATECORE_API std::string answer_text(const Position& position, const MateSolution& solution,
                                                   Notation notation = Notation::san,
                                                   KeySearch asked = KeySearch::every);

/// "#7" for a win, "#-6" for a loss, "draw" or "unknown".
[[nodiscard]] MATECORE_API std::string to_string(EndingValue value);

/// An ending's value and its keys in one line, without its end: "#7 b7a5 b7c5", "draw e7e5", "checkmate",
/// "stalemate" or "unknown".
[[nodiscard]] MATECORE_API std::string answer_text(const Position& position, const EndingSolution& solution,
                                                   Notation notation = Notation::san);

/// The set play and the tree, whichever were worked out, as indented lines of SAN numbered from 1. Each key
/// has its threat or zugzwang, the defences grouped by their answer, and duals; the tries follow.
///
///     1. Ra6! zugzwang
///         1... bxa6 2. b7#
///         1... Bc7, Bd6, Be5, Bf4, Bg3, Bh2 2. Rxa7#
///
/// A helpmate has a line for each solution, numbered from the side that is mated.
[[nodiscard]] MATECORE_API std::string solution_text(const Position& position, const MateSolution& solution);

/// The fault that judge_claim() has found, such as "Qe3+ mates as quickly as 2. Qd2+". Empty if there is
/// none.
[[nodiscard]] MATECORE_API std::string fault_text(const Position& position, const Claim& claim,
                                                  const Judgement& judgement);

}  // namespace matecore
