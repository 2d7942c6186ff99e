// find_mate(): the proof-number search and the exact search take turns. The first finds long mates. The
// second finds short ones sooner, and is the only one that is trusted to say that there is none.
#include "mate/direct/pns/prover.hpp"
#include "mate/direct/solver.hpp"

#include <algorithm>

namespace matecore {
namespace detail {
namespace {

constexpr std::uint64_t first_turn_nodes = 16'384;

// The exact search's nodes in one turn. They are several times as quick as the other's, and it gets more of
// them the nearer it is to the bound.
std::uint64_t exact_turn(std::uint64_t turn, int lengths_to_go) {
    if (lengths_to_go <= 2) return 4 * turn;
    return lengths_to_go == 3 || turn == first_turn_nodes ? turn : turn / 16;
}

MateOptions exact_options(const MateOptions& options) {
    MateOptions exact = options;
    exact.keys = KeySearch::first;
    exact.hash_bytes = options.hash_bytes / 4;
    return exact;
}

class Finder {
public:
    Finder(const Position& position, const MateOptions& options)
        : position_(position), options_(exact_options(options)), solver_(position, options_),
          budget_(solver_.budget()),
          prover_(position, budget_, options.hash_bytes - options_.hash_bytes, options.with_proof) {}

    FoundMate find(const std::function<bool(const FoundMate&)>& look_for_shorter) {
        FoundMate found;
        int bound = options_.max_length;
        while (std::optional<ReplayedMate> mate = next_mate(bound)) {
            bound = mate->length() - 1;
            found = {MateVerdict::mate,
                     mate->length(),
                     no_mate_within() >= bound,
                     mate->line.front(),
                     std::move(mate->line),
                     options_.with_proof ? mate->replay.steps() : MateProof{},
                     budget_.nodes()};
            if (!look_for_shorter || !look_for_shorter(found)) break;
        }
        if (found.verdict == MateVerdict::mate) {
            found.shortest = no_mate_within() >= bound;
        } else {
            found.verdict = no_mate_within() >= bound ? MateVerdict::no_mate : MateVerdict::unknown;
            found.length = no_mate_within();
            found.key = prover_.most_promising_move();
            if (found.key.is_null() && position_.has_legal_move())
                found.key = position_.legal_moves().front();
        }
        found.nodes = budget_.nodes();
        return found;
    }

private:
    [[nodiscard]] bool exact_has_mate() const { return solver_.solution().verdict == MateVerdict::mate; }
    [[nodiscard]] int no_mate_within() const {
        return solver_.solution().length - (exact_has_mate() ? 1 : 0);
    }

    // Nothing if there is no mate within the bound, or the budget runs out.
    std::optional<ReplayedMate> next_mate(int bound) {
        // The turns keep growing, so the searches end even if a small table loses all between turns.
        for (std::uint64_t turn = first_turn_nodes;; turn += turn / 2) {
            const std::uint64_t pause = prover_.has_given_up(bound)
                                            ? UINT64_MAX
                                            : budget_.nodes() + exact_turn(turn, bound - no_mate_within());
            while (!exact_has_mate() && no_mate_within() < bound && solver_.deepen(pause)) {
            }
            if (no_mate_within() >= bound) return std::nullopt;
            if (exact_has_mate()) return solver_.replay_mate(budget_);
            if (budget_.exhausted()) return std::nullopt;
            if (auto mate = prover_.look_for_mate(bound, turn, solver_.threads())) return mate;
        }
    }

    Position position_;
    MateOptions options_;
    Solver solver_;
    Budget& budget_;
    Prover prover_;
};

}  // namespace
}  // namespace detail

Result<FoundMate> find_mate(const Position& position, const MateOptions& options,
                            const std::function<bool(const FoundMate&)>& look_for_shorter) {
    if (std::optional<Error> fault = detail::fault_in(options)) return *fault;
    return detail::Finder(position, options).find(look_for_shorter);
}

}  // namespace matecore
