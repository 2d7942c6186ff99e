// Splits the text of a list into lines, captions, numbers and punctuation.
#include <matecore/queens/notation.hpp>

#include "input/formats/line_kind.hpp"
#include "queens/pairs/parts.hpp"
#include "text/messages.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include <fmt/format.h>

namespace matecore {
namespace {

using detail::Gap;
using detail::is_digit;

// A longer line is never a caption, and is read without waiting for its end.
constexpr std::size_t longest_caption = 1024;

}  // namespace

class PairReader::State {
public:
    explicit State(PairOptions options)
        : builder_(options), grid_(options.board_size), on_caption_(std::move(options.on_caption)) {}

    bool read(std::string_view text) {
        while (!text.empty() && !builder_.failed()) {
            if (std::exchange(after_return_, false) && text.front() == '\n') text.remove_prefix(1);
            const auto length = static_cast<std::size_t>(
                std::find_if(text.begin(), text.end(), detail::is_line_end) - text.begin());
            if (!skipping_) unread_.append(text.substr(0, length));
            if (length == text.size()) break;
            after_return_ = text[length] == '\r';
            end_line();
            text.remove_prefix(length + 1);
        }
        // A long line is read as it arrives. Its last bytes wait, as they may be half a character or of
        // "#DIV/0!".
        if (unread_.size() > longest_caption) {
            read_held_line();
            scan(unread_.size() - 8);
        }
        return !builder_.failed();
    }

    Result<PairList, Message> finish() {
        end_line();
        read_held_line();
        grid_.finish(builder_);
        return builder_.finish();
    }

private:
    // How much of a number has been read. A point is as in 2.0, from a spreadsheet.
    enum class NumberPart : std::uint8_t { none, sign, digits, point };

    void end_line() {
        const bool is_short = place_.column == 1 && unread_.size() <= longest_caption;
        if (is_short && !builder_.has_queens() && detail::is_column_numbers(unread_)) {
            read_held_line();
            held_ = unread_;
            held_place_ = place_;
        } else if (is_short && has_words() && grid_.add_row(unread_, place_, builder_)) {
            held_.clear();
        } else if (!unread_.empty() || place_.column > 1) {
            read_held_line();
            if (!is_short || !has_words() || !read_words()) read_numbers();
        }
        unread_.clear();
        skipping_ = false;
        place_ = {place_.line + 1, 1};
    }

    void read_numbers() {
        scan(unread_.size());
        end_number();
        builder_.end_line();
    }

    void read_held_line() {
        if (held_.empty()) return;
        const std::string line = std::exchange(unread_, std::exchange(held_, {}));
        const detail::ListPlace place = std::exchange(place_, held_place_);
        read_numbers();
        unread_ = line;
        place_ = place;
    }

    // False unless the line is a worded pair or a caption.
    bool read_words() {
        if (const std::optional<detail::WordedPair> pair = detail::find_worded_pair(unread_)) {
            if (pair->row && pair->column) {
                builder_.add_pair(*pair->row, *pair->column, place_);
            } else {
                builder_.fail(place_,
                              fmt::format("found {}, expected a pair such as (1,2) or 'row 1, column 2'",
                                          in_quotes(unread_)));
            }
            return true;
        }
        if (!detail::is_caption(unread_)) return false;
        if (!builder_.has_queens() && detail::names_column_first(unread_)) builder_.put_columns_first();
        if (on_caption_) on_caption_(detail::caption_note(place_.line, unread_));
        return true;
    }

    // A quick test, so that lines of plain pairs skip the search for captions and grids.
    [[nodiscard]] bool has_words() const {
        return std::any_of(unread_.begin(), unread_.end(), [](char byte) {
            return !is_digit(byte) && byte != '(' && byte != ',' && byte != ')' && byte != ' ' &&
                   byte != '\t';
        });
    }

