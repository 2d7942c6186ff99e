#include <matecore/mate/judge.hpp>

#include "mate/time_budget.hpp"

#include <algorithm>
#include <array>

namespace matecore {
namespace {

using detail::TimeBudget;

// What can be said of a line without a search.
std::optional<SolutionCheck> fault_in_moves(Position position, std::span<const Move> line) {
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
        if (!position.is_legal(line[ply])) return SolutionCheck{LineVerdict::illegal_move, ply};
        position = position.after(line[ply]);
    }
    if (line.size() % 2 == 1 && position.is_checkmate()) return std::nullopt;
    return SolutionCheck{LineVerdict::not_mate, line.empty() ? 0 : line.size() - 1};
}

// Judges one move of the solver's, in a line that has `length` of them left.
LineVerdict judge_turn(const MateSolution& found, Move move, int length, bool is_first) {
    using enum LineVerdict;
    if (found.verdict != MateVerdict::mate) return found.length >= length ? wrong : undecided;
    if (found.length < length) return too_long;
    if (length == 1) return sound;
    if (found.every_key && !found.keys.contains(move)) return wrong_key;
    if (found.keys.size() > 1) return is_first ? several_keys : dual;
    return found.every_key ? sound : undecided;
}

SolutionCheck check_turns(Position position, std::span<const Move> line, const TimeBudget& budget) {
    SolutionCheck first{LineVerdict::sound};
    // The last move is known to mate, and others may.
    for (std::size_t ply = 0; ply == 0 || ply + 1 < line.size(); ply += 2) {
        const auto length = static_cast<int>((line.size() - ply + 1) / 2);
        const MateSolution found = budget.solve(position, length, KeySearch::every);
        const LineVerdict verdict = judge_turn(found, line[ply], length, ply == 0);
        if (verdict != LineVerdict::sound) return {verdict, ply, found};
        if (ply == 0) first.found = found;
        if (length > 1) position = position.after(line[ply]).after(line[ply + 1]);
    }
    return first;
}

enum class Duals : std::uint8_t { refuse, allow };

// Walks the lines of best play: the quickest attacks and the longest defences. Its answers mean nothing once
// the search is stopped.
class BestPlaySearch {
public:
    BestPlaySearch(int length, const TimeBudget& budget) : search_(budget, length) {}

    [[nodiscard]] bool stopped() noexcept { return search_->stopped(); }

    // The moves that mate in this many, in a position that has no shorter mate.
    MoveList keys(const Position& position, int length) {
        MoveList moves = sorted(position.legal_moves());
        erase_if(moves, [&](Move move) { return !search_->is_lost(position.after(move), length - 1); });
        return moves;
    }

    // Appends a key and the play after it, unless every such line has a dual that is refused.
    bool extend(std::vector<Move>& line, const Position& position, Move key, int length, Duals duals) {
        line.push_back(key);
        if (length == 1) return true;
        const Position attacked = position.after(key);
        for (const Move defence : sorted(attacked.legal_moves())) {
            const Position defended = attacked.after(defence);
            if (search_->mates(defended, length - 2)) continue;
            const MoveList answers = keys(defended, length - 1);
            if (stopped() || answers.empty()) break;
            if (duals == Duals::refuse && length > 2 && answers.size() > 1) continue;
            line.push_back(defence);
            if (extend(line, defended, answers.front(), length - 1, duals)) return true;
            line.pop_back();
        }
        line.pop_back();
        return false;
    }

private:
    // The order of the generator is no promise, and the line should not change with it.
    static MoveList sorted(MoveList moves) {
        std::sort(moves.begin(), moves.end());
        return moves;
    }

    detail::BudgetedSearch search_;
};

void find_line(PuzzleSolution& puzzle, const Position& position, const MateSolution& found,
               const TimeBudget& budget) {
    const Move key = found.keys.front();
    // This stands if time runs out. The solver's line may change from run to run, so it is only second best.
    puzzle.line = found.line.empty() ? std::vector{key} : found.line;
    if (found.length == 1) {
        puzzle.sound = true;
        return;
    }
    BestPlaySearch search(found.length, budget);
    const bool one_key = (found.every_key ? found.keys : search.keys(position, found.length)).size() == 1;
    std::vector<Move> line;
    const bool sound = one_key && search.extend(line, position, key, found.length, Duals::refuse);
    if (!search.stopped()) puzzle.sound = sound;
    if (sound || search.extend(line, position, key, found.length, Duals::allow))
        puzzle.line = std::move(line);
}

std::optional<bool> soundness(LineVerdict verdict) {
    return verdict == LineVerdict::undecided ? std::nullopt : std::optional(verdict == LineVerdict::sound);
}

}  // namespace

std::string_view name(LineVerdict verdict) noexcept {
    constexpr std::array<std::string_view, 10> names{"sound",       "illegal move", "not mate",     "wrong",
                                                     "too long",    "wrong key",    "several keys", "dual",
                                                     "wrong theme", "undecided"};
    return names[static_cast<std::size_t>(verdict)];
}

SolutionCheck check_solution(const Position& position, std::span<const Move> line,
                             const MateOptions& options) {
    if (std::optional<SolutionCheck> fault = fault_in_moves(position, line)) return *std::move(fault);
    return check_turns(position, line, TimeBudget(options));
}

PuzzleSolution solve_puzzle(const Position& position, const MateSolution& found, const MateOptions& options,
                            std::span<const Move> own_line) {
    if (found.verdict != MateVerdict::mate || found.keys.empty())
        return {.timed_out = found.verdict == MateVerdict::unknown};
    const TimeBudget budget(options);
    PuzzleSolution puzzle{.length = found.length, .keys = {found.keys.begin(), found.keys.end()}};

    if (!fault_in_moves(position, own_line)) {
        puzzle.line.assign(own_line.begin(), own_line.end());
        puzzle.sound = soundness(check_turns(position, own_line, budget).verdict);
    } else {
        find_line(puzzle, position, found, budget);
    }

    Position last = position;
    for (const Move move : puzzle.line) last = last.after(move);
    puzzle.patterns = mate_patterns(last);
    puzzle.timed_out = !puzzle.sound || !last.is_checkmate();
    return puzzle;
}

}  // namespace matecore
