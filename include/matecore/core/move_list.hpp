// A list of moves that never allocates.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/move.hpp>

#include <array>
#include <cassert>
#include <cstddef>
#include <cstring>
#include <initializer_list>

namespace matecore {

namespace detail {
struct Access;
}

/// The moves of one position: a contiguous range, like a std::vector<Move> of fixed capacity.
class MoveList {
public:
    using value_type = Move;             ///< For the standard algorithms.
    using iterator = Move*;              ///< For the standard algorithms.
    using const_iterator = const Move*;  ///< For the standard algorithms.

    /// Enough for every playable position, reachable or not.
    ///
    /// A square is entered from at most 16 others: by the nearest piece on each of 8 lines, and by 8
    /// knights. A piece has at most 27 moves. So n pieces have at most min(27 n, 16 (64 - n)) moves, which
    /// peaks at 640. A promoting pawn counts four times, which adds 3 for each of 22 ways onto the last
    /// rank, and castling adds 2: 708. The rest is room for the generator to write whole vectors.
    static constexpr std::size_t capacity = 764;

    /// An empty list.
    MoveList() noexcept {}  // NOLINT(modernize-use-equals-default): `MoveList{}` must not zero the storage
    /// A list of these moves.
    MoveList(std::initializer_list<Move> moves) noexcept {
        for (const Move move : moves) push_back(move);
    }
    /// Copies only the moves in use.
    MoveList(const MoveList& other) noexcept { *this = other; }
    /// Copies only the moves in use.
    MoveList& operator=(const MoveList& other) noexcept {
        if (this != &other) std::memcpy(moves_.data(), other.data(), other.size_ * sizeof(Move));
        size_ = other.size_;
        return *this;
    }

    /// The number of moves.
    [[nodiscard]] std::size_t size() const noexcept { return size_; }
    /// Whether there is no move.
    [[nodiscard]] bool empty() const noexcept { return size_ == 0; }
    /// Whether this move is in the list.
    [[nodiscard]] bool contains(Move wanted) const noexcept {
        for (const Move move : *this) {
            if (move == wanted) return true;
        }
        return false;
    }

    /// The move at this index, which must be below size().
    Move operator[](std::size_t index) const noexcept {
        assert(index < size_);
        return moves_[index];
    }
    /// The move at this index, which must be below size().
    Move& operator[](std::size_t index) noexcept {
        assert(index < size_);
        return moves_[index];
    }
    /// The first move. The list must not be empty.
    [[nodiscard]] Move front() const noexcept { return (*this)[0]; }
    /// The last move. The list must not be empty.
    [[nodiscard]] Move back() const noexcept { return (*this)[size_ - 1]; }

    /// The storage.
    [[nodiscard]] const Move* data() const noexcept { return moves_.data(); }
    /// The storage.
    [[nodiscard]] Move* data() noexcept { return moves_.data(); }
    /// The first move.
    [[nodiscard]] const_iterator begin() const noexcept { return moves_.data(); }
    /// Past the last move.
    [[nodiscard]] const_iterator end() const noexcept { return moves_.data() + size_; }
    /// The first move.
    [[nodiscard]] iterator begin() noexcept { return moves_.data(); }
    /// Past the last move.
    [[nodiscard]] iterator end() noexcept { return moves_.data() + size_; }

    /// Appends a move. The list must not be full.
    void push_back(Move move) noexcept {
        assert(size_ < capacity);
        moves_[size_++] = move;
    }
    /// Removes the last move. The list must not be empty.
    void pop_back() noexcept {
        assert(!empty());
        --size_;
    }
    /// Removes every move.
    void clear() noexcept { size_ = 0; }
    /// Removes the moves from `first` up to `last`, as after std::remove_if.
    iterator erase(const_iterator first, const_iterator last) noexcept {
        Move* const gap = begin() + (first - begin());
        std::memmove(gap, last, static_cast<std::size_t>(end() - last) * sizeof(Move));
        size_ -= static_cast<std::size_t>(last - first);
        return gap;
    }

    /// Whether two lists have the same moves in the same order.
    friend bool operator==(const MoveList& left, const MoveList& right) noexcept {
        return left.size_ == right.size_ &&
               std::memcmp(left.data(), right.data(), left.size_ * sizeof(Move)) == 0;
    }

private:
    friend struct detail::Access;

    std::size_t size_ = 0;
    std::array<Move, capacity> moves_;
};

/// Removes the moves for which `unwanted(move)` holds, keeps the order of the rest, and returns how many
/// went.
template <class Predicate>
std::size_t erase_if(MoveList& moves, Predicate unwanted) {
    Move* kept = moves.begin();
    for (const Move move : moves) {
        if (!unwanted(move)) *kept++ = move;
    }
    const auto removed = static_cast<std::size_t>(moves.end() - kept);
    moves.erase(kept, moves.end());
    return removed;
}

}  // namespace matecore

namespace matecore::detail {

// A contiguous range that never allocates, and leaves its unused items uninitialised.
template <class Item, std::size_t Capacity>
class FixedList {
public:
    FixedList() noexcept {}  // NOLINT(modernize-use-equals-default): `FixedList{}` must not zero the storage

    [[nodiscard]] std::size_t size() const noexcept { return size_; }
    [[nodiscard]] bool empty() const noexcept { return size_ == 0; }
    [[nodiscard]] const Item* begin() const noexcept { return items_.data(); }
    [[nodiscard]] const Item* end() const noexcept { return items_.data() + size_; }
    [[nodiscard]] Item* begin() noexcept { return items_.data(); }
    [[nodiscard]] Item* end() noexcept { return items_.data() + size_; }

    const Item& operator[](std::size_t index) const noexcept {
        assert(index < size_);
        return items_[index];
    }
    void push_back(const Item& item) noexcept {
        assert(size_ < Capacity);
        items_[size_++] = item;
    }

private:
    std::size_t size_ = 0;
    std::array<Item, Capacity> items_;
};

}  // namespace matecore::detail
