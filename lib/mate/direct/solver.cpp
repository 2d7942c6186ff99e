// The root of the search for the shortest directmate. The proof-number search helps, since it finds long
// mates sooner, but only the exact search is trusted to say that there is none.
#include "mate/direct/solver.hpp"

#include <matecore/mate/mate_in_one.hpp>

#include "mate/direct/ending_search.hpp"
#include "mate/direct/pns/prover.hpp"
#include "mate/direct/search.hpp"

#include <algorithm>

namespace matecore::detail {
namespace {

// First moves are ordered by a search for threats that is this many moves shorter, and so costs next to
// nothing.
constexpr int threat_shortfall = 3;
// In that order, a threat or the lack of a check is worth as much as leaving this many fewer defences.
constexpr int key_bonus = 15;
// In a search for the shortest mate, the proof-number search starts after a million nodes and gets 1/64 of
// them.
constexpr std::uint64_t nodes_worth_upper_bound = 1'000'000;
constexpr std::uint64_t upper_bound_node_share = 64;

// Keys tend to be quiet, to leave few defences and flights, and to carry a threat. The order rests on facts
// about the position alone, never on what the table happens to hold.
MoveList likely_keys_first(Driver& driver, int length) {
    MoveList moves = driver.first_moves;
    if (length < threat_shortfall) return moves;
    Worker worker = driver.new_worker();
    const std::shared_ptr<ExactSearch> search = driver.new_search(worker, length);
    MoveQueue queue;
    for (const Move move : moves) {
        const Position next = driver.position.after(move);
        const std::size_t flights = next.legal_moves(next.king(next.side_to_move())).size();
        int cost = static_cast<int>(next.count_legal_moves() + 2 * flights);
        if (const std::optional<Position> passed = next.after_null_move()) {
            cost -= key_bonus;
            if (search->mates(*passed, length - threat_shortfall)) cost -= key_bonus;
        }
        queue.push(move, cost);
    }
    for (Move& move : moves) move = queue.pop();
    return moves;
}

// The tables know the length, so the shorter ones need no pass. False if they cannot be built.
bool skip_to_known_length(Driver& driver) {
    Worker worker = driver.new_worker();
    const std::optional<int> length =
        EndingSearch(driver, worker).distance(driver.position, driver.position.side_to_move());
    if (worker.stopped()) return false;
    driver.record_no_mate(length ? std::min(*length - 1, driver.bound) : driver.bound);
    return true;
}

// The shortest mate that the proof-number search has found. Once shorter ones are ruled out, its first move
// is a key, however long the last pass would take.
class UpperBound {
public:
    explicit UpperBound(Driver& driver) : driver_(driver) {}

    [[nodiscard]] bool is(int length) const noexcept { return !key_.is_null() && length_ == length; }

    // Looks for a shorter mate, and hands its proof to the exact search.
    void lower() {
        Budget& budget = driver_.budget;
        if (budget.nodes() < nodes_worth_upper_bound) return;
        if (!prover_) prover_.emplace(driver_, memory_.emplace(driver_.spare_bytes()), false);
        const std::uint64_t pause = budget.nodes() + budget.nodes() / upper_bound_node_share;
        while (budget.nodes() < pause) {
            const int wanted = key_.is_null() ? driver_.bound : length_ - 1;
            if (wanted <= driver_.solution.length) return;
            const std::optional<ProvedMate> mate = prover_->look_for_mate(wanted, pause - budget.nodes(), 1);
            if (!mate) return;
            key_ = mate->line.front();
            length_ = mate->length();
            Worker worker = driver_.new_worker();
            DirectSearch search(driver_.table(), worker, 0);
            mate->replay->for_each_step([&](const ProofStep& step, int length) {
                search.learn_key(step.position, step.move, length);
            });
        }
    }

    // Completes a solution that was cut short, if the bounds meet.
    void complete_solution() const {
        MoveList keys = driver_.solution.keys;
        if (!is(driver_.solution.length + (keys.empty() ? 1 : 0)) || keys.contains(key_)) return;
        if (!keys.empty() && driver_.options.keys != KeySearch::every) return;
        keys.push_back(key_);
        driver_.record_mate(length_, keys, false);
    }

private:
    Driver& driver_;
    std::optional<ProverMemory> memory_;
    std::optional<Prover> prover_;
    Move key_ = Move::null();
    int length_ = 0;
};

}  // namespace

void try_mates_in_one(Driver& driver) {
    MoveList mates = mates_in_one(driver.position);
    erase_if(mates, [&driver](Move mate) { return !driver.first_moves.contains(mate); });
    mates.empty() ? driver.record_no_mate(1) : driver.record_mate(1, mates, true);
}

bool try_next_length(Driver& driver, bool has_key, std::uint64_t pause) {
    const int length = driver.solution.length + 1;
    const auto make_test = [&driver, length](Worker& worker) {
        return [&driver, length, search = driver.new_search(worker, length)](Move move) {
            return search->is_lost(driver.position.after(move), length - 1);
        };
    };
    return driver.deepen(
        {length, likely_keys_first(driver, length), make_test, driver.options.keys, has_key, pause});
}

std::optional<ProvedMate> replay_exact_mate(Driver& driver, bool keep_steps) {
    const MateSolution& solution = driver.solution;
    Worker worker = driver.new_worker();
    const std::shared_ptr<ExactSearch> search = driver.new_search(worker, solution.length);
    const auto strategy = [&](const Position& position, int moves_left) {
        return moves_left == solution.length ? solution.best_move : search->key(position, moves_left);
    };
    return replayed_mate(driver.position, strategy, solution.length, keep_steps);
}

void solve_directmate(Driver& driver) {
    try_mates_in_one(driver);
    if (driver.endings != nullptr) {
        if (driver.is_open() && skip_to_known_length(driver) && driver.is_open())
            try_next_length(driver, false);
        return;
    }
    UpperBound upper_bound(driver);
    while (driver.is_open()) {
        upper_bound.lower();
        if (!try_next_length(driver, upper_bound.is(driver.solution.length + 1))) break;
    }
    upper_bound.complete_solution();
}

MateProof proof_of_directmate(Driver& driver) {
    const std::optional<ProvedMate> mate = replay_exact_mate(driver, true);
    return mate ? mate->replay->steps() : MateProof{};
}

}  // namespace matecore::detail
