// The root of a directmate, where the exact search and the proof-number search work together. The second
// finds long mates sooner, but only the first is trusted to say that there is none.
#include <matecore/mate/mate_in_one.hpp>
#include <matecore/rules/key.hpp>

#include "mate/direct/ending_search.hpp"
#include "mate/direct/pns/prover.hpp"
#include "mate/direct/search.hpp"
#include "mate/driver.hpp"

#include <algorithm>
#include <unordered_map>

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
// In a search for any mate, the two take turns, which start at this size.
constexpr std::uint64_t first_turn_nodes = 16'384;

// Keys tend to be quiet, to leave few defences and flights, and to carry a threat. The order rests on facts
// about the position alone, never on what the table happens to hold.
MoveList likely_keys_first(Driver& driver, int length) {
    MoveList moves = driver.position.legal_moves();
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

void try_mates_in_one(Driver& driver) {
    const MoveList mates = mates_in_one(driver.position);
    mates.empty() ? driver.record_no_mate(1) : driver.record_mate(1, mates, true);
}

bool try_next_length(Driver& driver, bool has_key, std::uint64_t pause = UINT64_MAX) {
    const int length = driver.solution.length + 1;
    const auto make_test = [&driver, length](Worker& worker) {
        return [&driver, length, search = driver.new_search(worker, length)](Move move) {
            return search->is_lost(driver.position.after(move), length - 1);
        };
    };
    return driver.deepen(
        {length, likely_keys_first(driver, length), make_test, driver.options.keys, has_key, pause});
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

// The proof of the exact search's first key, unless the budget runs out.
std::optional<ReplayedMate> replay_exact_mate(Driver& driver, bool keep_steps) {
    const MateSolution& solution = driver.solution;
    Worker worker = driver.new_worker();
    const std::shared_ptr<ExactSearch> search = driver.new_search(worker, solution.length);
    const auto strategy = [&](const Position& position, int moves_left) {
        return moves_left == solution.length ? solution.best_move : search->key(position, moves_left);
    };
    return replayed_mate(driver.position, strategy, solution.length, keep_steps);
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
        if (!prover_) prover_.emplace(driver_.position, budget, driver_.spare_bytes(), false);
        const std::uint64_t pause = budget.nodes() + budget.nodes() / upper_bound_node_share;
        while (budget.nodes() < pause) {
            const int wanted = key_.is_null() ? driver_.bound : length_ - 1;
            if (wanted <= driver_.solution.length) return;
            const std::optional<ReplayedMate> mate =
                prover_->look_for_mate(wanted, pause - budget.nodes(), 1);
            if (!mate) return;
            key_ = mate->line.front();
            length_ = mate->length();
            Worker worker = driver_.new_worker();
            DirectSearch search(driver_.table(), worker, 0);
            mate->replay.for_each_step([&](const ProofStep& step, int length) {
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
    std::optional<Prover> prover_;
    Move key_ = Move::null();
    int length_ = 0;
};

// Writes out a proof as a tree: every defence, and the proof's one answer to it.
class ProofTree {
public:
    ProofTree(const Replay& replay, Budget& budget) : meter_(budget, Worker::usual_nodes_per_poll) {
        replay.for_each_step([this](const ProofStep& step, int length) {
            steps_.emplace(step.position, Step{step.move, length});
        });
    }

    Play play_from(const Position& root) {
        Play play;
        play.keys.push_back(attack(root));
        play.complete = !cut_short_;
        return play;
    }

private:
    struct Step {
        Move move;
        int length;
    };

    Attack attack(const Position& position) {
        const Move move = steps_.at(position).move;
        const Position next = position.after(move);
        const MoveList defences = ascending(next.legal_moves());
        Attack played{move,
                      defences.empty()  ? AttackKind::mate
                      : next.in_check() ? AttackKind::check
                                        : AttackKind::quiet,
                      {}};
        for (const Move defence : defences) {
            cut_short_ = cut_short_ || variations_++ == max_tree_variations || !meter_.spend();
            if (cut_short_) break;
            const Position defended = next.after(defence);
            played.variations.push_back({defence, steps_.at(defended).length, attack(defended), {}});
        }
        return played;
    }

    std::unordered_map<Position, Step> steps_;
    Meter meter_;
    std::size_t variations_ = 0;
    bool cut_short_ = false;
};

// KeySearch::any. Driver::solution holds what the exact search has proved, until the end.
class Finder {
public:
    explicit Finder(Driver& driver)
        : driver_(driver), keep_steps_(driver.options.with_proof || driver.options.with_tree),
          prover_(driver.position, driver.budget, driver.spare_bytes(), keep_steps_) {}

    void find(const LookForShorter& look_for_shorter) {
        std::optional<ReplayedMate> last;
        while (std::optional<ReplayedMate> mate = next_mate(last ? last->length() - 1 : driver_.bound)) {
            last = std::move(mate);
            if (!look_for_shorter || !look_for_shorter(solution_of(*last))) break;
        }
        MateSolution solution = last ? solution_of(*last) : solution_without_mate();
        if (last && !solution.shortest && driver_.options.with_tree)
            solution.play = ProofTree(last->replay, driver_.budget).play_from(driver_.position);
        driver_.solution = std::move(solution);
    }

private:
    [[nodiscard]] bool exact_has_mate() const { return driver_.solution.verdict == MateVerdict::mate; }
    [[nodiscard]] int no_mate_within() const { return driver_.solution.length - (exact_has_mate() ? 1 : 0); }

    // The exact search's nodes in one turn. They are several times as quick as the other's, and it gets more
    // of them the nearer it is to the bound.
    [[nodiscard]] std::uint64_t exact_turn(std::uint64_t turn, int bound) const {
        const int lengths_to_go = bound - no_mate_within();
        if (lengths_to_go <= 2) return 4 * turn;
        return lengths_to_go == 3 || turn == first_turn_nodes ? turn : turn / 16;
    }

    // Nothing if there is no mate within the bound, or the budget runs out.
    std::optional<ReplayedMate> next_mate(int bound) {
        // The turns keep growing, so the searches end even if a small table loses all between turns.
        for (std::uint64_t turn = first_turn_nodes;; turn += turn / 2) {
            const std::uint64_t pause =
                prover_.has_given_up(bound) ? UINT64_MAX : driver_.budget.nodes() + exact_turn(turn, bound);
            while (!exact_has_mate() && no_mate_within() < bound && try_next_length(driver_, false, pause)) {
            }
            if (no_mate_within() >= bound) return std::nullopt;
            if (exact_has_mate()) return replay_exact_mate(driver_, keep_steps_);
            if (driver_.budget.exhausted()) return std::nullopt;
            if (auto mate = prover_.look_for_mate(bound, turn, driver_.threads())) return mate;
        }
    }

    [[nodiscard]] MateSolution solution_of(const ReplayedMate& mate) const {
        return {.stipulation = driver_.solution.stipulation,
                .verdict = MateVerdict::mate,
                .length = mate.length(),
                .shortest = no_mate_within() >= mate.length() - 1,
                .keys = {mate.line.front()},
                .best_move = mate.line.front(),
                .solutions = 1,
                .nodes = driver_.budget.nodes(),
                .line = mate.line,
                .proof = driver_.options.with_proof ? mate.replay.steps() : MateProof{}};
    }

    [[nodiscard]] MateSolution solution_without_mate() const {
        Move promising = prover_.most_promising_move();
        if (promising.is_null() && driver_.position.has_legal_move())
            promising = driver_.position.legal_moves().front();
        return {.stipulation = driver_.solution.stipulation,
                .verdict = no_mate_within() >= driver_.bound ? MateVerdict::no_mate : MateVerdict::unknown,
                .length = no_mate_within(),
                .best_move = promising};
    }

    Driver& driver_;
    bool keep_steps_;
    Prover prover_;
};

}  // namespace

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
    const std::optional<ReplayedMate> mate = replay_exact_mate(driver, true);
    return mate ? mate->replay.steps() : MateProof{};
}

void find_any_directmate(Driver& driver, const LookForShorter& look_for_shorter) {
    try_mates_in_one(driver);
    Finder(driver).find(look_for_shorter);
}

}  // namespace matecore::detail
