// One thread's exact search for directmates: depth-first, with iterative deepening at each attacking move.
#pragma once

#include "mate/direct/move_order.hpp"
#include "mate/direct/two_mover.hpp"
#include "mate/exact_search.hpp"

#include <vector>

namespace matecore::detail {

// A move is left out only once another has settled the position.
class DirectSearch final : public ExactSearch {
public:
    // No length that is asked about may exceed `longest`.
    DirectSearch(ProofTable& table, Worker& worker, int longest);
    ~DirectSearch() override { worker_.count_last_nodes(take_nodes()); }

    [[nodiscard]] bool mates(const Position& position, int length) override;
    [[nodiscard]] bool is_lost(const Position& position, int length) override;
    [[nodiscard]] Move key(const Position& position, int length) override;
    [[nodiscard]] Move refutation(const Position& position, int length) override;
    // Takes over a mate that has been proved elsewhere.
    void learn_key(const Position& position, Move key, int length);

private:
    // What the search keeps for one remaining length. Each is in use at most once along a line of play.
    struct Level {
        MoveQueue attacks, defences;
        Move killer = Move::null();
    };

    bool white_mates(const Position& position, int length);
    // White must have no mate in one.
    Proof white_proof(const Position& position, Fingerprint fingerprint, int length);
    Move white_key(const Position& position, int length);
    Proof black_proof(const Position& position, Fingerprint fingerprint, int length);
    Move black_refutation(const Position& position, int length, Move hash_move);

    void remember(Fingerprint fingerprint, Proof proof);
    void count_node() { worker_.count_nodes(1 + take_nodes()); }
    // Those that the worker has not been told of.
    std::uint64_t take_nodes() noexcept { return std::exchange(nodes_, 0) + two_movers_.take_nodes(); }

    std::vector<Level> levels_;
    History attack_history_, defence_history_;
    TwoMoverSearch two_movers_;
    std::uint64_t nodes_ = 0;
};

}  // namespace matecore::detail
