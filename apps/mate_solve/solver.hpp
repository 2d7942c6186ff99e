// Answers mate-solve's records: positions, and the positions of games that are scanned.
#pragma once

#include "common/puzzles/games.hpp"
#include "common/puzzles/puzzles.hpp"
#include "searches.hpp"

namespace matecore::app {

class Solver {
public:
    Solver(const Settings& settings, Batch& batch, Searches& searches, GameScan& games, Puzzles& puzzles);

    void answer(const Record& record, Answers& answers) {
        if (!settings_.scan || record.game == nullptr) return answer_position(record, answers);
        if (const std::optional<GameMate> mate = games_.find(record, answers))
            answer_game(record, *mate, answers);
    }

private:
    void answer_position(const Record& record, Answers& answers);
    void answer_game(const Record& record, const GameMate& mate, Answers& answers);
    void advise(const Record& record, const ProblemSolution& problem, Answers& answers) const;
    void add_proof(const Record& record, const MateProof& proof, Answers& answers);

    const Settings& settings_;
    Batch& batch_;
    Searches& searches_;
    GameScan& games_;
    Puzzles& puzzles_;
    Output& proofs_;
};

}  // namespace matecore::app
