#include "mate/direct/solver.hpp"

#include <matecore/mate/mate_in_one.hpp>

#include "mate/direct/pns/prover.hpp"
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
// The proof-number search joins in after this many nodes. It gets one node in so many, and one byte in so
// many.
constexpr std::uint64_t nodes_worth_upper_bound = 1'000'000;
constexpr std::uint64_t upper_bound_node_share = 64;
constexpr std::size_t upper_bound_memory_share = 8;

// The shortest mate takes exactly `length` moves, so some defence to each key holds out for all of them.
std::vector<Move> best_play(Search& search, Position position, Move key, int length) {
    std::vector<Move> line{key};
    for (int moves_left = length - 1; moves_left > 0; --moves_left) {
        position = position.after(line.back());
        const Move defence = search.refutation(position, moves_left - 1);
        if (defence.is_null()) return {};
        position = position.after(defence);
        const Move attack = search.key(position, moves_left);
        if (attack.is_null()) return {};
        line.insert(line.end(), {defence, attack});
    }
    return line;
}

}  // namespace

// The first moves at one length.
struct Solver::Pass {
    int length;
    MoveList moves;
    std::uint64_t pause;
    std::atomic<std::size_t> next = 0;
    // When one key is enough, it is the earliest in `moves`, and whatever comes after a key is dropped.
    std::atomic<std::size_t> wanted = moves.size();

    std::mutex lock{};  // for the rest
    std::size_t done = 0;
    MoveList keys{};
};

// The shortest mate that the proof-number search has found. Once shorter ones are ruled out, its first move
// is a key, however long the last pass would take.
class Solver::UpperBound {
public:
    explicit UpperBound(Solver& solver) : solver_(solver) {}

    // Looks for a shorter mate, and hands its proof to the exact search.
    void lower() {
        const MateOptions& options = solver_.options_;
        const std::uint64_t nodes = solver_.budget_.nodes();
        if (nodes < nodes_worth_upper_bound) return;
        if (!prover_)
            prover_.emplace(solver_.position_, solver_.budget_, options.hash_bytes / upper_bound_memory_share,
                            false);
        const std::uint64_t pause = nodes + nodes / upper_bound_node_share;
        while (solver_.budget_.nodes() < pause) {
            const int wanted = key_.is_null() ? options.max_length : length_ - 1;
            if (wanted <= solver_.solution_.length) return;
            const std::optional<ReplayedMate> mate =
                prover_->look_for_mate(wanted, pause - solver_.budget_.nodes(), 1);
            if (!mate) return;
            key_ = mate->line.front();
            length_ = mate->length();
            Search search = solver_.new_search(0);
            mate->replay.for_each_step([&](const ProofStep& step, int length) {
                search.learn_key(step.position, step.move, length);
            });
        }
    }

    // Completes a solution that was cut short, if the bounds meet.
    void apply_to(MateSolution& solution) const {
        if (key_.is_null() || length_ != solution.length + (solution.keys.empty() ? 1 : 0)) return;
        const bool wants_more = solution.keys.empty() || solver_.options_.keys == KeySearch::every;
        if (wants_more && !solution.keys.contains(key_)) solution.keys.push_back(key_);
        std::sort(solution.keys.begin(), solution.keys.end());
        solution.verdict = MateVerdict::mate;
        solution.length = length_;
    }

private:
    Solver& solver_;
    std::optional<Prover> prover_;
    Move key_ = Move::null();
    int length_ = 0;
};

std::optional<Error> fault_in(const MateOptions& options) {
    if (options.max_length >= 1 && options.max_length <= max_mate_length) return std::nullopt;
    return Error(ErrorCode::invalid_argument, "cannot search for a mate in " +
                                                  std::to_string(options.max_length) + ", expected 1 to " +
                                                  std::to_string(max_mate_length) + " moves");
}

Solver::Solver(const Position& position, const MateOptions& options)
    : position_(position), options_(options), budget_(options),
      table_(options.hash_bytes - options.hash_bytes / upper_bound_memory_share) {
    accept(1, mates_in_one(position), true);
}

