#include "mate/direct/finder.hpp"

#include <matecore/rules/key.hpp>

#include "mate/direct/solver.hpp"
#include "mate/play.hpp"

#include <algorithm>
#include <unordered_map>

namespace matecore::detail {
namespace {

// With no length given, the shortest mate that is still possible gets at most this many nodes of a turn.
constexpr std::uint64_t nodes_for_short_mate = 8192;
// With no length given, a mate that has come at once is still worth this many nodes to shorten.
constexpr std::uint64_t min_nodes_to_shorten = 65'536;
// The shortening is cut into so many turns at least, so that it can stop in time.
constexpr std::uint64_t turns_to_shorten = 16;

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

// KeySearch::any.
class AnyMate {
public:
    explicit AnyMate(Driver& driver)
        : driver_(driver), memory_(driver.spare_bytes()), finder_(driver, memory_) {}

    MateSolution find(const LookForShorter& look_for_shorter) {
        while (can_improve()) {
            if (!take_turn(UINT64_MAX)) continue;
            if (look_for_shorter && look_for_shorter(solution_with_mate())) continue;
            if (!look_for_shorter && driver_.has_no_length()) shorten();
            break;
        }
        if (!mate_) return solution_without_mate();
        MateSolution solution = solution_with_mate();
        if (!solution.shortest && driver_.options.with_tree)
            solution.play = ProofTree(*mate_->replay, driver_.budget).play_from(driver_.position);
        return solution;
    }

private:
    [[nodiscard]] int bound() const noexcept { return mate_ ? mate_->length() - 1 : driver_.bound; }
    // The first turn is taken whatever the budget, since a mate in one costs nothing.
    [[nodiscard]] bool can_improve() const noexcept {
        return finder_.no_mate_within() < bound() && !(has_started_ && driver_.budget.exhausted());
    }

    bool take_turn(std::uint64_t most_nodes) {
        has_started_ = true;
        std::optional<ProvedMate> mate = finder_.take_turn(bound(), most_nodes);
        if (!mate) return false;
        mate_ = std::move(mate);
        return true;
    }

    // Without a bound to hold it down, the first mate may be far from the shortest.
    void shorten() {
        const std::uint64_t nodes = std::max(driver_.budget.nodes(), min_nodes_to_shorten);
        const std::uint64_t end = driver_.budget.nodes() + nodes;
        while (can_improve() && driver_.budget.nodes() < end && !driver_.is_down_to_reserve())
            take_turn(nodes / turns_to_shorten);
    }

    [[nodiscard]] MateSolution solution_with_mate() const {
        return {.stipulation = driver_.solution.stipulation,
                .verdict = MateVerdict::mate,
                .length = mate_->length(),
                .shortest = finder_.no_mate_within() >= bound(),
                .keys = {mate_->line.front()},
                .best_move = mate_->line.front(),
                .solutions = 1,
                .nodes = driver_.budget.nodes(),
                .line = mate_->line,
                .proof = driver_.options.with_proof ? mate_->replay->steps() : MateProof{}};
    }

    [[nodiscard]] MateSolution solution_without_mate() const {
        Move promising = finder_.most_promising_move();
        if (promising.is_null() && !driver_.first_moves.empty()) promising = driver_.first_moves.front();
        return {.stipulation = driver_.solution.stipulation,
                .verdict = finder_.no_mate_within() >= bound() ? MateVerdict::no_mate : MateVerdict::unknown,
                .length = finder_.no_mate_within(),
                .best_move = promising};
    }

    Driver& driver_;
    ProverMemory memory_;
    Finder finder_;
    std::optional<ProvedMate> mate_;  // the shortest so far
    bool has_started_ = false;
};

}  // namespace

Finder::Finder(Driver& driver, ProverMemory& memory, std::uint64_t first_turn)
    : driver_(driver), keep_steps_(driver.options.with_proof || driver.options.with_tree),
      prover_(driver, memory, keep_steps_), turn_(first_turn) {
    try_mates_in_one(driver);
}

std::optional<ProvedMate> Finder::take_turn(int bound, std::uint64_t most_nodes) {
    std::optional<ProvedMate> mate = search(bound, std::min(turn_, most_nodes));
    has_just_mated_ = mate.has_value();
    // The turns keep growing, so the searches end even if a small table loses all between turns.
    turn_ = mate ? std::min(turn_, usual_first_turn) : std::min(turn_ + turn_ / 2, UINT64_MAX / 16);
    return mate;
}

int Finder::no_mate_within() const noexcept {
    return driver_.solution.length - (driver_.solution.verdict == MateVerdict::mate ? 1 : 0);
}

std::optional<ProvedMate> Finder::search(int bound, std::uint64_t turn) {
    const auto exact_has_mate = [this] { return driver_.solution.verdict == MateVerdict::mate; };
    const std::uint64_t pause = driver_.budget.nodes() + exact_turn(turn, bound);
    while (!exact_has_mate() && no_mate_within() < bound && driver_.budget.nodes() < pause &&
           try_next_length(driver_, false, pause)) {
    }
    if (no_mate_within() >= bound) return std::nullopt;
    if (exact_has_mate()) return exact_mate();
    if (driver_.budget.exhausted() || driver_.endings != nullptr) return std::nullopt;
    // Under a loose bound the prover wanders off into long lines, and may pass by a short mate.
    const int shortest = std::max(no_mate_within(), prover_.hopeless_length()) + 1;
    if (driver_.has_no_length() && !has_just_mated_ && shortest < bound) {
        const std::uint64_t nodes = std::min(turn / 2, nodes_for_short_mate);
        if (std::optional<ProvedMate> mate = prover_.look_for_mate(shortest, nodes, driver_.threads()))
            return mate;
    }
    return prover_.look_for_mate(bound, turn, driver_.threads());
}

// The exact search's nodes in one turn. They are several times as quick as the other's, and it gets more of
// them the nearer it is to the bound.
std::uint64_t Finder::exact_turn(std::uint64_t turn, int bound) const {
    const int lengths_to_go = bound - no_mate_within();
    if (lengths_to_go <= 2 || driver_.endings != nullptr || bound <= prover_.hopeless_length())
        return 4 * turn;
    // One shorter mate is often followed by another, at next to no cost.
    if (has_just_mated_) return 0;
    return lengths_to_go == 3 || turn_ <= usual_first_turn ? turn : turn / 16;
}

std::optional<ProvedMate> Finder::exact_mate() {
    if (driver_.endings == nullptr) return replay_exact_mate(driver_, keep_steps_);
    Worker worker = driver_.new_worker();
    std::vector<Move> line = best_play(*driver_.new_search(worker, driver_.solution.length), driver_.position,
                                       driver_.solution, Ties::cheapest);
    if (line.empty()) return std::nullopt;
    return ProvedMate{std::move(line), nullptr};
}

void find_any_directmate(Driver& driver, const LookForShorter& look_for_shorter) {
    driver.solution = AnyMate(driver).find(look_for_shorter);
}

}  // namespace matecore::detail
