// Tells the words in a list of pairs from its numbers.
#pragma once

#include <string_view>

namespace matecore::detail {

bool is_minus(char32_t character);

// What a spreadsheet writes in place of a number that it cannot work out is no comment.
bool starts_comment(std::string_view text);

// Words without a pair among them: "row;column", "Puzzle 3", "8 queens". Never a mistyped pair: "(l,2)",
// "3,x".
bool is_caption(std::string_view line);

bool names_column_first(std::string_view header);

}  // namespace matecore::detail
