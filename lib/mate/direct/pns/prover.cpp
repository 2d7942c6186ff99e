#include "mate/direct/pns/prover.hpp"

#include <matecore/mate/mate_in_one.hpp>

#include "mate/direct/two_mover.hpp"
#include "platform/threads.hpp"

#include <memory>
#include <mutex>

namespace matecore::detail {

Prover::Prover(const Driver& driver, ProverMemory& memory, bool keep_steps)
    : driver_(driver), memory_(memory), keep_steps_(keep_steps),
      // The search for a mate in two cannot leave out a first move.
      hopeless_length_(driver.first_moves.size() == driver.position.count_legal_moves() ? 1 : 2) {
    for (const Move move : driver.first_moves)
        first_moves_.push_back(with_turn(Color::white, driver.position, move));
    if (driver.draw_rules != nullptr) {
        rules_ = driver.position.side_to_move() == Color::white ? *driver.draw_rules
                                                                : driver.draw_rules->mirrored();
    }
}

std::optional<ProvedMate> Prover::look_for_mate(int max_length, std::uint64_t nodes, unsigned threads) {
    if (max_length <= hopeless_length_) return std::nullopt;
    const Numbers root = search(max_length, nodes, threads);
    if (!root.move.is_null()) most_promising_move_ = with_turn(Color::white, driver_.position, root.move);
    if (root.is_open()) return std::nullopt;
    std::optional<ProvedMate> mate = root.is_proved() ? replay(max_length) : std::nullopt;
    if (!mate) hopeless_length_ = max_length;
    return mate;
}

// The threads all start from the root. They share the table, and virtual losses spread them over the tree.
Numbers Prover::search(int max_length, std::uint64_t nodes, unsigned threads) {
    std::vector<ExpansionCache>& caches = memory_.caches;
    if (caches.size() != threads) caches.assign(threads, ExpansionCache(memory_.cache_bytes / threads));
    const std::unique_ptr<BusyNodes> busy = threads > 1 ? std::make_unique<BusyNodes>() : nullptr;
    const Position root = with_turn(Color::white, driver_.position);
    Budget& budget = driver_.budget;
    const std::uint64_t pause = budget.nodes() + nodes;
    std::atomic<bool> is_settled = false;
    std::mutex lock;
    Numbers result{1, 1};
    run_on_threads(threads, [&](unsigned worker) {
        const Numbers numbers = NumberSearch(memory_.table, budget, caches[worker], terms(), busy.get(), [&] {
                                    return is_settled || budget.nodes() >= pause;
                                }).prove(root, first_moves_, max_length);
        const std::lock_guard guard(lock);
        if (result.is_open() || numbers.is_proved()) result = numbers;
        is_settled = !result.is_open();
    });
    return result;
}

std::optional<ProvedMate> Prover::replay(int max_length) {
    NumberSearch search(memory_.table, driver_.budget, memory_.caches.front(), terms(), nullptr);
    const auto strategy = [&](const Position& position, int moves_left) {
        if (moves_left == max_length) return most_promising_move_;
        if (const MoveList mates = mates_in_one(position); !mates.empty()) return mates.front();
        return with_turn(Color::white, position, search.key(with_turn(Color::white, position), moves_left));
    };
    return replayed_mate(driver_.position, strategy, max_length, keep_steps_);
}

}  // namespace matecore::detail
