// The parts of read_placements(). A line is cut into fields or into the rows of a grid, and PlacementBuilder
// makes placements of what they hold.
#pragma once

#include <matecore/queens/files.hpp>

#include <algorithm>
#include <climits>
#include <map>
#include <span>

namespace matecore::detail {

struct ListPlace {
    std::uint64_t line = 1;
    std::uint64_t column = 1;
};

// What stands before a token. If several do, the greatest counts: `, ` is a comma. A mark is `:`, `=` or `-`.
enum class Gap : std::uint8_t { space, comma, semicolon, mark };

struct ListToken {
    // The kinds from `row` to `link` are the words that a field may have. A label is a word such as "queen",
    // and a link one such as "at".
    enum Kind : std::uint8_t {
        number,
        open,
        close,
        square,
        row,
        column,
        rows,
        columns,
        size,
        label,
        link,
        word,
        other
    };

    Kind kind = other;
    Gap gap = Gap::space;
    int value = 0;  // of a number, or a square's rank
    int file = 0;   // of a square, from 1
    std::string_view text{};
    ListPlace place{};
};

// A line as tokens, up to any comment.
struct ListLine {
    std::string_view text{};
    ListPlace place{};
    std::vector<ListToken> tokens{};
    std::size_t numbers = 0;
    bool is_plain = true;  // nothing but numbers, brackets and separators
    bool has_comment = false;
    Gap last_gap = Gap::space;  // which goes on to the next line

    void cut(std::string_view line, ListPlace start);
    // The tokens without labels, and with each name's number as its value. Nothing unless the line is wholly
    // made of fields.
    [[nodiscard]] std::optional<std::vector<ListToken>> fields() const;
    // If the line is wholly a header, such as `col,row`, the name that comes first.
    [[nodiscard]] std::optional<ListToken::Kind> header() const;
    // For a line that is no field: the wrong token if it is a mistyped pair such as `(l,2)`, or null for
    // prose.
    [[nodiscard]] const ListToken* mistake() const;
    // The text after a label such as `Solution 1:`.
    [[nodiscard]] std::string_view without_label() const;
};

enum class Break : std::uint8_t { none, line, paragraph };
enum class QueensNotation : std::uint8_t { pairs, columns, squares };

// Decides where one placement ends and the next starts, and hands each over.
class PlacementBuilder {
public:
    PlacementBuilder(const PairOptions& options, const std::function<void(PairList)>& take)
        : options_(options), take_(take) {}

    // Until the placement ends, `row` holds a square's rank, or in a list of columns the column again.
    void add(Queen queen, QueensNotation notation, ListPlace place);
    // A whole placement. If `count` is more than the size, `queens` need not have them all.
    void add_board(std::vector<Queen> queens, std::size_t count, int size, ListPlace place);
    void add_break(Break kind) { break_ = std::max(break_, kind); }
    void declare_size(const ListToken& size);
    // Takes back the only queen so far, as its number was the size.
    void declare_size_instead(const ListToken& size);
    void finish();

    [[nodiscard]] std::size_t pending() const { return queens_.size(); }
    [[nodiscard]] bool has_declared_size() const { return size_ && size_->value == tail_.count; }
    // The size of the placement that has just ended, or 0 before the first.
    [[nodiscard]] std::optional<int> just_ended() const {
        return queens_.empty() && !size_ ? std::optional(last_size_) : std::nullopt;
    }

    // Only the first error is kept, and nothing is handed over after it.
    void fail(ListPlace place, std::string message, std::string_view kind = {});
    [[nodiscard]] const std::optional<Message>& error() const { return error_; }

private:
    // Queens that may be a placement of their own.
    struct Part {
        std::uint64_t line = 0;
        int count = 0;
        int lowest_row = INT_MAX;
        int highest_row = INT_MIN;
        int repeats = 0;  // queens in rows that the part before has too
        Break inner_break = Break::none;
        bool shares_a_row = false;
    };

    bool tail_fills_every_row();
    bool tail_stands_apart();
    void consider_cut(int next_row);
    void end_placements();
    void hand_over_first(int count, std::uint64_t line);
    void hand_over(PairList list);
    void fail_on_limit(ListPlace place, std::string message);

    const PairOptions& options_;
    const std::function<void(PairList)>& take_;
    std::vector<Queen> queens_;  // of the head, then of the tail
    QueensNotation notation_ = QueensNotation::pairs;
    Part head_;  // a placement, if the tail turns out to be one too
    Part tail_;
    Break cut_ = Break::none;    // between them
    Break break_ = Break::none;  // since the last queen
    std::optional<ListToken> size_;
    int last_size_ = 0;
    std::optional<Message> error_;
};

// The symbol of each square. An empty row stands for a border, or for the end of a list of rows.
using QueensRow = std::vector<std::u32string>;

// The rows of a grid that a line holds, if it holds nothing else. `width` is what the lines above suggest, or
// 0.
std::vector<QueensRow> cut_queens_rows(std::string_view line, std::size_t width);

// A placement drawn as a square grid.
class QueensGrid {
public:
    // Whether the row belongs to something else, so that this grid has to end first.
    [[nodiscard]] bool ends_before(const QueensRow& row) const;
    void add(const QueensRow& row, ListPlace place, PlacementBuilder& builder);
    // False if it has no rows, or too few from one line, which may be prose or a number instead.
    bool finish(PlacementBuilder& builder) const;

    [[nodiscard]] bool is_empty() const { return rows_ == 0 && above_.empty(); }
    [[nodiscard]] bool is_open() const { return rows_ > 0; }
    [[nodiscard]] std::size_t certain_width() const { return is_certain_ ? width_ : 0; }
    // A lone `Q` is a board only if no other follows, since spaces may stand for the empty squares.
    [[nodiscard]] bool is_full() const { return width_ > 1 && rows_ == width_; }
    [[nodiscard]] bool may_end() const { return width_ > 1 && rows_ + empty_rows_above_ >= width_; }

private:
    struct Symbol {
        std::size_t count = 0;
        std::vector<Queen> squares;  // no more than there can be queens
    };

    [[nodiscard]] bool is_border(const QueensRow& row) const;

    std::map<QueensRow, std::size_t> above_;  // lines of one symbol: borders, or rows without a queen
    std::map<std::u32string, Symbol> symbols_;
    std::size_t width_ = 0;
    std::size_t rows_ = 0;
    std::size_t empty_rows_above_ = 0;
    bool ends_with_empty_row_ = false;
    bool is_certain_ = false;
    ListPlace start_;
};

}  // namespace matecore::detail
