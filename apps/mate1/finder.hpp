// Answers one record for mate1.
#pragma once

#include <matecore/input/players.hpp>
#include <matecore/mate/mate_in_one.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/report/diagram.hpp>
#include <matecore/report/puzzle_sheet.hpp>

#include "common/batch/batch.hpp"

#include <atomic>

namespace matecore::app {

struct FinderOptions {
    Batch& batch;
    std::optional<Notation> notation{};
    bool all = false;
    bool missed = false;
    bool explain = false;
    std::string player{};
    std::string html{};
};

class Finder {
public:
    explicit Finder(const FinderOptions& options);

    // Counts a printed mate as a success.
    void answer(const Record& record, Answers& answers) {
        if (filters_) note_filters(record, answers);
        const MoveList mates = mates_in_one(*record.position);
        if (record.game != nullptr) {
            if (!mates.empty()) answer_game(record, mates, answers);
        } else if (mates.empty() && bare_ && record.format != InputFormat::grid) {
            answers.text += "none\n";
        } else {
            answer_position(record, mates, answers);
        }
    }

    // Says so if no game had the player that was asked for.
    void report_missing_player() const;

    [[nodiscard]] const PuzzleSheet& sheet() const { return sheet_; }

private:
    void note_filters(const Record& record, Answers& answers);
    void answer_position(const Record& record, MoveList mates, Answers& answers);
    void answer_game(const Record& record, const MoveList& mates, Answers& answers);
    void finish(const Record& record, const MoveList& mates, Answers& answers);

    const FinderOptions& options_;
    bool bare_;     // a position's answer is all of its line
    bool filters_;  // --player
    TerminalStyle style_;
    PlayerSearch players_;
    std::atomic<bool> player_seen_ = false;
    std::atomic<bool> game_seen_ = false;
    PuzzleSheet sheet_;
};

}  // namespace matecore::app
