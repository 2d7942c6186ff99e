#include "mate/self/search.hpp"

#include <matecore/rules/engine.hpp>

#include "mate/self/last_move.hpp"

#include <algorithm>
#include <utility>

namespace matecore::detail {

bool SelfSearch::mates(const Position& position, int length) {
    if (position.is_checkmate()) return true;
    // A bare king gives no check.
    if (length == 0 || !position.board().pieces(opponent(position.side_to_move())).has_several())
        return false;
    if (length == 1) {
        std::uint64_t nodes = 1;
        const bool found = has_selfmate_in_one(position, nodes);
        worker_.count_nodes(nodes);
        return found;
    }

    const Fingerprint fingerprint(position);
    Proof proof = table_.find(fingerprint);
    if (proof.settles(length)) return proof.mate_within <= length;
    // Short selfmates first: most bad defences lose quickly.
    while (!proof.settles(length)) {
        const int next = proof.no_mate_within + 1;
        proof.learn(next, next == 1 ? mates(position, 1) : has_key(position, next));
    }
    table_.store(fingerprint, proof, worker_);
    return proof.mate_within <= length;
}

bool SelfSearch::has_key(const Position& position, int length) {
    const MoveList moves = position.legal_moves();
    return std::any_of(moves.begin(), moves.end(),
                       [&](Move move) { return !stopped() && is_lost(position.after(move), length - 1); });
}

bool SelfSearch::is_lost(const Position& position, int length) {
    worker_.count_nodes();
    if (length == 0) return must_give_mate(position);
    return length == 1 ? is_lost_in_one(position) : is_lost_in_several(position, length);
}

// So near the leaves, ordering the defences would cost more than it saves.
bool SelfSearch::is_lost_in_one(const Position& position) {
    if (position.is_legal(killer_) && !mates(position.after(killer_), 1)) return false;
    const MoveList defences = position.legal_moves();
    for (const Move defence : defences) {
        if (defence == killer_ || mates(position.after(defence), 1)) continue;
        killer_ = defence;
        return false;
    }
    return !defences.empty();
}

// A defence is proved by answering each of the attacker's moves, so those that leave it fewest come first.
bool SelfSearch::is_lost_in_several(const Position& position, int length) {
    CountedMoves defences = count_replies(position);
    const auto leaves_fewer = [](const CountedMove& one, const CountedMove& other) {
        return std::pair(one.replies, one.move) < std::pair(other.replies, other.move);
    };
    // The first usually holds, so they are never sorted.
    for (auto* next = defences.begin(); next != defences.end() && !stopped(); ++next) {
        std::iter_swap(next, std::min_element(next, defences.end(), leaves_fewer));
        if (!mates(position.after(next->move), length)) return false;
    }
    return !defences.empty();
}

}  // namespace matecore::detail
