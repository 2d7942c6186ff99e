// The parts of PairReader: the list being built, the lines with words, and grids.
#pragma once

#include <matecore/queens/notation.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace matecore::detail {

struct ListPlace {
    std::uint64_t line = 1;
    std::uint64_t column = 1;
};

// What stands between two numbers. If several do, the greatest value counts: `, ` is a comma.
enum class Gap : std::uint8_t { none, space, comma, semicolon };

// A run is a series of numbers up to a bracket, or up to a line end outside brackets.
class PairListBuilder {
public:
    explicit PairListBuilder(const PairOptions& options)
        : format_(options.format), from_(options.from), board_size_(options.board_size) {}

    void number(int value, ListPlace place);
    void gap(Gap kind);
    void open_bracket(ListPlace place);
    void close_bracket(ListPlace place);
    void end_line();
    // Takes the numbers as they were written, while add() takes them counted from 1.
    void add_pair(int row, int column, ListPlace place);
    void add(Queen queen, ListPlace place);
    void put_columns_first() { columns_first_ = true; }

    // Only the first error is kept.
    void fail(ListPlace place, std::string message, ErrorCode code = ErrorCode::malformed);
    [[nodiscard]] bool failed() const { return error_.has_value(); }
    [[nodiscard]] bool has_queens() const { return count_ > 0; }
    [[nodiscard]] int count() const { return count_; }

    Result<PairList, Message> finish();

private:
    struct Number {
        int value = 0;
        ListPlace place;
    };

    void pair_number(int value, ListPlace place);
    void column_number(int value, ListPlace place);
    [[nodiscard]] int from_one(int number) const;
    [[nodiscard]] bool seems_from_zero(int size) const;
    void declare_size(Number size);
    void end_run();

    PairFormat format_;
    CountFrom from_;
    std::optional<int> board_size_;
    bool columns_first_ = false;

    PairList list_;
    int count_ = 0;
    std::optional<Number> declared_size_;
    std::optional<Message> error_;

    Number first_;     // of the whole list
    Number previous_;  // of the run
    std::size_t run_length_ = 0;
    Gap gap_ = Gap::space;         // since the previous number
    Gap within_pair_ = Gap::none;  // as in the run's first pair
    std::size_t depth_ = 0;
    ListPlace outer_bracket_;
};

// Whether the text starts with `#`, but not with a spreadsheet's error value such as #DIV/0!.
bool starts_comment(std::string_view text);

// Whether a line is words without a pair: "row;column", "Puzzle 3", "8 queens". A mistyped pair, such as
// "(l,2)" or "3,x", is not a caption.
bool is_caption(std::string_view line);

// Whether a header names the column before the row, as "col,row" does.
bool names_column_first(std::string_view header);

// A line that has the words for a row and a column, and their numbers.
struct WordedPair {
    std::optional<int> row;  // nothing if it is not clear which number that is
    std::optional<int> column;
};

// "row 2, column 3", "Queen 2: col=3 row=2".
std::optional<WordedPair> find_worded_pair(std::string_view line);

// Whether a line counts up from 0 or 1, as the one above a diagram does.
bool is_column_numbers(std::string_view line);

// A placement drawn as a square grid.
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
