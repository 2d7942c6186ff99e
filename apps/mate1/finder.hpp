// Answers one record for mate1.
#pragma once

#include <matecore/mate/mate_in_one.hpp>
#include <matecore/report/diagram.hpp>

#include "common/puzzles/games.hpp"
#include "common/puzzles/puzzles.hpp"

namespace matecore::app {

struct FinderOptions {
    std::optional<Notation> notation;
    bool all = false;
    bool explain = false;
};

class Finder {
public:
    Finder(const FinderOptions& options, const Batch& batch, GameScan& games, Puzzles& puzzles);

    void answer(const Record& record, Answers& answers) const {
        if (record.game != nullptr) {
            if (const std::optional<GameMate> mate = games_.find(record, answers))
                answer_game(record, *mate, answers);
            return;
        }
        if (record.stipulation && !batch_.require_directmate(record, answers)) return;
        const MoveList mates = record.format == InputFormat::grid
                                   ? mates_ignoring_en_passant(*record.position)
                                   : mates_in_one(*record.position);
        if (mates.empty() && is_plain_) {
            answers.text += "none\n";
        } else {
            answer_position(record, mates, answers);
        }
    }

private:
    void answer_position(const Record& record, const MoveList& mates, Answers& answers) const;
    void answer_game(const Record& record, const GameMate& mate, Answers& answers) const;
    void explain(const Position& position, const MoveList& mates, Answers& answers) const;

    const FinderOptions& options_;
    const Batch& batch_;
    GameScan& games_;
    Puzzles& puzzles_;
    bool is_plain_;  // no option adds to a position's answer
    TerminalStyle style_;
    MateOptions search_{.max_length = 1};
};

}  // namespace matecore::app
