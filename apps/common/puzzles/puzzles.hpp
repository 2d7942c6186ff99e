// The options that treat mates as puzzles: their themes, which to keep, and the files to write them to.
#pragma once

#include <matecore/puzzle/puzzle.hpp>

#include "common/puzzles/files.hpp"

namespace matecore::app {

class Puzzles {
public:
    // Appends a record's answer to Answers::text. The puzzle is null without a mate or a puzzle option.
    using WriteAnswer = std::function<void(const Puzzle* puzzle)>;

    // Adds the options.
    Puzzles(Command& command, Batch& batch);

    // Once the options are parsed.
    void start();
    [[nodiscard]] bool is_active() const { return picker_.has_value(); }

    // Asks a search for what the puzzles need of it.
    void add_needs(MateOptions& options) const;

    // Has the answer written, unless an option drops it, and counts a mate as a success.
    void offer(const Record& record, const MateSolution& found, const MateOptions& options, Answers& answers,
               const WriteAnswer& write);

    // For WriteAnswer: any --themes, and the end of the line or the object.
    void end_line(const Puzzle* puzzle, std::string& text) const;
    void end_json(const Puzzle* puzzle, JsonLine& json) const;

    // Finishes the files, and commits all of the batch's outputs. True if a mate was printed.
    bool finish(const Tally& tally, std::string_view default_title = {});

private:
    [[nodiscard]] bool drops_positions() const;

    Command& command_;
    Batch& batch_;
    PuzzleCriteria criteria_;
    bool themes_ = false;
    PuzzleFiles files_;
    std::optional<PuzzlePicker> picker_;
    bool picked_any_ = false;
};

}  // namespace matecore::app
