#include "mate/winnable/frontier.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace matecore::detail::winnable {
namespace {

constexpr int max_cost = 1023;
constexpr unsigned sighting_bits = 17;

}  // namespace

Frontier::Frontier(Color winner)
    : winner_(winner), by_cost_(max_cost + 1), sightings_(std::size_t{1} << sighting_bits) {}

void Frontier::push(NodeIndex index, const Node& node) {
    const auto bucket = static_cast<std::size_t>(std::clamp(cost(node), 0, max_cost));
    by_cost_[bucket].push_back(index);
    lowest_cost_ = std::min(lowest_cost_, bucket);
}

std::optional<NodeIndex> Frontier::pop() noexcept {
    for (; lowest_cost_ < by_cost_.size(); ++lowest_cost_) {
        std::vector<NodeIndex>& bucket = by_cost_[lowest_cost_];
        if (bucket.empty()) continue;
        const NodeIndex node = bucket.back();
        bucket.pop_back();
        return node;
    }
    return std::nullopt;
}

// A guess at the distance from a mate would alone keep the search among the countless variations of a near
// miss. So a position also costs more the more often its features have been seen (count-based exploration).
int Frontier::cost(const Node& node) noexcept {
    const Position& position = node.position;
    const Board& board = position.board();
    const Square king = position.king(opponent(winner_));
    const Bitboard field = king_attacks(king) | king;
    const Bitboard attacked = field & board.attacked_squares(winner_);
    const Bitboard blocked = king_attacks(king) & board.pieces(opponent(winner_));
    const int distance = 9 * (field & ~attacked & ~blocked).count() +
                         2 * chebyshev_distance(king, position.king(winner_)) + material_cost(board);

    const std::uint64_t seed = mix(index(position.side_to_move()), 2 * index(king));
    const std::uint64_t net = mix(mix(seed, attacked.bits()), blocked.bits());
    const std::uint64_t kings = mix(seed + 1, index(position.king(winner_)));
    const std::uint64_t arrival = mix(seed + 100, index(node.move.to()));
    return distance + 7 * familiarity(net) + familiarity(kings) + 2 * familiarity(arrival);
}

// Fewer pawns open the position, as long as the winner keeps its pieces and gets a queen or a rook.
int Frontier::material_cost(const Board& board) const noexcept {
    const Bitboard ours = board.pieces(winner_);
    const int exchanges = 5 * board.pieces(PieceType::pawn).count() + 5 * std::max(0, 16 - ours.count());
    if (ours & board.straight_sliders()) return exchanges;
    int steps = 7;
    for (const Square pawn : board.pieces(winner_, PieceType::pawn)) {
        steps = std::min(steps, 7 - static_cast<int>(index(relative_rank(winner_, rank_of(pawn)))));
    }
    return exchanges + 8 + 4 * steps;
}

// Counts a sighting, and returns twice the binary logarithm of their number.
int Frontier::familiarity(std::uint64_t feature) noexcept {
    std::uint16_t& count = sightings_[mix(feature, 0) >> (64U - sighting_bits)];
    if (count < std::numeric_limits<std::uint16_t>::max()) ++count;
    return 31 - std::countl_zero(std::uint32_t{count} * count);
}

}  // namespace matecore::detail::winnable