    // Reads the characters that start in the first `length` unread bytes.
    void scan(std::size_t length) {
        std::size_t next = 0;
        while (next < length && !skipping_) {
            const std::string_view text = std::string_view(unread_).substr(next);
            if (is_digit(text.front())) {
                const std::size_t count = digits(text);
                next += count;
                place_.column += count;
                continue;
            }
            if (text.front() == '.' && part_ == NumberPart::digits) {
                part_ = NumberPart::point;
                ++next;
            } else {
                end_number();
                next += punctuation(text);
            }
            ++place_.column;
        }
        unread_.erase(0, skipping_ ? std::string::npos : next);
    }

    void start_number(bool negative) {
        part_ = NumberPart::sign;
        number_column_ = place_.column;
        negative_ = negative;
        magnitude_ = 0;
    }

    // Reads the digits with which the text starts, and gives their count.
    std::size_t digits(std::string_view text) {
        if (part_ == NumberPart::none) start_number(false);
        std::int64_t value = part_ == NumberPart::point ? 0 : magnitude_;
        std::size_t count = 0;
        for (; count < text.size() && is_digit(text[count]); ++count)
            value = std::min<std::int64_t>(10 * value + (text[count] - '0'), INT_MAX);
        if (part_ != NumberPart::point) {
            part_ = NumberPart::digits;
            magnitude_ = static_cast<int>(value);
        } else if (value != 0) {
            builder_.fail({place_.line, number_column_}, "found a fraction, expected a whole number");
        }
        return count;
    }

    void end_number() {
        if (part_ == NumberPart::sign) {
            builder_.fail({place_.line, number_column_}, "a sign stands alone, expected a whole number");
        } else if (part_ != NumberPart::none) {
            builder_.number(negative_ ? -magnitude_ : magnitude_, {place_.line, number_column_});
        }
        part_ = NumberPart::none;
    }

    // Reads the first character, and gives its length.
    std::size_t punctuation(std::string_view text) {
        switch (text.front()) {
        case ' ': builder_.gap(Gap::space); return 1;
        case ',': builder_.gap(Gap::comma); return 1;
        case ';': builder_.gap(Gap::semicolon); return 1;
        case '(':
        case '[':
        case '{': builder_.open_bracket(place_); return 1;
        case ')':
        case ']':
        case '}': builder_.close_bracket(place_); return 1;
        case '"':
        case '\'': return 1;
        default: break;
        }
        const auto [character, bytes] = detail::first_character(text);
        if (character == U'\ufeff') return bytes;
        if (detail::is_space(character)) {
            builder_.gap(Gap::space);
        } else if (detail::starts_comment(text)) {
            skipping_ = true;
        } else if (detail::is_dash(character) || character == '+') {
            start_number(character != '+');
        } else {
            builder_.fail(place_, fmt::format("found {}, expected whole numbers, as in (1,2)",
                                              in_quotes(text.substr(0, bytes))));
            skipping_ = true;
        }
        return bytes;
    }

    detail::PairListBuilder builder_;
    detail::QueensGrid grid_;
    std::string held_;  // numbers that may be the heading of a grid
    detail::ListPlace held_place_;
    decltype(PairOptions::on_caption) on_caption_;
    std::string unread_;       // of the current line
    detail::ListPlace place_;  // of the first unread character
    NumberPart part_ = NumberPart::none;
    std::uint64_t number_column_ = 0;
    bool negative_ = false;
    int magnitude_ = 0;
    bool skipping_ = false;  // the rest of the line
    bool after_return_ = false;
};

PairReader::PairReader(PairOptions options) : state_(std::make_unique<State>(std::move(options))) {}

PairReader::~PairReader() = default;

bool PairReader::read(std::string_view text) {
    return state_->read(text);
}

Result<PairList, Message> PairReader::finish() {
    return state_->finish();
}

Result<PairList, Message> parse_pairs(std::string_view text, PairOptions options) {
    PairReader reader(std::move(options));
    reader.read(text);
    return reader.finish();
}

}  // namespace matecore
