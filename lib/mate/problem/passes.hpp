// Iterative deepening for helpmates and selfmates, with the first moves shared out between threads.
#pragma once

#include <matecore/mate/solve.hpp>

#include "mate/direct/budget.hpp"
#include "mate/table/proof_table.hpp"

#include <functional>

namespace matecore::detail {

// One problem, with its budget and its transposition table. The options must outlive it.
class Passes {
public:
    // One thread's use of the table and of the limits. A thread has one at a time.
    class Worker {
    public:
        Worker(Passes& passes, std::function<bool()> should_stop);
        explicit Worker(Passes& passes) : Worker(passes, [&passes] { return passes.must_stop(); }) {}
        ~Worker() { passes_.budget_.spend(nodes_); }
        Worker(const Worker&) = delete;
        Worker& operator=(const Worker&) = delete;

        void count_nodes(std::uint64_t nodes = 1) {
            nodes_ += nodes;
            if (nodes_ >= next_poll_) poll();
        }
        // Once this holds, a search's answers mean nothing.
        [[nodiscard]] bool stopped() const noexcept { return stopped_; }

        [[nodiscard]] Proof recall(Fingerprint fingerprint) const noexcept {
            return passes_.table_.find(fingerprint);
        }
        void remember(Fingerprint fingerprint, Proof proof) noexcept {
            if (!stopped_ && passes_.table_.store(fingerprint, proof)) ++new_positions_;
        }

    private:
        void poll();

        Passes& passes_;
        ProofTable::Lease lease_;
        std::function<bool()> should_stop_;
        std::uint64_t nodes_ = 0;  // not yet in the total
        std::uint64_t next_poll_ = 0;
        std::size_t new_positions_ = 0;
        bool stopped_ = false;
    };

    // Whether a first move solves the problem at the length of the pass.
    using KeyTest = std::function<bool(Move)>;
    // Makes a thread's test.
    using KeyTests = std::function<KeyTest(Worker&)>;

    Passes(const MateOptions& options, std::size_t table_bytes) : options_(options), table_(table_bytes) {}

    // Tries each length in turn. `start_pass` does whatever the threads of one pass share.
    [[nodiscard]] MateSolution solve(const Position& position, int longest,
                                     const std::function<KeyTests(int length)>& start_pass);

    [[nodiscard]] bool must_stop() const { return budget_.exhausted(); }
    [[nodiscard]] std::uint64_t nodes() const noexcept { return budget_.nodes(); }

private:
    struct Pass;

    void test_first_moves(Pass& pass);

    const MateOptions& options_;
    Budget budget_{options_};
    ProofTable table_;
};

}  // namespace matecore::detail
