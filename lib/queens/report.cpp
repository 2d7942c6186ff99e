#include <matecore/queens/report.hpp>

#include "text/messages.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <iterator>
#include <vector>

#include <fmt/format.h>

namespace matecore {
namespace {

using Kind = PlacementFault::Kind;

constexpr int largest_factorial = 20;  // that fits 64 bits

// The rows of a diagram, three characters to a square, after a margin for the row's number.
class QueensDiagram {
public:
    static constexpr std::size_t square_width = 3;

    QueensDiagram(std::span<const Queen> queens, int size, CountFrom from) : size_(size) {
        assert(size >= 1 && size <= max_drawn_queens);
        std::string empty_row;
        text_ = "  ";
        for (int column = 1; column <= size; ++column) {
            fmt::format_to(std::back_inserter(text_), "{:3}", written_number(column, from));
            empty_row += "  -";
        }
        text_ += '\n';
        for (int row = 1; row <= size; ++row)
            fmt::format_to(std::back_inserter(text_), "{:2}{}\n", written_number(row, from), empty_row);
        for (const Queen queen : queens) {
            if (is_on_board(queen, size)) text_[offset_of(queen)] = 'Q';
        }
    }

    // The text with brackets around the marked queens.
    [[nodiscard]] std::string marking(std::vector<Queen> marked, TerminalStyle style) const {
        std::erase_if(marked, [&](Queen queen) { return !is_on_board(queen, size_); });
        // From the end, so that what is inserted moves no offset that is still needed.
        std::sort(marked.begin(), marked.end(),
                  [&](Queen one, Queen other) { return offset_of(one) > offset_of(other); });
        marked.erase(std::unique(marked.begin(), marked.end()), marked.end());
        std::string text = text_;
        for (const Queen queen : marked) {
            text.replace(offset_of(queen) - 1, queen.column == size_ ? 2 : square_width,
                         style == TerminalStyle::color ? "\x1b[1;31m[Q]\x1b[0m" : "[Q]");
        }
        return text;
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    [[nodiscard]] std::size_t offset_of(Queen queen) const {
        const std::size_t line_length = square_width * (static_cast<std::size_t>(size_) + 1);
        return line_length * static_cast<std::size_t>(queen.row) +
               square_width * static_cast<std::size_t>(queen.column) + 1;
    }

    int size_;
    std::string text_;
};

std::string pair_name(Queen queen, CountFrom from) {
    return fmt::format("({},{})", written_number(queen.row, from), written_number(queen.column, from));
}

std::string square_name(Queen queen, int size) {
    if (size > 26) return pair_name(queen, CountFrom::one);
    return fmt::format("{}{}", static_cast<char>('a' + queen.column - 1), size + 1 - queen.row);
}

std::string rearrangements_reason(std::span<const Queen> queens) {
    const std::size_t last = queens.size();
    if (const std::optional<int> between = rearrangeable_queens(queens)) {
        return fmt::format(
            "Ways to keep queens 1 and {} and give each queen between them its own column: {}!{}.\n", last,
            *between, *between > largest_factorial ? "" : " = " + rearrangements(queens));
    }
    return "The count is 0: the first and the last queen must be on the board, in their\nrows and in "
           "different columns.\n";
}

}  // namespace

void append_queens_diagram(std::string& text, std::span<const Queen> queens, int size, CountFrom from) {
    text += QueensDiagram(queens, size, from).text();
}

std::string describe(const PlacementFault& fault, std::span<const Queen> queens, int size, CountFrom from) {
    const std::size_t number = fault.queen + 1;
    const Queen queen = queens[fault.queen];
    const std::string subject = fmt::format("Queen {} at {}", number, pair_name(queen, from));
    const std::string earlier = fault.earlier ? fmt::format("queen {} at {}", *fault.earlier + 1,
                                                            pair_name(queens[*fault.earlier], from))
                                              : "";
    switch (fault.kind) {
    case Kind::wrong_row:
        return fmt::format("{} is not in row {}", subject, written_number(static_cast<int>(number), from));
    case Kind::no_attack: return fmt::format("{} shares no column or diagonal with {}", subject, earlier);
    case Kind::same_square: return fmt::format("{} is on the same square as {}", subject, earlier);
    case Kind::same_row: return fmt::format("{} is attacked by {} along the row", subject, earlier);
    case Kind::same_column: return fmt::format("{} is attacked by {} along the column", subject, earlier);
    case Kind::same_diagonal: return fmt::format("{} is attacked by {} along a diagonal", subject, earlier);
    case Kind::off_board: break;
    }
    // The numbers are not shown, since a huge one was cut down when it was read.
    return fmt::format("Queen {} is off the board: its {} is not from {} to {}", number,
                       is_on_board({queen.row, 1}, size) ? "column" : "row", written_number(1, from),
                       written_number(size, from));
}

std::string rearrangements(std::span<const Queen> queens) {
    const std::optional<int> between = rearrangeable_queens(queens);
    if (!between) return "0";
    if (*between > largest_factorial) return fmt::format("{}!", *between);
    std::uint64_t ways = 1;
    for (int factor = 2; factor <= *between; ++factor) ways *= static_cast<std::uint64_t>(factor);
    return std::to_string(ways);
}

std::string verdict_text(std::span<const Queen> queens, QueensRule rule,
                         const std::optional<PlacementFault>& fault, CountFrom from) {
    if (!fault) return "Valid\n";
    return fmt::format("Invalid\nQueen {}\n{}\n", fault->queen + 1,
                       rule == QueensRule::mutual
                           ? rearrangements(queens)
                           : describe(*fault, queens, static_cast<int>(queens.size()), from));
}

std::string explain_placement(std::span<const Queen> queens, QueensRule rule,
                              const std::optional<PlacementFault>& fault, TerminalStyle style,
                              CountFrom from) {
    constexpr int widest_in_80_columns = 25;
    const int size = static_cast<int>(queens.size());
    std::string text;
    if (size > widest_in_80_columns) {
        text = fmt::format("The board is not drawn: it has more than {} columns.\n", widest_in_80_columns);
    } else if (size > 0) {
        std::vector<Queen> marked;
        if (fault) marked.push_back(queens[fault->queen]);
        if (fault && fault->earlier) marked.push_back(queens[*fault->earlier]);
        text = QueensDiagram(queens, size, from).marking(marked, style) + '\n';
    }
    if (!fault) {
        return text + (rule == QueensRule::mutual ? "Every queen is in its row and attacks every other.\n"
                                                  : "No two queens share a row, a column or a diagonal.\n");
    }
    text += describe(*fault, queens, size, from) + ".\n";
    return rule == QueensRule::mutual ? text + rearrangements_reason(queens) : text;
}

std::string why_no_solution(std::span<const Queen> queens, int size) {
    if (std::ssize(queens) != size)
        return fmt::format("{}, expected {}", counted(queens.size(), "queen"), size);
    const std::optional<PlacementFault> fault = first_conflict(queens, size);
    if (!fault) return "";
    if (!fault->earlier) return describe(*fault, queens, size);
    return fmt::format("the queens on {} and {} share a {}", square_name(queens[*fault->earlier], size),
                       square_name(queens[fault->queen], size),
                       fault->kind == Kind::same_row      ? "rank"
                       : fault->kind == Kind::same_column ? "file"
                                                          : "diagonal");
}

}  // namespace matecore
