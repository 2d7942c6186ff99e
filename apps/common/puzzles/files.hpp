// The files that puzzles are written to: a sheet, a PGN study and Lichess's CSV.
#pragma once

#include <matecore/mate/solve.hpp>
#include <matecore/puzzle/formats.hpp>

#include "common/batch/batch.hpp"
#include "common/output/file.hpp"

namespace matecore::app {

class PuzzleFiles {
public:
    // Adds --html, --title, --write-pgn, --write-csv, --anonymous and --force.
    explicit PuzzleFiles(Command& command);

    // Before any work, so that a name that is refused or cannot be written costs no time.
    void open(Batch& batch);
    [[nodiscard]] bool any() const { return html_ || pgn_ || csv_; }

    // Does the slow part on any thread, and returns the action that writes the puzzle, to be run in order.
    [[nodiscard]] std::function<void()> prepare(Puzzle puzzle, const GameContext* game,
                                                const MateOptions& options);

    // Puts the files in place, unless they would be empty or lack an input's puzzles.
    void finish(const Tally& tally, std::string_view default_title);

private:
    void add_row(const Result<std::string>& row);

    Command& command_;
    std::string html_path_;
    std::string pgn_path_;
    std::string csv_path_;
    std::string title_;
    bool anonymous_ = false;
    bool force_ = false;

    std::optional<Output> html_;
    std::optional<Output> pgn_;
    std::optional<Output> csv_;
    PuzzleSheet sheet_;
    std::uint64_t puzzles_ = 0;
    std::uint64_t rows_ = 0;
    std::string why_no_row_;  // of the first puzzle that has none
};

}  // namespace matecore::app
