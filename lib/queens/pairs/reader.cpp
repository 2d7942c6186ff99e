// Reads placements line by line. A line holds rows of a grid, a FEN or fields, and any other is prose.
#include "queens/pairs/parts.hpp"

#include "input/formats/line_kind.hpp"
#include "input/source/lines.hpp"
#include "queens/board.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace matecore::detail {
namespace {

// A longer line is read in pieces, so that memory stays flat.
constexpr std::size_t longest_piece = 64 * 1024;

// Whether the first run of numbers is a pair, or is several as in `1,2 2,4`.
bool starts_with_pair(const std::vector<ListToken>& tokens) {
    auto first = tokens.begin();
    while (first != tokens.end() && first->kind != ListToken::number) ++first;
    std::ptrdiff_t length = 0;
    while (length < tokens.end() - first && first[length].kind == ListToken::number) ++length;
    return length == 2 || (length > 3 && first[1].gap != first[2].gap && first[1].gap == first[3].gap);
}

// Whether a line counts up from 0 or 1, as the one above a diagram does.
bool is_column_numbers(const ListLine& line) {
    if (!line.is_plain || line.numbers == 0 || line.numbers != line.tokens.size() ||
        line.tokens.front().text.size() > 1)
        return false;
    int next = line.tokens.front().value == 0 ? 0 : 1;
    return std::all_of(line.tokens.begin(), line.tokens.end(),
                       [&](const ListToken& token) { return token.value == next++; });
}

ListLine cut_line(std::string_view text, ListPlace place) {
    ListLine line;
    line.cut(text, place);
    return line;
}

class PlacementReader {
public:
    PlacementReader(const PairOptions& options, const std::function<void(PairList)>& take)
        : options_(options), builder_(options, take) {}

    void read(std::string_view text) {
        if (std::exchange(after_return_, text.ends_with('\r')) && text.starts_with('\n'))
            text.remove_prefix(1);
        for (Lines lines(text); const std::optional<Line> line = lines.next();) {
            unread_ += line->text;
            while (unread_.size() > longest_piece && !error()) read_piece();
            if (error()) return;
            if (!line->end.empty()) end_line();
        }
    }

    void finish() {
        end_line();
        if (!unread_.empty()) read_line(unread_);
        // No queens follow a lone `1`, so it is the solution for one queen and no size.
        if (held_.columns == 1 && !held_.is_row && builder_.just_ended() == 0 &&
            add_solution(cut_line(held_.text, held_.place).tokens))
            return;
        end_grid();
        end_run();
        if (depth_ > 0) builder_.fail(outer_bracket_, "this bracket is never closed");
        builder_.finish();
    }

    [[nodiscard]] const std::optional<Message>& error() const { return builder_.error(); }

private:
    // A line that the next one explains: the first row of a grid, or the numbers of its columns.
    struct HeldLine {
        std::string text;
        ListPlace place;
        std::ptrdiff_t depth = 0;
        std::size_t columns = 0;  // that it numbers, or that the line above it did
        bool is_row = false;
    };

    void read_piece() {
        const std::string_view text = std::string_view(unread_).substr(0, longest_piece);
        std::size_t end = text.find_last_of(")]}");
        if (end == std::string_view::npos) end = text.find_last_of(" \t,;");
        const std::string_view piece = text.substr(0, end == std::string_view::npos ? end : end + 1);
        if (!skipping_) read_line(piece);
        if (!skipping_ && end == std::string_view::npos)
            builder_.fail(place_, "found 64 KiB without a space or a comma");
        place_.column += count_columns(piece);
        unread_.erase(0, piece.size());
    }

    void end_line() {
        ++lines_;
        // Indented JSON has an item a line, and a list of them is read as one line.
        if (depth_ > 0 && unread_.ends_with(',') &&
            unread_.find_first_of(",()[]{}", unread_.rfind('\n') + 1) == unread_.size() - 1) {
            unread_ += '\n';
            return;
        }
        if (!skipping_) read_line(unread_);
        end_fields();
        unread_.clear();
        skipping_ = false;
        place_ = {lines_ + 1, 1};
    }

    void read_line(std::string_view text) {
        line_.cut(text, place_);
        skipping_ = line_.has_comment;
        const bool never_a_row = !run_.empty() || reads_columns() || starts_with_pair(line_.tokens);
        if (depth_ == 0 && place_.column == 1 && (builder_.pending() == 0 || line_.numbers > 2) &&
            is_column_numbers(line_)) {
            end_grid();
            held_ = {std::string(text), place_, 0, line_.numbers};
        } else if (line_.is_plain && line_.numbers > 0 && never_a_row) {
            end_grid();
            read_fields(line_.tokens);
        } else if (read_rows()) {
            line_.last_gap = Gap::space;
        } else if (line_.is_plain && line_.numbers == 0) {
            // Blank lines, comments and brackets may stand inside a grid.
            if (grid_.may_end()) end_grid();
            if (place_.column == 1 && trimmed(text).empty()) builder_.add_break(Break::paragraph);
            read_fields(line_.tokens);
        } else {
            end_grid();
            if (read_text(line_)) return;
            skipping_ = true;
            line_.last_gap = Gap::space;
        }
    }

