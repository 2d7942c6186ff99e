#include "validate/pawns.hpp"

#include <utility>

namespace matecore::detail {

PawnPaths::PawnPaths(const Board& board, Color side, const Barriers& barriers) noexcept
    : side_(side), open_(~barriers.unmoved) {
    // A pawn that checked a king that has never moved was captured at once, so it went no further.
    const Color enemy = opponent(side);
    may_capture_from_ = ~pawn_attacks(enemy, board.pieces(enemy, PieceType::king) & barriers.unmoved);
    may_push_from_ = may_capture_from_ & ~(barriers.gates & board.pieces(enemy));

    for (const Square start : pawn_rank(side) & open_) {
        Reach& reach = reach_[index(file_of(start))];
        reach[0] = with_pushes(start);
        late_captures_[index(file_of(start))] = after_capture(reach[0] & pawn_rank(enemy));
        Bitboard front = reach[0] & ~pawn_rank(enemy);
        for (std::size_t captures = 1; captures < reach.size(); ++captures) {
            front = with_pushes(after_capture(front));
            reach[captures] = reach[captures - 1] | front;
        }
    }
}

Bitboard PawnPaths::after_capture(Bitboard from) const noexcept {
    return pawn_attacks(side_, from & may_capture_from_) & open_;
}

Bitboard PawnPaths::with_pushes(Bitboard from) const noexcept {
    Bitboard reached = from;
    while (from) {
        from = (from & may_push_from_).shifted(forward(side_)) & open_ & ~reached;
        reached |= from;
    }
    return reached;
}

Route PawnPaths::capturing_route(File pawn, Bitboard ends) const noexcept {
    // The corridor is every square on some path from the start to an end.
    const Bitboard reachable = reach_[index(pawn)].back();
    Bitboard corridor;
    for (Bitboard added = ends & reachable; added;) {
        corridor |= added;
        const Bitboard pushed_from = added.shifted(-forward(side_)) & may_push_from_;
        const Bitboard captured_from = pawn_attacks(opponent(side_), added) & may_capture_from_;
        added = (pushed_from | captured_from) & reachable & ~corridor;
    }

    Route route;
    const auto add_capture = [&](Bitboard from, Bitboard to) {
        route.captures[route.length++] = after_capture(corridor & from) & corridor & to;
    };
    const Bitboard own_file(pawn);
    if (!(after_capture(corridor & own_file) & corridor)) return route;
    if (ends & own_file) {
        add_capture(own_file, ~own_file);
        add_capture(~own_file, own_file);
    } else {
        const Direction sideways = file_of(ends.first()) > pawn ? Direction::east : Direction::west;
        for (Bitboard file = own_file; !(file & ends); file = file.shifted(sideways)) {
            add_capture(file, file.shifted(sideways));
        }
    }
    const auto fewest = static_cast<std::size_t>(fewest_early_captures(pawn, ends));
    while (route.length < fewest) add_capture(all_squares, all_squares);
    return route;
}

PawnGoals::PawnGoals(const PawnPaths& paths, std::vector<PawnGoal> goals) noexcept
    : goals_(std::move(goals)) {
    assert(goals_.size() <= 8);
    const std::size_t sets = std::size_t{all()} + 1;
    std::fill_n(fewest_.back().begin(), sets, std::uint8_t{no_path});
    fewest_.back()[0] = 0;
    for (std::size_t file = 8; file-- > 0;) {
        const auto& without_pawn = fewest_[file + 1];
        auto& with_pawn = fewest_[file];
        std::copy_n(without_pawn.begin(), sets, with_pawn.begin());
        for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
            const int captures = paths.fewest_captures(static_cast<File>(file), goals_[goal].ends);
            if (captures == no_path) continue;
            const std::size_t bit = std::size_t{1} << goal;
            for (std::size_t set = bit; set < sets; set = (set + 1) | bit) {
                with_pawn[set] =
                    std::min(with_pawn[set], static_cast<std::uint8_t>(without_pawn[set ^ bit] + captures));
            }
        }
    }
}

}  // namespace matecore::detail
