// Mates in one, explained in words.
#pragma once

#include <matecore/core/export.hpp>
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

}  // namespace matecore