    bool read_rows() {
        // `a11` and `Queen 100: (100,101)` have two symbols too.
        const std::string_view text = line_.without_label();
        const auto fields = text.find('Q') == std::string_view::npos ? line_.fields() : std::nullopt;
        if (fields && !fields->empty() &&
            (fields->front().kind == ListToken::square || reads_columns() || starts_with_pair(*fields)))
            return false;
        const std::vector<QueensRow> rows =
            cut_queens_rows(text, std::max(grid_.certain_width(), held_.columns));
        if (rows.empty()) return false;
        for (const QueensRow& row : rows) {
            if (row.empty() ? grid_.may_end() : grid_.ends_before(row)) end_grid();
            if (row.empty()) continue;
            const bool was_open = grid_.is_open();
            grid_.add(row, place_, builder_);
            if (!was_open && grid_.is_open()) {
                if (held_.columns != row.size()) release_held_line();
                held_ = {std::string(line_.text), place_, depth_, held_.columns, true};
            }
            if (grid_.is_full()) end_grid();
        }
        for (const ListToken& token : line_.tokens) count_bracket(token);
        return true;
    }

    void end_grid() {
        if (grid_.is_empty() && held_.text.empty()) return;
        if (std::exchange(grid_, {}).finish(builder_)) {
            held_ = {};
            drawn_size_ = builder_.just_ended();
        }
        release_held_line();
    }

    void release_held_line() {
        const HeldLine line = std::exchange(held_, {});
        // The numbers of the columns may stand below a diagram too.
        if (line.text.empty() ||
            (line.columns > 2 && !line.is_row && drawn_size_ == static_cast<int>(line.columns) &&
             builder_.just_ended() == drawn_size_))
            return;
        depth_ = line.depth;
        read_text(cut_line(line.text, line.place));
        end_fields();
    }

    // False for prose.
    bool read_text(const ListLine& line) {
        const std::string_view value = unwrapped(line.without_label());
        const ListPlace value_place{line.place.line,
                                    line.place.column +
                                        count_columns(line.text.substr(0, offset_of(value, line.text)))};
        if (line.is_plain) {
            read_fields(line.tokens);
        } else if (starts_with_queens_fen(value)) {
            read_fen(value, value_place);
        } else if (const std::optional<ListToken::Kind> first = line.header()) {
            column_first_ = first == ListToken::column;
        } else if (const std::optional<std::vector<ListToken>> fields = line.fields()) {
            read_fields(*fields);
        } else if (const ListLine list = cut_line(value, value_place);
                   list.is_plain && list.numbers > 2 && value.starts_with('[')) {
            read_fields(list.tokens);
        } else if (const ListToken* const wrong = line.mistake()) {
            builder_.fail(wrong->place,
                          fmt::format("found {}, expected whole numbers, as in (1,2)",
                                      in_quotes(wrong->kind == ListToken::number ? line.text : wrong->text)));
        } else {
            if (options_.on_caption) options_.on_caption(caption_note(line.place.line, line.text));
            return false;
        }
        return true;
    }

    void read_fen(std::string_view fen, ListPlace place) {
        const std::string_view field = first_word(fen, ",;");
        const int size = static_cast<int>(std::count(field.begin(), field.end(), '/')) + 1;
        const Result<std::vector<Queen>> queens = parse_queens_fen(fen, size);
        if (!queens)
            return builder_.fail({place.line, place.column + queens.error().offset()},
                                 queens.error().message());
        builder_.add_board(*queens, queens->size(), size, place);
    }

    void read_fields(const std::vector<ListToken>& fields) {
        for (const ListToken& field : fields) {
            if (field.kind == ListToken::number) {
                add_number(field);
                continue;
            }
            // `]]` ends a list of pairs, as a blank line does.
            const bool ends_list = field.kind == ListToken::close && run_.empty();
            if (field.kind == ListToken::close && !ends_list && depth_ == 0)
                builder_.fail(field.place, "a bracket closes, but none is open");
            end_run();
            count_bracket(field);
            if (field.kind == ListToken::close && (ends_list || reads_columns()))
                builder_.add_break(ends_list ? Break::paragraph : Break::line);
            if (field.kind == ListToken::close || field.kind == ListToken::columns)
                in_columns_ = field.kind == ListToken::columns;
            if (field.kind == ListToken::size) builder_.declare_size(field);
            if (field.kind == ListToken::square)
                builder_.add({field.value, field.file}, QueensNotation::squares, field.place);
            if (field.kind == ListToken::row || field.kind == ListToken::column) add_named_number(field);
        }
    }

