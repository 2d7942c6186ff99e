// The moves of an engine's position, ranked by what is proved of each.
#pragma once

#include <matecore/mate/mate_engine.hpp>

#include "mate/direct/replay.hpp"

#include <memory>
#include <vector>

namespace matecore::detail {

struct Candidate {
    Move move;
    Position after;
    EngineLine line;
    std::shared_ptr<const Replay> proof{};  // of a win or a loss, unless it is from the tables
    EndingValue by_tables{};                // what it is worth if there are no draws by rule

    [[nodiscard]] EndingVerdict verdict() const noexcept { return line.value.verdict; }
    // Each takes the mate only if it is the first, or shorter. A loss's line starts with the opponent's move.
    void learn_win(ProvedMate mate);
    void learn_loss(ProvedMate mate);
};

class Candidates {
public:
    // Finds all that takes no search: the moves that end the game, and those that allow mate in one.
    Candidates(const Position& position, const MoveList& moves, const DrawRules& rules);

    // Takes the wins and losses that an earlier proof has, and that no draw spoils now.
    void recall(const std::shared_ptr<const Replay>& proof);
    // Takes the value of each move that no draw can change, without its play. The others it only sorts.
    void look_up(const EndingSolution& ending);

    [[nodiscard]] Candidate& of(Move move);
    // Best first. The pointers are valid for as long as this is.
    [[nodiscard]] std::vector<Candidate*> ranked();

private:
    const Position& position_;
    const DrawRules& rules_;
    std::vector<Candidate> candidates_;  // among equals, the first is played
};

}  // namespace matecore::detail
