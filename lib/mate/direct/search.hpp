// One thread's exact search: depth-first, with iterative deepening at every move of the mating side.
#pragma once

#include "mate/direct/budget.hpp"
#include "mate/direct/move_order.hpp"
#include "mate/direct/two_mover.hpp"
#include "mate/table/proof_table.hpp"

#include <functional>
#include <vector>

namespace matecore::detail {

// A move is left out only once another has settled the position, so both yes and no are proofs.
class Search {
public:
    // No length that is asked about may exceed `longest`. `should_stop` is called about once a millisecond.
    // The nodes are charged to the budget, if there is one.
    Search(ProofTable& table, int longest, std::function<bool()> should_stop, Budget* budget = nullptr);
    ~Search();
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    // Whether the side to move can force mate within this many moves.
    [[nodiscard]] bool mates(const Position& position, int length);
    // Whether the side to move is mated, or will be within this many more moves of its opponent's.
    [[nodiscard]] bool is_lost(const Position& position, int length);
    // A move that shows mates() to be true, or Move::null().
    [[nodiscard]] Move key(const Position& position, int length);
    // A move that shows is_lost() to be false, or Move::null().
    [[nodiscard]] Move refutation(const Position& position, int length);
    // Takes over a mate that has been proved elsewhere.
    void learn_key(const Position& position, Move key, int length);

    // Once this holds, the answers above mean nothing.
    [[nodiscard]] bool stopped() const noexcept { return stopped_; }
    [[nodiscard]] std::uint64_t nodes() const noexcept { return nodes_ + two_movers_.nodes(); }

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
    void poll();
    void report_nodes() noexcept;

    ProofTable& table_;
    ProofTable::Lease lease_;
    std::function<bool()> should_stop_;
    Budget* budget_;
    std::vector<Level> levels_;
    History attack_history_, defence_history_;
    TwoMoverSearch two_movers_;
    std::uint64_t nodes_ = 0;
    std::uint64_t reported_nodes_ = 0;
    std::uint64_t next_poll_ = 0;
    std::size_t new_positions_ = 0;
    bool stopped_ = false;
};

}  // namespace matecore::detail
