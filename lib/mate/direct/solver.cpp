#include "mate/direct/solver.hpp"

#include <matecore/mate/mate_in_one.hpp>

#include "platform/threads.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <string>

namespace matecore {
namespace detail {
namespace {

// Until the shorter lengths have taken this much, starting threads costs more than it saves.
constexpr std::uint64_t nodes_worth_threads = 20'000;
// First moves are ordered by a search for threats that is this much shorter, and so costs next to nothing.
constexpr int threat_shortfall = 3;
// A threat, or the lack of a check, speaks for a key as much as this many defences fewer.
constexpr int key_bonus = 15;

}  // namespace

// The first moves at one length.
struct Solver::Pass {
    int length;
    MoveList moves;
    std::atomic<std::size_t> next = 0;
    // When one key is enough, it is the earliest in `moves`, and whatever comes after a key is dropped.
    std::atomic<std::size_t> wanted = moves.size();

    std::mutex lock{};  // for the rest
    std::size_t done = 0;
    MoveList keys{};
};

std::optional<Error> fault_in(const MateOptions& options) {
    if (options.max_length >= 1 && options.max_length <= max_mate_length) return std::nullopt;
    return Error(ErrorCode::invalid_argument, "cannot search for a mate in " +
                                                  std::to_string(options.max_length) + ", expected 1 to " +
                                                  std::to_string(max_mate_length) + " moves");
}

Solver::Solver(const Position& position, const MateOptions& options)
    : position_(position), options_(options), table_(options.hash_bytes) {}

MateSolution Solver::solve() {
    MateSolution solution{.length = 1, .keys = mates_in_one(position_)};
    bool finished = true;
    while (solution.keys.empty() && finished && solution.length < options_.max_length) {
        Pass pass{solution.length + 1, likely_keys_first(solution.length + 1)};
        unsigned threads = 1;
        if (nodes_ >= nodes_worth_threads) {
            threads = usable_threads(options_.threads);
            if (options_.spare_threads) threads += options_.spare_threads();
        }
        run_on_threads(std::min(threads, std::max(1U, static_cast<unsigned>(pass.moves.size()))),
                       [&](unsigned) { try_first_moves(pass); });

        finished = pass.done == pass.moves.size();
        solution.keys = pass.keys;
        if (finished || !pass.keys.empty()) solution.length = pass.length;
    }

    if (solution.keys.empty()) {
        solution.verdict = finished ? MateVerdict::no_mate : MateVerdict::unknown;
    } else {
        solution.verdict = MateVerdict::mate;
        solution.every_key = finished && options_.keys == KeySearch::every;
        std::sort(solution.keys.begin(), solution.keys.end());
        if (options_.keys == KeySearch::first) solution.keys = {solution.keys.front()};
    }
    solution.nodes = nodes_;
    return solution;
}

Search Solver::new_search(int longest) {
    return {table_, longest, [this] { return must_stop(); }};
}

bool Solver::must_stop() const {
    return options_.stop.stop_requested() ||
           (options_.time_limit && std::chrono::steady_clock::now() - start_ >= *options_.time_limit);
}

// Keys tend to be quiet, to leave few defences and flights, and to carry a threat. The order rests on facts
// about the position alone, never on what the table happens to hold.
MoveList Solver::likely_keys_first(int length) {
    MoveList moves = position_.legal_moves();
    if (length < threat_shortfall) return moves;
    Search search = new_search(length);
    MoveQueue queue;
    for (const Move move : moves) {
        const Position next = position_.after(move);
        const std::size_t flights = next.legal_moves(next.king(next.side_to_move())).size();
        int cost = static_cast<int>(next.count_legal_moves() + 2 * flights);
        if (const std::optional<Position> passed = next.after_null_move()) {
            cost -= key_bonus;
            if (search.mates(*passed, length - threat_shortfall)) cost -= key_bonus;
        }
        queue.push(move, cost);
    }
    for (Move& move : moves) move = queue.pop();
    nodes_ += search.nodes();
    return moves;
}

void Solver::try_first_moves(Pass& pass) {
    std::size_t place = 0;
    Search search(table_, pass.length, [&] { return place >= pass.wanted || must_stop(); });
    while ((place = pass.next++) < pass.wanted) {
        const Move move = pass.moves[place];
        const bool is_key = search.is_lost(position_.after(move), pass.length - 1);
        if (search.stopped()) break;

        const std::lock_guard lock(pass.lock);
        ++pass.done;
        if (is_key && place < pass.wanted) {
            if (options_.keys == KeySearch::first) {
                pass.wanted = place;
                pass.keys.clear();
            }
            pass.keys.push_back(move);
        }
        if (options_.on_progress) options_.on_progress(pass.length, pass.done, pass.moves.size());
    }
    const std::lock_guard lock(pass.lock);
    nodes_ += search.nodes();
}

}  // namespace detail

Result<MateSolution> solve_mate(const Position& position, const MateOptions& options) {
    if (std::optional<Error> fault = detail::fault_in(options)) return *fault;
    return detail::Solver(position, options).solve();
}

}  // namespace matecore
