// The rules of chess for whole rows: which pairs of kings are legal, and to which rows the moves lead. A move
// need only be pseudo-legal, since the sets that it is looked up in hold no illegal position.
#pragma once

#include "mate/endings/slice.hpp"

#include <span>

namespace matecore::detail {

// The kings stand apart on free squares, and the one that waits is not in check.
[[nodiscard]] KingPairs legal_pairs(const Placement& placement, Color side_to_move) noexcept;

// A way out of a slice: a capture, a move of a pawn, or any move at all once en passant is on offer.
struct Exit {
    std::optional<std::size_t> victim;  // the slot of the piece that is captured
    std::optional<std::size_t> pawn;    // the slot of the pawn that moves
    Square to = Square::a1;             // where it goes
    Slice next;                         // with the pieces in their old order, and a queen for a promotion

    // The slices that the mover chooses from: `next`, and any underpromotions.
    [[nodiscard]] std::vector<Slice> choices() const;
};

[[nodiscard]] std::vector<Exit> exits_from(const Slice& slice, Color side);

// One move, played in every position of a row.
struct RowMove {
    enum class Kind : std::uint8_t { piece, king_step, king_capture };

    std::uint32_t target;  // a row, as MoveGraph counts them
    Symmetry symmetry;     // turns the target's positions into those after the move
    Kind kind;
    Square from, to;  // as the target sees them. A king's capture has only `to`, and its step neither
};

// One side's moves from each row of a table. Their targets are the table's own rows, and after those a row
// for each placement number of each exit in turn.
class MoveGraph {
public:
    // The slice and the index must outlive it.
    MoveGraph(const Slice& slice, const RowIndex& index, Color side);
    [[nodiscard]] static std::size_t most_bytes(const Slice& slice, Color side) noexcept;

    [[nodiscard]] const std::vector<Exit>& exits() const noexcept { return exits_; }
    [[nodiscard]] std::size_t targets() const noexcept { return first_targets_.back(); }
    // The exit that a target beyond the table's rows belongs to, and its placement there.
    [[nodiscard]] std::pair<std::size_t, PlacementNumber> exit_of(std::size_t target) const noexcept;

    // Different threads may generate different rows.
    void generate(std::size_t row) noexcept;
    // Moves with the same symmetry stand together, and the identity's come first.
    [[nodiscard]] std::span<const RowMove> operator[](std::size_t row) const noexcept {
        return {&moves_[row * stride_], counts_[row]};
    }

private:
    class RowWriter;

    const Slice& slice_;
    const RowIndex& index_;
    Color side_;
    std::vector<Exit> exits_;
    std::vector<std::size_t> first_targets_;  // of each exit, and then the end
    std::size_t stride_;
    std::vector<RowMove> moves_;
    std::vector<std::uint8_t> counts_;
};

}  // namespace matecore::detail
