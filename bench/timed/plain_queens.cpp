// The yardstick for counting N-queens solutions: backtracking with three bit masks, over half of the first
// row because the other half mirrors it.
#include <cstdint>
#include <iostream>
#include <string>

namespace {

std::uint64_t count_below(std::uint32_t free_columns, std::uint32_t leftward, std::uint32_t rightward) {
    if (free_columns == 0) return 1;
    std::uint64_t solutions = 0;
    for (std::uint32_t open = free_columns & ~(leftward | rightward); open != 0; open &= open - 1) {
        const std::uint32_t column = open & (0 - open);
        solutions +=
            count_below(free_columns ^ column, (leftward | column) >> 1U, (rightward | column) << 1U);
    }
    return solutions;
}

std::uint64_t count_solutions(int size) {
    const std::uint32_t board = (std::uint32_t{1} << size) - 1;
    std::uint64_t solutions = 0;
    for (int first = 0; 2 * first < size; ++first) {
        const std::uint32_t column = std::uint32_t{1} << first;
        const std::uint64_t images = 2 * first + 1 == size ? 1 : 2;
        solutions += images * count_below(board ^ column, column >> 1U, column << 1U);
    }
    return solutions;
}

}  // namespace

int main(int argc, char** argv) {
    const int size = argc == 2 ? std::stoi(argv[1]) : 0;
    if (size < 1 || size > 31) return 2;
    std::cout << count_solutions(size) << '\n';
}
