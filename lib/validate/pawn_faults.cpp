// The rules about where the pawns came from and what they captured.
#include "text/messages.hpp"
#include "validate/faults.hpp"
#include "validate/pawns.hpp"
#include "validate/phrases.hpp"

#include <fmt/format.h>

namespace matecore::detail {
namespace {

// Whether every pawn can have come straight up its file: none is doubled, and none has passed its opposite.
bool pawns_need_no_capture(const Board& board) noexcept {
    const Bitboard white = board.pieces(Color::white, PieceType::pawn);
    const Bitboard black = board.pieces(Color::black, PieceType::pawn);
    const auto north_of = [](Bitboard pawns) {
        std::uint64_t bits = pawns.bits() << 8;
        for (const int distance : {8, 16, 32}) bits |= bits << distance;
        return Bitboard(bits);
    };
    return !(north_of(white) & white) && !(north_of(black) & (white | black));
}

bool by_squares(Bitboard left, Bitboard right) noexcept {
    return left.bits() < right.bits();
}

// If the rules of material have already found too many pawns or promotions, those get no goals.
std::vector<PawnGoal> goals_of(const Board& board, Color side, const Barriers& barriers,
                               const Census& census) {
    std::vector<PawnGoal> goals;
    const Bitboard pawns = board.pieces(side, PieceType::pawn);
    if (pawns.count() > 8) return goals;
    goals.reserve(8);
    for (const Square pawn : pawns & ~barriers.unmoved) goals.push_back({pawn, pawn});
    if (pawns.count() + census.promotions > 8) return goals;
    const auto standing = static_cast<std::ptrdiff_t>(goals.size());
    for (const PieceGroup& group : census.groups) {
        if (group.promoted() == 0 || !(group.region & last_rank(side))) continue;
        const PawnGoal goal{group.region & last_rank(side) & ~barriers.unmoved, group.pieces};
        const auto next = std::find_if(goals.begin() + standing, goals.end(), [&](const PawnGoal& other) {
            return by_squares(goal.ends, other.ends);
        });
        goals.insert(next, static_cast<std::size_t>(group.promoted()), goal);
    }
    return goals;
}

PawnSide pawn_side(const Board& board, Color side, const Barriers& barriers, const Census& census) {
    std::vector<Bitboard> losses;
    for (const PieceGroup& group : census.groups) {
        // No pawn has captured on the square of an unmoved piece. Leaving those out makes more regions equal,
        // and the search tries equal regions only once.
        losses.insert(losses.end(), static_cast<std::size_t>(group.captured()),
                      group.region & ~barriers.unmoved);
    }
    std::sort(losses.begin(), losses.end(), by_squares);
    const PawnPaths paths(board, side, barriers);
    return {paths, PawnGoals(paths, goals_of(board, side, barriers, census)),
            pawn_rank(side) & ~barriers.unmoved, std::move(losses)};
}

struct FailingGoals {
    Bitboard pieces;
    int captures;
};

// Goals that together need more captures than `allowed`, though not if any one is left out.
FailingGoals minimal_failing_goals(const PawnGoals& goals, int allowed) noexcept {
    // Every subset of a set has a lower number, so the first set to fail has no failing subset.
    GoalSet set = 0;
    while (goals.fewest_captures(set) <= allowed) ++set;
    Bitboard pieces;
    for (std::size_t goal = 0; goal < goals.list().size(); ++goal) {
        if (((set >> goal) & 1) != 0) pieces |= goals.list()[goal].pieces;
    }
    return {pieces, goals.fewest_captures(set)};
}

// No two goals were reached by the same pawn.
Fault no_pawn_for_goal(const Board& board, Color side, const PawnGoals& goals) {
    Bitboard pieces = minimal_failing_goals(goals, no_path - 1).pieces;
    if (const Bitboard promoted = pieces & ~board.pieces(PieceType::pawn)) {
        return {FaultCode::promotion_blocked, pieces,
                fmt::format("no pawn can have reached a square for the promotion that must account for {}",
                            describe_pieces(board, promoted))};
    }
    Bitboard behind = pieces;
    for (int rank = 0; rank < 5; ++rank) {
        behind |= behind.shifted(-forward(side)) | pawn_attacks(opponent(side), behind);
    }
    pieces |= behind & pawn_rank(side) & board.pieces(side, PieceType::pawn);
    return {FaultCode::pawn_origins, pieces,
            fmt::format("{} cannot each have started on a different file", describe_pieces(board, pieces))};
}

// A pawn changes file only by capturing, and each capture takes a piece.
Fault too_many_captures(const Board& board, Color side, const PawnGoals& goals) {
    const int lost = pieces_lost(board, opponent(side));
    const auto [pieces, captures] = minimal_failing_goals(goals, lost);
    return {FaultCode::too_many_pawn_captures, pieces,
            fmt::format("it takes at least {} to account for {}, but {} has lost {}",
                        count_or_none(captures, "pawn capture"), describe_pieces(board, pieces),
                        side_name(opponent(side)), describe_losses(lost))};
}

std::string why_no_structure(const Board& board, const std::array<Census, 2>& censuses) {
    std::vector<std::string> promotions;
    for (const Color side : all_colors) {
        const int count = censuses[index(side)].promotions;
        if (count > 0) promotions.push_back(count_or_none(count, fmt::format("{} promotion", name(side))));
    }
    return fmt::format(
        "no series of captures gives this pawn structure{}{}, when White has lost {} and Black {}",
        promotions.empty() ? "" : " with ", listed(promotions),
        describe_losses(pieces_lost(board, Color::white)), describe_losses(pieces_lost(board, Color::black)));
}

// The missing pieces that could not go wherever a pawn captures.
std::string confined_losses(const Barriers& barriers, const std::array<Census, 2>& censuses) {
    std::vector<std::string> pieces;
    for (const Color side : all_colors) {
        for (const PieceGroup& group : censuses[index(side)].groups) {
            if (group.captured() == 0 || (group.region | barriers.unmoved) == all_squares) continue;
            pieces.push_back(fmt::format("{} {}", name(side), kind_name(group.type, group.region)));
        }
    }
    return listed(pieces);
}

}  // namespace

void add_pawn_faults(const Board& board, const Barriers& barriers, const std::array<Census, 2>& censuses,
                     Meter& meter, Faults& faults) {
    if (censuses[0].promotions + censuses[1].promotions == 0 && pawns_need_no_capture(board)) return;

    std::array sides{pawn_side(board, Color::white, barriers, censuses[0]),
                     pawn_side(board, Color::black, barriers, censuses[1])};
    for (const Color side : all_colors) {
        const PawnGoals& goals = sides[index(side)].goals;
        const int captures = goals.fewest_captures(goals.all());
        if (captures == no_path) {
            faults.push_back(no_pawn_for_goal(board, side, goals));
        } else if (captures > pieces_lost(board, opponent(side))) {
            faults.push_back(too_many_captures(board, side, goals));
        }
    }
    if (!faults.empty() || may_have_pawn_history(sides, meter)) return;

    // The position is proved unreachable. A second search only finds out whether the confined pieces are to
    // blame.
    const Bitboard pieces = (board.pieces(PieceType::pawn) & ~barriers.unmoved) | censuses[0].maybe_promoted |
                            censuses[1].maybe_promoted;
    const std::string confined = confined_losses(barriers, censuses);
    for (PawnSide& side : sides) std::fill(side.losses.begin(), side.losses.end(), all_squares);
    if (!confined.empty() && may_have_pawn_history(sides, meter) && !meter.stopped()) {
        faults.push_back(
            {FaultCode::pawn_capture_victims, pieces,
             fmt::format("the pawns need captures on squares that the missing {} cannot have reached",
                         confined)});
    } else {
        faults.push_back({FaultCode::pawn_structure, pieces, why_no_structure(board, censuses)});
    }
}

}  // namespace matecore::detail
