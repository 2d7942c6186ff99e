#include "mate/endings/slice.hpp"

#include <algorithm>
#include <utility>

namespace matecore::detail {
namespace {

// Pawns come first. So do knights before sliders: the first piece that moves is the one that leaves the
// stored eighth of the board, and each such move costs a reflection.
unsigned rank_in_slice(PlacedPiece placed) noexcept {
    return static_cast<unsigned>((2 * index(placed.piece.type) + index(placed.piece.color)) * 64 +
                                 index(placed.square));
}

Location location_under(Symmetry mirror, Placement placement, std::optional<Square> en_passant) noexcept {
    Location location{{}, 0, mirror};
    for (std::size_t slot = 0; slot < placement.size(); ++slot) {
        placement[slot].square = image(mirror, placement[slot].square);
        if (placement[slot].piece.type == PieceType::pawn) ++location.slice.fixed;
        for (std::size_t at = slot; at > 0 && rank_in_slice(placement[at]) < rank_in_slice(placement[at - 1]);
             --at)
            std::swap(placement[at], placement[at - 1]);
    }
    location.slice.pieces = placement;
    if (en_passant) location.slice.en_passant = image(mirror, *en_passant);
    location.number = location.slice.number_of(placement);
    return location;
}

using Order = std::array<std::size_t, Placement::capacity>;

// The ways to exchange equal pieces that are not fixed, with the identity first.
std::vector<Order> orders_of_equal_pieces(const Slice& slice) {
    const auto keeps_pieces = [&slice](const Order& order) {
        return std::all_of(order.begin(), order.end(), [&](std::size_t slot) {
            const bool moves = slot >= slice.fixed && slot < slice.pieces.size();
            return moves ? slice.pieces[order[slot]].piece == slice.pieces[slot].piece : order[slot] == slot;
        });
    };
    std::vector<Order> orders;
    Order order{0, 1, 2};
    do {
        if (keeps_pieces(order)) orders.push_back(order);
    } while (std::next_permutation(order.begin(), order.end()));
    return orders;
}

}  // namespace

Placement Placement::without(std::size_t slot) const noexcept {
    Placement rest;
    for (std::size_t other = 0; other < size_; ++other) {
        if (other != slot) rest.push_back(pieces_[other]);
    }
    return rest;
}

Bitboard Placement::occupied() const noexcept {
    Bitboard squares;
    for (const PlacedPiece& placed : *this) squares |= placed.square;
    return squares;
}

SliceKey Slice::key() const noexcept {
    // No pawn passes over a1.
    std::uint64_t key = 64 * (4 * pieces.size() + fixed) + index(en_passant.value_or(Square::a1));
    for (std::size_t slot = 0; slot < Placement::capacity; ++slot) {
        const Square square = slot < fixed ? pieces[slot].square : Square::a1;
        key = 1024 * key + (slot < pieces.size() ? rank_in_slice({pieces[slot].piece, square}) : 0);
    }
    return SliceKey{key};
}

bool Slice::needs_table() const noexcept {
    return std::any_of(pieces.begin(), pieces.end(),
                       [](PlacedPiece placed) { return placed.piece.color == Color::white; });
}

Placement Slice::placement(PlacementNumber number) const noexcept {
    Placement placed = pieces;
    for (std::size_t slot = placed.size(); slot-- > fixed; number /= 64)
        placed[slot].square = static_cast<Square>(number % 64);
    return placed;
}

Location locate(const Placement& placement, std::optional<Square> en_passant) noexcept {
    const Location as_is = location_under(Symmetry::identity, placement, en_passant);
    if (as_is.slice.fixed == 0) return as_is;
    const Location mirrored = location_under(Symmetry::flip_files, placement, en_passant);
    return mirrored.slice.key() < as_is.slice.key() ? mirrored : as_is;
}

RowIndex::RowIndex(const Slice& slice) : images_(slice.size()) {
    const std::vector<Order> orders = orders_of_equal_pieces(slice);
    const auto last = static_cast<unsigned>(slice.fixed == 0 ? Symmetry::last : Symmetry::identity);
    for (PlacementNumber number = 0; number < slice.size(); ++number) {
        if (images_[number].row != RowImage::no_row) continue;
        const Placement stored = slice.placement(number);
        if (stored.overlaps()) continue;
        const auto row = static_cast<std::uint32_t>(rows());
        for (unsigned count = 0; count <= last; ++count) {
            const auto symmetry = static_cast<Symmetry>(count);
            for (const Order& order : orders) {
                Placement other = stored;
                for (std::size_t slot = 0; slot < other.size(); ++slot)
                    other[slot].square = image(symmetry, stored[order[slot]].square);
                RowImage& known = images_[slice.number_of(other)];
                if (known.row == RowImage::no_row) known = {row & RowImage::no_row, symmetry};
            }
        }
        numbers_.push_back(number);
    }
    numbers_.shrink_to_fit();
}

std::size_t RowIndex::most_rows(const Slice& slice) noexcept {
    std::size_t rows = slice.size();
    for (std::size_t slot = slice.fixed + 1, equal = 1; slot < slice.pieces.size(); ++slot) {
        equal = slice.pieces[slot].piece == slice.pieces[slot - 1].piece ? equal + 1 : 1;
        rows /= equal;
    }
    // A placement that is its own image has fewer than eight, but there are few of those.
    return slice.fixed == 0 ? rows / 8 + 32 : rows;
}

// With pawns there is only the mirror, and without them only the row's symmetry.
RowImage RowIndex::operator[](const Location& location) const noexcept {
    RowImage found = images_[location.number];
    if (location.mirror != Symmetry::identity) found.symmetry = location.mirror;
    return found;
}

std::size_t RowIndex::bytes() const noexcept {
    return images_.size() * sizeof(RowImage) + numbers_.size() * sizeof(PlacementNumber);
}

}  // namespace matecore::detail
