// From the tables, which know one side's wins, to the values of a position and of its moves.
#include <matecore/mate/endings.hpp>

#include "mate/endings/cache.hpp"
#include "mate/exact_search.hpp"

#include <algorithm>

namespace matecore {
namespace detail {
namespace {

using Lookup = TableCache::Lookup;

// The two lookups that give a position's value.
std::array<Lookup, 2> lookups_for(const Position& position) noexcept {
    const Color mover = position.side_to_move();
    return {Lookup{{position, mover}}, Lookup{{position, opponent(mover)}}};
}

EndingValue value_of(const Lookup& win, const Lookup& loss) noexcept {
    if (win.distance) return {EndingVerdict::win, *win.distance};
    if (loss.distance) return {EndingVerdict::loss, *loss.distance};
    return {EndingVerdict::draw};
}

// For the side that has just moved.
EndingValue before_move(EndingValue after) noexcept {
    if (after.verdict == EndingVerdict::loss) return {EndingVerdict::win, after.length + 1};
    if (after.verdict == EndingVerdict::win) return {EndingVerdict::loss, after.length};
    return after;
}

bool is_better(const EndingMove& one, const EndingMove& other) noexcept {
    if (one.value.verdict != other.value.verdict) return one.value.verdict > other.value.verdict;
    if (one.value.length == other.value.length) return one.move < other.move;
    return (one.value.length < other.value.length) == (one.value.verdict == EndingVerdict::win);
}

// Asks about one move at a time, and only of the winner's tables, so that few of those that have been dropped
// are built again.
std::vector<Move> best_line(TableCache& cache, Position position, EndingValue value, Budget& budget,
                            const EndingOptions& options) {
    const Color mover = position.side_to_move();
    const Color winner = value.verdict == EndingVerdict::win ? mover : opponent(mover);
    std::vector<Move> line;
    for (int length = value.length; length > 0; position = position.after(line.back())) {
        if (position.side_to_move() == winner) --length;
        for (const Move move : ascending(position.legal_moves())) {
            Lookup lookup{{position.after(move), winner}};
            if (!cache.answer({&lookup, 1}, budget, options)) return {};
            if (lookup.distance != length) continue;
            line.push_back(move);
            break;
        }
    }
    return line;
}

}  // namespace
}  // namespace detail

Endings::Endings(std::size_t max_bytes) : cache_(std::make_unique<detail::TableCache>(max_bytes)) {}

Endings::~Endings() = default;

EndingValue Endings::value(const Position& position, const EndingOptions& options) const {
    if (!position.has_legal_move()) return {position.in_check() ? EndingVerdict::loss : EndingVerdict::draw};
    if (!covers(position)) return {};
    Budget budget(options);
    std::array lookups = detail::lookups_for(position);
    if (!cache_->answer(lookups, budget, options)) return {};
    return detail::value_of(lookups[0], lookups[1]);
}

EndingSolution Endings::solve(const Position& position, const EndingOptions& options) const {
    if (!covers(position) || !position.has_legal_move()) return {value(position)};
    Budget budget(options);
    const MoveList moves = position.legal_moves();
    std::vector<detail::Lookup> lookups;
    lookups.reserve(2 * moves.size());
    for (const Move move : moves) {
        for (const detail::Lookup& lookup : detail::lookups_for(position.after(move)))
            lookups.push_back(lookup);
    }
    EndingSolution solution;
    if (!cache_->answer(lookups, budget, options)) {
        const detail::TableCache::Cost cost = cache_->cost(lookups);
        if (!cost.fits || !budget.exhausted()) solution.bytes_needed = cost.bytes;
        return solution;
    }

    for (std::size_t number = 0; number < moves.size(); ++number) {
        const EndingValue after = detail::value_of(lookups[2 * number], lookups[2 * number + 1]);
        solution.moves.push_back({moves[number], detail::before_move(after)});
    }
    std::sort(solution.moves.begin(), solution.moves.end(), detail::is_better);
    solution.value = solution.moves.front().value;
    for (const EndingMove& move : solution.moves) {
        if (move.value == solution.value) solution.keys.push_back(move.move);
    }
    if (options.with_line)
        solution.line = detail::best_line(*cache_, position, solution.value, budget, options);
    return solution;
}

std::size_t Endings::bytes() const {
    return cache_->bytes();
}

std::uint64_t Endings::tables_built() const {
    return cache_->tables_built();
}

}  // namespace matecore
