#include "mate/direct/pns/prover.hpp"

#include <matecore/mate/mate_in_one.hpp>

#include "mate/direct/two_mover.hpp"
#include "platform/threads.hpp"

#include <memory>
#include <mutex>

namespace matecore::detail {

Prover::Prover(const Position& position, Budget& budget, std::size_t max_bytes, bool keep_steps)
    : position_(position), budget_(budget), cache_bytes_(max_bytes / 4), keep_steps_(keep_steps),
      table_(max_bytes - cache_bytes_) {}

std::optional<ReplayedMate> Prover::look_for_mate(int max_length, std::uint64_t nodes, unsigned threads) {
    if (has_given_up(max_length)) return std::nullopt;
    const Numbers root = search(max_length, nodes, threads);
    if (!root.move.is_null()) most_promising_move_ = with_turn(Color::white, position_, root.move);
    if (root.is_open()) return std::nullopt;
    std::optional<ReplayedMate> mate = root.is_proved() ? replay(max_length) : std::nullopt;
    if (!mate) hopeless_length_ = max_length;
    return mate;
}

// The threads all start from the root. They share the table, and virtual losses spread them over the tree.
Numbers Prover::search(int max_length, std::uint64_t nodes, unsigned threads) {
    if (caches_.size() != threads) caches_.assign(threads, ExpansionCache(cache_bytes_ / threads));
    const std::unique_ptr<BusyNodes> busy = threads > 1 ? std::make_unique<BusyNodes>() : nullptr;
    const Position root = with_turn(Color::white, position_);
    const std::uint64_t pause = budget_.nodes() + nodes;
    std::atomic<bool> is_settled = false;
    std::mutex lock;
    Numbers result{1, 1};
    run_on_threads(threads, [&](unsigned worker) {
        const Numbers numbers = NumberSearch(table_, budget_, caches_[worker], busy.get(), [&] {
                                    return is_settled || budget_.nodes() >= pause;
                                }).prove(root, max_length);
        const std::lock_guard guard(lock);
        if (result.is_open() || numbers.is_proved()) result = numbers;
        is_settled = !result.is_open();
    });
    return result;
}

std::optional<ReplayedMate> Prover::replay(int max_length) {
    NumberSearch search(table_, budget_, caches_.front(), nullptr);
    const auto strategy = [&search](const Position& position, int moves_left) {
        if (const MoveList mates = mates_in_one(position); !mates.empty()) return mates.front();
        return with_turn(Color::white, position, search.key(with_turn(Color::white, position), moves_left));
    };
    return replayed_mate(position_, strategy, max_length, keep_steps_);
}

}  // namespace matecore::detail
