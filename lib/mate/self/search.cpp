#include "mate/self/search.hpp"

#include <matecore/mate/problem.hpp>

#include "mate/direct/solver.hpp"
#include "mate/self/last_move.hpp"

#include <algorithm>

namespace matecore {
namespace detail {

SelfSearch::SelfSearch(Passes::Worker& worker, int longest)
    : worker_(worker), killers_(static_cast<std::size_t>(longest) + 1, Move::null()), last_keys_(killers_) {}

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
    Proof proof = worker_.recall(fingerprint);
    if (proof.settles(length)) return proof.mate_within <= length;
    // Short selfmates first: most bad defences lose quickly.
    while (!proof.settles(length)) {
        const int next = proof.no_mate_within + 1;
        proof.learn(next, next == 1 ? mates(position, 1) : has_key(position, next));
    }
    worker_.remember(fingerprint, proof);
    return proof.mate_within <= length;
}

bool SelfSearch::has_key(const Position& position, int length) {
    for (const Move move : position.legal_moves()) {
        if (stopped()) return false;
        if (is_lost(position.after(move), length - 1)) return true;
    }
    return false;
}

bool SelfSearch::holds(const Position& position, Move defence, int length) {
    const bool held = !mates(position.after(defence), length);
    if (held) killers_[static_cast<std::size_t>(length)] = defence;
    return held;
}

bool SelfSearch::is_lost(const Position& position, int length) {
    worker_.count_nodes();
    if (length == 0) return must_give_mate(position);
    const Move killer = killers_[static_cast<std::size_t>(length)];
    if (position.is_legal(killer) && holds(position, killer, length)) return false;
    const MoveList defences = position.legal_moves();
    for (const Move defence : defences) {
        if (defence != killer && holds(position, defence, length)) return false;
    }
    return !defences.empty();
}

MateSolution solve_self(const Position& position, int longest, Passes& passes) {
    return passes.solve(position, longest, [&position](int length) {
        return [&position, length](Passes::Worker& worker) {
            return [&position, length, search = SelfSearch(worker, length)](Move move) mutable {
                return search.is_lost(position.after(move), length - 1);
            };
        };
    });
}

}  // namespace detail

Result<MateSolution> solve_selfmate(const Position& position, const MateOptions& options) {
    if (std::optional<Error> fault = detail::fault_in(options)) return *fault;
    detail::Passes passes(options, options.hash_bytes);
    return detail::solve_self(position, options.max_length, passes);
}

}  // namespace matecore
