#include "mate/problem/passes.hpp"

#include "platform/threads.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

namespace matecore::detail {
namespace {

constexpr std::uint64_t nodes_per_poll = 4096;
// Until the shorter lengths have taken this much, starting threads costs more than it saves.
constexpr std::uint64_t nodes_before_threads = 20'000;

}  // namespace

Passes::Worker::Worker(Passes& passes, std::function<bool()> should_stop)
    : passes_(passes), lease_(passes.table_), should_stop_(std::move(should_stop)) {}

void Passes::Worker::poll() {
    next_poll_ = nodes_per_poll;
    passes_.budget_.spend(std::exchange(nodes_, 0));
    lease_.make_room(std::exchange(new_positions_, 0));
    stopped_ = stopped_ || should_stop_();
}

struct Passes::Pass {
    int length;
    const MoveList& moves;
    KeyTests tests;
    std::atomic<std::size_t> next = 0;
    // When one key is enough, it is the earliest in `moves`, and whatever comes after a key is dropped.
    std::atomic<std::size_t> wanted = moves.size();

    std::mutex lock{};  // for the rest
    std::size_t done = 0;
    MoveList keys{};
};

MateSolution Passes::solve(const Position& position, int longest,
                           const std::function<KeyTests(int length)>& start_pass) {
    MoveList moves = position.legal_moves();
    std::sort(moves.begin(), moves.end());
    MateSolution solution;
    solution.verdict = MateVerdict::no_mate;
    while (solution.verdict == MateVerdict::no_mate && solution.length < longest) {
        Pass pass{solution.length + 1, moves, start_pass(solution.length + 1)};
        unsigned threads = 1;
        if (nodes() >= nodes_before_threads)
            threads =
                usable_threads(options_.threads) + (options_.spare_threads ? options_.spare_threads() : 0);
        run_on_threads(std::clamp(static_cast<unsigned>(moves.size()), 1U, threads),
                       [&](unsigned) { test_first_moves(pass); });

        const bool finished = pass.done == moves.size();
        if (finished || !pass.keys.empty()) solution.length = pass.length;
        if (!finished) solution.verdict = MateVerdict::unknown;
        if (!pass.keys.empty()) solution.verdict = MateVerdict::mate;
        solution.keys = pass.keys;
        solution.every_key = finished && !pass.keys.empty() && options_.keys == KeySearch::every;
    }
    std::sort(solution.keys.begin(), solution.keys.end());
    solution.nodes = nodes();
    return solution;
}

void Passes::test_first_moves(Pass& pass) {
    std::size_t index = 0;
    // The first pass is over in an instant, and always finishes, so that every answer proves something.
    Worker worker(*this, [&] { return index >= pass.wanted || (pass.length > 1 && must_stop()); });
    const KeyTest test = pass.tests(worker);
    while ((index = pass.next++) < pass.wanted) {
        worker.count_nodes();
        const bool is_key = test(pass.moves[index]);
        if (worker.stopped()) break;

        const std::lock_guard lock(pass.lock);
        ++pass.done;
        if (is_key && index < pass.wanted) {
            if (options_.keys == KeySearch::first) {
                pass.wanted = index;
                pass.keys.clear();
            }
            pass.keys.push_back(pass.moves[index]);
        }
        if (options_.on_progress) options_.on_progress(pass.length, pass.done, pass.moves.size());
    }
}

}  // namespace matecore::detail
