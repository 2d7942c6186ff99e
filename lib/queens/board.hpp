// The small parts that the queens code shares.
#pragma once

#include <matecore/core/message.hpp>
#include <matecore/core/result.hpp>
#include <matecore/queens/placement.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace matecore::detail {

// The error for a board that is too small or too large for a job.
inline std::optional<Error> check_board_size(int size, int largest) {
    if (size >= 1 && size <= largest) return std::nullopt;
    return Error(size < 1 ? ErrorCode::invalid_argument : ErrorCode::limit_exceeded,
                 "the board size is " + std::to_string(size) + ", expected 1 to " + std::to_string(largest));
}

// Whether a text starts with the ranks of a FEN, perhaps mistyped, and not with a date or a path.
bool starts_with_queens_fen(std::string_view text);

// The diagonals that queens have taken, on a board of any size. Every queen must be on the board.
class TakenDiagonals {
public:
    explicit TakenDiagonals(int size) : size_(size), taken_(4 * static_cast<std::size_t>(size)) {}

    [[nodiscard]] bool attack(Queen queen) const { return taken_[rising(queen)] || taken_[falling(queen)]; }

    void take(Queen queen) { taken_[rising(queen)] = taken_[falling(queen)] = true; }
    void release(Queen queen) { taken_[rising(queen)] = taken_[falling(queen)] = false; }

private:
    static std::size_t rising(Queen queen) {
        const int number = queen.row + queen.column - 1;
        return static_cast<std::size_t>(number);
    }

    [[nodiscard]] std::size_t falling(Queen queen) const {
        const int number = 3 * size_ + queen.row - queen.column;
        return static_cast<std::size_t>(number);
    }

    int size_;
    std::vector<bool> taken_;
};

// Moves the wanted items to the front, and returns them. Unlike std::partition, it has no branch to
// mispredict.
template <class Item, class Wanted>
std::span<Item> gather(std::span<Item> items, Wanted wanted) {
    std::size_t count = 0;
    for (Item& item : items) {
        const bool is_wanted = wanted(item);
        std::swap(item, items[count]);
        count += is_wanted ? 1U : 0U;
    }
    return items.first(count);
}

}  // namespace matecore::detail
