// Tells the words in a list of pairs from its numbers.
#pragma once

#include <optional>
#include <string_view>

namespace matecore::detail {

// What a spreadsheet writes in place of a number that it cannot work out is no comment.
bool starts_comment(std::string_view text);

// Words without a pair among them: "row;column", "Puzzle 3", "8 queens". Never a mistyped pair: "(l,2)",
// "3,x".
bool is_caption(std::string_view line);

bool names_column_first(std::string_view header);

// A line that has the words for a row and a column, and their numbers.
struct WordedPair {
    std::optional<int> row;  // nothing if it is not clear which number that is
    std::optional<int> column;
};

// "row 2, column 3", "Queen 2: col=3 row=2".
std::optional<WordedPair> find_worded_pair(std::string_view line);

}  // namespace matecore::detail