    void add_named_number(const ListToken& field) {
        const std::optional<ListToken> other = std::exchange(named_, field);
        if (!other) return;
        if (other->kind == field.kind)
            builder_.fail(field.place,
                          "found two rows or two columns, expected a pair such as 'row 1, column 2'");
        add_pair(*other, field, other->kind == ListToken::column);
        named_.reset();
    }

    void count_bracket(const ListToken& token) {
        if (token.kind == ListToken::open && depth_++ == 0) outer_bracket_ = token.place;
        if (token.kind == ListToken::close && depth_ > 0) --depth_;
    }

    void add_number(const ListToken& number) {
        // Another separator starts another pair, as in `1,2 2,4`.
        if (run_.size() == longest_piece ||
            (run_.size() == 2 && !reads_columns() && number.gap != run_[1].gap))
            end_run();
        run_.push_back(number);
    }

    void end_fields() {
        if (depth_ == 0) {
            const bool takes_size = builder_.has_declared_size() ||
                                    (builder_.pending() == 0 && options_.format == PairFormat::pairs);
            if (run_.size() == 1 && takes_size) {
                builder_.declare_size(run_.front());
                run_.clear();
            }
            end_run();
            line_.last_gap = Gap::space;
        }
        builder_.add_break(Break::line);
    }

    // A run is a series of numbers up to a bracket, or up to a line end outside brackets.
    void end_run() {
        if (run_.empty()) return;
        if (reads_columns()) {
            // A lone number is the size if the next line has several, and otherwise a column.
            if (builder_.pending() == 1 && run_.size() > 1 && !in_columns_)
                builder_.declare_size_instead(last_number_);
            for (const ListToken& column : run_)
                builder_.add({from_one(column), from_one(column)}, QueensNotation::columns, column.place);
            last_number_ = run_.back();
        } else if (run_.size() == 2) {
            add_pair(run_[0], run_[1], column_first_);
        } else if (run_.size() == 1) {
            builder_.fail(run_[0].place, "a number stands alone, expected a pair such as (1,2)",
                          builder_.pending() == 0 ? may_be_columns : "");
        } else if (!add_solution(run_)) {
            builder_.fail(run_[2].place, "more than two numbers in a row, expected pairs such as (1,2) (2,4)",
                          may_be_columns);
        }
        run_.clear();
    }

    void add_pair(const ListToken& first, const ListToken& second, bool column_first) {
        builder_.add({from_one(column_first ? second : first), from_one(column_first ? first : second)},
                     QueensNotation::pairs, first.place);
    }

    // As pairs, the columns of a solution would be off the board, so they have only one reading.
    bool add_solution(const std::vector<ListToken>& columns) {
        std::vector<Queen> queens;
        queens.reserve(columns.size());
        for (const ListToken& column : columns)
            queens.push_back({static_cast<int>(queens.size()) + 1, from_one(column)});
        if (!options_.solutions_as_columns || first_fault(queens, QueensRule::classic)) return false;
        builder_.add_board(queens, queens.size(), static_cast<int>(queens.size()), columns.front().place);
        return true;
    }

    [[nodiscard]] bool reads_columns() const { return in_columns_ || options_.format == PairFormat::columns; }

    [[nodiscard]] int from_one(const ListToken& number) const {
        return options_.from == CountFrom::zero && number.value < INT_MAX ? number.value + 1 : number.value;
    }

    const PairOptions& options_;
    PlacementBuilder builder_;
    QueensGrid grid_;
    HeldLine held_;
    std::optional<int> drawn_size_;  // of the last grid

    std::string unread_;  // of the current line
    ListPlace place_;     // of its start
    std::uint64_t lines_ = 0;
    bool after_return_ = false;
    bool skipping_ = false;  // the rest of a long comment or sentence
    ListLine line_;

    std::vector<ListToken> run_;
    std::optional<ListToken> named_;  // a row that waits for its column, or the reverse
    ListToken last_number_;
    std::ptrdiff_t depth_ = 0;
    ListPlace outer_bracket_;
    bool column_first_ = false;
    bool in_columns_ = false;  // in the list after the word "columns"
};

}  // namespace
}  // namespace matecore::detail

namespace matecore {

std::optional<Message> read_placements(TextSource& source, const PairOptions& options,
                                       const std::function<void(PairList)>& take) {
    detail::PlacementReader reader(options, take);
    std::vector<char> buffer(detail::longest_piece);
    while (!reader.error()) {
        const Result<std::size_t> length = source.read(buffer);
        if (!length)
            return Message{.severity = Severity::error,
                           .message = length.error().message(),
                           .code = length.error().code()};
        if (*length == 0) {
            reader.finish();
            break;
        }
        reader.read({buffer.data(), *length});
    }
    return reader.error();
}

}  // namespace matecore
