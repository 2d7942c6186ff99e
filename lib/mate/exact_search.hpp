// What the searches for directmates and selfmates have in common, so that one piece of code finds the longest
// defences, the best play and the tree of both.
#pragma once

#include <matecore/rules/engine.hpp>

#include "mate/table/proof_table.hpp"

#include <algorithm>
#include <utility>

namespace matecore::detail {

// The order of the generator is no promise, and no answer should change with it.
[[nodiscard]] inline MoveList ascending(MoveList moves) noexcept {
    std::sort(moves.begin(), moves.end());
    return moves;
}

[[nodiscard]] inline MoveList fewest_replies_first(const Position& position) {
    CountedMoves counted = count_replies(position);
    std::sort(counted.begin(), counted.end(), [](const CountedMove& one, const CountedMove& other) {
        return std::pair(one.replies, one.move) < std::pair(other.replies, other.move);
    });
    MoveList moves;
    for (const CountedMove& move : counted) moves.push_back(move.move);
    return moves;
}

// One thread's search, in which both yes and no are proofs. Lengths count the attacker's moves.
class ExactSearch {
public:
    ExactSearch(ProofTable& table, Worker& worker) noexcept : table_(table), worker_(worker) {}
    virtual ~ExactSearch() = default;
    ExactSearch(const ExactSearch&) = delete;
    ExactSearch& operator=(const ExactSearch&) = delete;

    // Whether the attacker, who is to move, reaches its goal within this many moves.
    [[nodiscard]] virtual bool mates(const Position& position, int length) = 0;
    // The same if the defender is to move.
    [[nodiscard]] virtual bool is_lost(const Position& position, int length) = 0;

    // The lowest move that shows mates() to be true, or Move::null().
    [[nodiscard]] Move lowest_key(const Position& position, int length) {
        return lowest_move(position, [&](const Position& next) { return is_lost(next, length - 1); });
    }
    // The lowest move that shows is_lost() to be false, or Move::null().
    [[nodiscard]] Move lowest_refutation(const Position& position, int length) {
        return lowest_move(position, [&](const Position& next) { return !mates(next, length); });
    }
    // Any such move. A search that keeps hash moves has one at next to no cost.
    [[nodiscard]] virtual Move key(const Position& position, int length) {
        return lowest_key(position, length);
    }
    [[nodiscard]] virtual Move refutation(const Position& position, int length) {
        return lowest_refutation(position, length);
    }

    // Once this holds, mates() and is_lost() mean nothing.
    [[nodiscard]] bool stopped() const noexcept { return worker_.stopped(); }

protected:
    ProofTable& table_;
    Worker& worker_;

private:
    template <class Test>
    Move lowest_move(const Position& position, Test test) {
        for (const Move move : ascending(position.legal_moves())) {
            if (test(position.after(move))) return stopped() ? Move::null() : move;
        }
        return Move::null();
    }
};

}  // namespace matecore::detail