MateSolution Solver::solve() {
    UpperBound upper_bound(*this);
    while (solution_.keys.empty() && solution_.length < options_.max_length) {
        upper_bound.lower();
        if (!deepen()) break;
    }
    upper_bound.apply_to(solution_);
    if (solution_.keys.empty() && solution_.length == options_.max_length)
        solution_.verdict = MateVerdict::no_mate;
    solution_.nodes = budget_.nodes();
    if (!solution_.keys.empty() && (options_.with_line || options_.with_proof)) add_line_and_proof();
    return solution_;
}

bool Solver::deepen(std::uint64_t pause) {
    Pass pass{solution_.length + 1, likely_keys_first(solution_.length + 1), pause};
    run_on_threads(std::min(threads(), std::max(1U, static_cast<unsigned>(pass.moves.size()))),
                   [&](unsigned) { try_first_moves(pass); });
    const bool finished = pass.done == pass.moves.size();
    if (finished || !pass.keys.empty()) accept(pass.length, pass.keys, finished);
    return finished;
}

void Solver::accept(int length, const MoveList& keys, bool are_all) {
    solution_.length = length;
    if (keys.empty()) return;
    solution_.verdict = MateVerdict::mate;
    solution_.every_key = are_all && options_.keys == KeySearch::every;
    solution_.keys = keys;
    std::sort(solution_.keys.begin(), solution_.keys.end());
    if (options_.keys == KeySearch::first) solution_.keys = {solution_.keys.front()};
}

unsigned Solver::threads() const {
    if (budget_.nodes() < nodes_worth_threads) return 1;
    return usable_threads(options_.threads) + (options_.spare_threads ? options_.spare_threads() : 0);
}

Search Solver::new_search(int longest) {
    return {table_, longest, [this] { return budget_.exhausted(); }, &budget_};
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
    return moves;
}

void Solver::try_first_moves(Pass& pass) {
    std::size_t index = 0;
    const auto should_stop = [&] {
        return index >= pass.wanted || budget_.nodes() >= pass.pause || budget_.exhausted();
    };
    Search search(table_, pass.length, should_stop, &budget_);
    while ((index = pass.next++) < pass.wanted) {
        const Move move = pass.moves[index];
        const bool is_key = search.is_lost(position_.after(move), pass.length - 1);
        if (search.stopped()) break;

        const std::lock_guard lock(pass.lock);
        ++pass.done;
        if (is_key && index < pass.wanted) {
            if (options_.keys == KeySearch::first) {
                pass.wanted = index;
                pass.keys.clear();
            }
            pass.keys.push_back(move);
        }
        if (options_.on_progress) options_.on_progress(pass.length, pass.done, pass.moves.size());
    }
}

// These get a budget of their own, since a mate may be found just as the first runs out.
void Solver::add_line_and_proof() {
    Budget budget(options_);
    if (options_.with_line) {
        Search search(table_, solution_.length, [&budget] { return budget.exhausted(); }, &budget);
        solution_.line = best_play(search, position_, solution_.keys.front(), solution_.length);
    }
    if (!options_.with_proof) return;
    if (const std::optional<ReplayedMate> mate = replay_mate(budget)) solution_.proof = mate->replay.steps();
}

std::optional<ReplayedMate> Solver::replay_mate(Budget& budget) {
    Search search(table_, solution_.length, [&budget] { return budget.exhausted(); }, &budget);
    const auto strategy = [&](const Position& position, int moves_left) {
        return moves_left == solution_.length ? solution_.keys.front() : search.key(position, moves_left);
    };
    return replayed_mate(position_, strategy, solution_.length, options_.with_proof);
}

}  // namespace detail

Result<MateSolution> solve_mate(const Position& position, const MateOptions& options) {
    if (std::optional<Error> fault = detail::fault_in(options)) return *fault;
    return detail::Solver(position, options).solve();
}

}  // namespace matecore
