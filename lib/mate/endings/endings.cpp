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

// One call of Endings::solve().
class EndingSolver {
public:
    EndingSolver(TableCache& cache, const EndingOptions& options)
        : cache_(cache), options_(options), budget_(options) {}

    EndingSolution solve(const Position& position) && {
        if (add_moves(position) && options_.with_line) add_line(position);
        return std::move(solution_);
    }

private:
    bool answer(std::span<Lookup> lookups) {
        if (cache_.answer(lookups, budget_, options_)) return true;
        const TableCache::Cost cost = cache_.cost(lookups);
        if (!cost.fits || !budget_.exhausted()) solution_.bytes_needed = cost.bytes;
        return false;
    }

    // All are asked at once, so that the memory is known before anything is built.
    bool add_moves(const Position& position) {
        const MoveList moves = position.legal_moves();
        std::vector<Lookup> lookups;
        lookups.reserve(2 * moves.size());
        for (const Move move : moves) {
            for (const Lookup& lookup : lookups_for(position.after(move))) lookups.push_back(lookup);
        }
        if (!answer(lookups)) return false;

        for (std::size_t at = 0; at < moves.size(); ++at)
            solution_.moves.push_back(
                {moves[at], before_move(value_of(lookups[2 * at], lookups[2 * at + 1]))});
        std::sort(solution_.moves.begin(), solution_.moves.end(), is_better);
        solution_.value = solution_.moves.front().value;
        for (const auto& [move, value] : solution_.moves) {
            if (value == solution_.value) solution_.keys.push_back(move);
        }
        return true;
    }

    // Asks about one move at a time, and only of the winner's tables, so that few of those that have been
    // dropped are built again.
    void add_line(Position position) {
        const Color mover = position.side_to_move();
        const Color winner = solution_.value.verdict == EndingVerdict::win ? mover : opponent(mover);
        std::vector<Move> line;
        for (int length = solution_.value.length; length > 0; position = position.after(line.back())) {
            if (position.side_to_move() == winner) --length;
            for (const Move move : ascending(position.legal_moves())) {
                Lookup lookup{{position.after(move), winner}};
                if (!answer({&lookup, 1})) return;
                if (lookup.distance != length) continue;
                line.push_back(move);
                break;
            }
        }
        solution_.line = std::move(line);
    }

    TableCache& cache_;
    const EndingOptions& options_;
    Budget budget_;
    EndingSolution solution_;
};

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
    return detail::EndingSolver(*cache_, options).solve(position);
}

std::size_t Endings::bytes() const {
    return cache_->bytes();
}

std::uint64_t Endings::tables_built() const {
    return cache_->tables_built();
}

}  // namespace matecore
