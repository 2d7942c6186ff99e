// What mate-solve has found out about one record, as text and as JSON.
#pragma once

#include <matecore/mate/judge.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/puzzle/scan.hpp>

#include "common/batch/answers.hpp"

#include <span>

namespace matecore::app {

struct Finding {
    const Record& record;
    const MateSolution& solution;
    // What the user asked to see. The search may have worked out more, for a verdict or a file.
    const MateOptions& asked;
    Notation notation;
    const GameMate* game_mate = nullptr;  // in a scan
    const Claim* claim = nullptr;         // under --verify, with the judgement
    const Judgement* judgement = nullptr;
    std::span<const Move> line = solution.line;

    // Each leaves its line or object open.
    void append_line(Answers& answers) const;
    [[nodiscard]] JsonLine start_json(Answers& answers) const;
    // The set play and the tree, if they were asked for, and a blank line.
    [[nodiscard]] std::string play_text() const;
};

}  // namespace matecore::app
