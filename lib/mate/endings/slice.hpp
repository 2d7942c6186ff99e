// How the positions of an ending are divided into tables, and numbered within one. White is the side that
// mates, so Black's wins are in the tables with the colours exchanged.
//
// A pawn never goes back, so each placement of the pawns is a small ending of its own: a slice. A table has a
// row for each placement of its other pieces, and a row holds every pair of kings.
#pragma once

#include <matecore/mate/endings.hpp>

#include "mate/endings/king_pairs.hpp"

#include <optional>
#include <vector>

namespace matecore::detail {

struct PlacedPiece {
    Piece piece;
    Square square;
};

// The pieces of a position but for the kings.
class Placement {
public:
    static constexpr std::size_t capacity = max_ending_pieces - 2;

    [[nodiscard]] std::size_t size() const noexcept { return size_; }
    [[nodiscard]] const PlacedPiece* begin() const noexcept { return pieces_.data(); }
    [[nodiscard]] const PlacedPiece* end() const noexcept { return pieces_.data() + size_; }
    [[nodiscard]] PlacedPiece* begin() noexcept { return pieces_.data(); }
    [[nodiscard]] PlacedPiece* end() noexcept { return pieces_.data() + size_; }
    const PlacedPiece& operator[](std::size_t slot) const noexcept { return pieces_[slot]; }
    PlacedPiece& operator[](std::size_t slot) noexcept { return pieces_[slot]; }

    void push_back(PlacedPiece placed) noexcept { pieces_[size_++] = placed; }
    // The others keep their order.
    [[nodiscard]] Placement without(std::size_t slot) const noexcept;
    [[nodiscard]] Bitboard occupied() const noexcept;
    [[nodiscard]] bool overlaps() const noexcept { return occupied().count() != size_; }

private:
    std::array<PlacedPiece, capacity> pieces_{};
    std::uint8_t size_ = 0;
};

// A placement's number in its slice. Its digits in base 64 are the squares of the pieces that are not fixed.
using PlacementNumber = std::uint32_t;
// The same for equal slices, and for no others.
enum class SliceKey : std::uint64_t {};

// The positions in which the first `fixed` pieces stand on their squares, and the others anywhere. In a
// table's slice the pawns are fixed. In one that a promotion leads to, so is the new piece.
struct Slice {
    Placement pieces;
    std::size_t fixed = 0;
    std::optional<Square> en_passant{};

    [[nodiscard]] SliceKey key() const noexcept;
    // A lone king never mates, so it needs no table.
    [[nodiscard]] bool needs_table() const noexcept;

    // The count of the numbers, some of which put two pieces on one square.
    [[nodiscard]] PlacementNumber size() const noexcept { return 1U << 6 * (pieces.size() - fixed); }
    [[nodiscard]] Placement placement(PlacementNumber number) const noexcept;
    // The pieces must be in the slice's order.
    [[nodiscard]] PlacementNumber number_of(const Placement& placement) const noexcept {
        PlacementNumber number = 0;
        for (std::size_t slot = fixed; slot < placement.size(); ++slot)
            number = 64 * number + static_cast<PlacementNumber>(index(placement[slot].square));
        return number;
    }
};

// Where a placement is to be looked up. Of two slices that mirror each other, only one has a table.
struct Location {
    Slice slice;
    PlacementNumber number;
    Symmetry mirror;  // the identity, or Symmetry::flip_files
};

[[nodiscard]] Location locate(const Placement& placement, std::optional<Square> en_passant) noexcept;

// A row of a table, and the symmetry that turns its positions into the ones that are meant.
struct RowImage {
    static constexpr std::uint32_t no_row = (1U << 24U) - 1;

    std::uint32_t row : 24 = no_row;
    Symmetry symmetry : 8 = Symmetry::identity;
};

// Placements share a row if they differ only in the order of equal pieces or, without pawns, by a symmetry.
class RowIndex {
public:
    explicit RowIndex(const Slice& slice);
    // No index of this slice has more rows.
    [[nodiscard]] static std::size_t most_rows(const Slice& slice) noexcept;

    [[nodiscard]] std::size_t rows() const noexcept { return numbers_.size(); }
    [[nodiscard]] PlacementNumber number_of_row(std::size_t row) const noexcept { return numbers_[row]; }
    [[nodiscard]] RowImage operator[](PlacementNumber number) const noexcept { return images_[number]; }
    // Of a placement that locate() has found in this slice.
    [[nodiscard]] RowImage operator[](const Location& location) const noexcept;
    [[nodiscard]] std::size_t bytes() const noexcept;

private:
    std::vector<RowImage> images_;
    std::vector<PlacementNumber> numbers_;
};

}  // namespace matecore::detail
