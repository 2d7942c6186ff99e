// Checks what is claimed of a problem or a puzzle, and a solver's single move.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/mate/solve.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace matecore {

/// How a claim stands up. Where several faults apply to one move, it is the first in this list.
enum class ClaimVerdict : std::uint8_t {
    sound,         ///< All that is claimed is proved.
    illegal_move,  ///< A move is not legal.
    not_mate,      ///< The line does not end with the right side mated.
    wrong,         ///< There is no mate in so few moves, or there are fewer solutions than intended.
    too_long,      ///< There is a shorter mate.
    wrong_key,     ///< A move that is named does not solve, though another does.
    several_keys,  ///< The problem is cooked: there are more solutions than intended.
    dual,          ///< Another move mates as quickly at a later turn of the line, which is not the last.
    wrong_theme,   ///< The `mateInN` theme gives another length. `mateIn5` means five or more.
    no_set_play,   ///< Set play is claimed, and there is none.
    undecided,     ///< The search proved too little.
};

/// "sound", "too long" and so on.
[[nodiscard]] MATECORE_API std::string_view name(ClaimVerdict verdict) noexcept;

/// A verdict, and what it rests on. fault_text() puts it in words.
struct Judgement {
    ClaimVerdict verdict = ClaimVerdict::undecided;  ///< The first fault, if there is one.
    MateSolution solution{};  ///< Of the problem. From judge_move(), of the position after the move.
    std::size_t ply = 0;      ///< The index in Claim::line of the move at fault.
    MateSolution instead{};   ///< If `ply` is not 0, what can be forced in place of that move.
    /// From judge_move(): the refutation of a wrong move, or the best reply to a right one. It is
    /// Move::null() if the game is over, and after a wrong move in a helpmate, which fails whatever the
    /// reply.
    Move reply = Move::null();
};

/// Solves the problem with these options, and checks all that is claimed. Every key is looked for, whatever
/// MateOptions::keys is; KeySearch::any is tried first, and its answer stands if time then runs out.
///
/// A line is held to Lichess's rules: each of the attacker's moves but the last must be the only quickest.
/// Several longest defences are no fault. Fails only as solve_problem() does.
[[nodiscard]] MATECORE_API Result<Judgement> judge_claim(const Position& position, const Claim& claim,
                                                         const MateOptions& options = {});

/// Is this move right, and what is the reply? A right move solves in the stipulated length, whether or not
/// another does too; a defence is right if it holds out that long. The verdict is `sound`, `wrong_key`,
/// `illegal_move` or `undecided`. The move may hold any value. MateOptions::max_length is not used.
[[nodiscard]] MATECORE_API Result<Judgement> judge_move(const Position& position,
                                                        const Stipulation& stipulation, Move move,
                                                        const MateOptions& options = {});

}  // namespace matecore
