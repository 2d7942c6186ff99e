// A placement drawn as a square grid.
#pragma once

#include "queens/io/pairs/builder.hpp"

#include <string_view>

namespace matecore::detail {

// Whether a line counts up from 0 or 1, as the one above a diagram does.
bool is_column_numbers(std::string_view line);

class QueensGrid {
public:
    // With a size, the grid may lack queens.
    explicit QueensGrid(std::optional<int> board_size) : board_size_(board_size) {}

    // False if the line is no row of a grid.
    bool add_row(std::string_view line, ListPlace place, PairListBuilder& list);
    void finish(PairListBuilder& list) const;

    [[nodiscard]] bool has_queens() const noexcept { return queens_ > 0; }

private:
    std::optional<int> board_size_;
    int width_ = 0;
    int rows_ = 0;
    int queens_ = 0;
    ListPlace start_;
};

}  // namespace matecore::detail
