// What mate-solve has found out about one position, as text and as JSON.
#pragma once

#include "common/output/json.hpp"
#include "settings.hpp"

#include <span>

namespace matecore::app {

struct Finding {
    const Settings& settings;
    const Position& position;
    const ProblemSolution& problem;
    Notation notation;
    std::span<const Move> line = problem.tree.solution.line;  // for --line

    // "#3 d5f6 g4h6", "none within h#2", "mate within 12 e2e4".
    [[nodiscard]] std::string summary() const;
    // A tab and the line of best play, if it was asked for and there is one.
    [[nodiscard]] std::string line_field() const;
    // The set play and the tree, if they were asked for, and a blank line.
    [[nodiscard]] std::string play_text() const;
    // All of these.
    void append_json(JsonLine& json) const;
};

}  // namespace matecore::app
