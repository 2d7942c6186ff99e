// What a partial placement leaves free, and the clock of the searches that fill it.
#pragma once

#include "queens/diagonals.hpp"

#include <chrono>
#include <cstddef>
#include <optional>
#include <vector>

namespace matecore::detail {

// There are as many free rows as free columns, in any order.
struct FreeBoard {
    std::vector<int> rows;
    std::vector<int> columns;
    TakenDiagonals diagonals;
};

class Deadline {
public:
    explicit Deadline(std::optional<std::chrono::duration<double>> limit) : limit_(limit) {}

    // Counts squares visited, and reads the clock once in 100,000 of them.
    bool passed_after(std::size_t squares) {
        squares_ += squares;
        if (squares_ > 100'000) {
            squares_ = 0;
            passed_ = limit_ && std::chrono::steady_clock::now() - start_ >= *limit_;
        }
        return passed_;
    }

    [[nodiscard]] bool passed() const { return passed_; }

private:
    std::optional<std::chrono::duration<double>> limit_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::size_t squares_ = 0;
    bool passed_ = false;
};

}  // namespace matecore::detail
