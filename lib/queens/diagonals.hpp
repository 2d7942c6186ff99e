// The diagonals that queens have taken, on a board of any size.
#pragma once

#include <matecore/queens/placement.hpp>

#include <cstddef>
#include <vector>

namespace matecore::detail {

// Every queen passed in must be on the board.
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

}  // namespace matecore::detail
