#include "input/formats/repeats.hpp"

#include "input/formats/line_kind.hpp"
#include "notation/fen/placement.hpp"
#include "notation/pgn/bytes.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cstring>

namespace matecore::detail {
namespace {

// Stockfish's frame, with chess symbols and CRLF, takes under 700 bytes.
constexpr std::size_t max_layout_bytes = 2048;
constexpr std::size_t max_known_bytes = 256;
// Text is compared and copied this much at a time.
constexpr std::size_t layout_stride = 16;

template <class Word>
Word word_at(const char* bytes, std::size_t count = sizeof(Word)) noexcept {
    Word word = 0;
    std::memcpy(&word, bytes, count);
    return word;
}

// After this, nothing on the line counts.
bool is_comment_mark(std::string_view text) noexcept {
    return text == "# " || text == "% ";
}

bool is_serial_number(std::string_view digits) noexcept {
    // A smaller one may be the length of a mate or a rank's label.
    constexpr std::size_t min_digits = 4;
    return digits.size() >= min_digits && digits.front() != '0' &&
           std::all_of(digits.begin(), digits.end(), is_digit);
}

// The first serial number that is a word of its own but for punctuation, or else the empty end of the line.
std::string_view serial_number_in(std::string_view line) {
    for (std::string_view word; !(word = take_word(line)).empty();) {
        if (!is_numbering(word)) continue;
        word.remove_prefix(std::min(word.find_first_of("123456789"), word.size()));
        word = word.substr(0, word.find_first_not_of("0123456789"));
        if (is_serial_number(word)) return word;
    }
    return line;
}

// The length of the line with which a text starts, if it is this one.
std::optional<std::size_t> length_if_same(std::string_view text, const KnownLine& line) noexcept {
    const std::string_view known = line.text;
    const auto ends_line = [](auto byte, auto) { return byte == '\n' || byte == '\r'; };
    const std::size_t length = is_comment_mark(known) && text.starts_with(known)
                                   ? find_first(text.substr(0, max_known_bytes), 0, ends_line)
                                   : known.size();
    if (length >= text.size() || !is_line_end(text[length])) return std::nullopt;
    const auto agrees = [&](std::size_t start, std::size_t end) {
        return start == end || std::memcmp(text.data() + start, known.data() + start, end - start) == 0;
    };
    const std::string_view number(text.data() + line.number_start, line.number_end - line.number_start);
    const bool is_same = agrees(0, line.number_start) && (number.empty() || is_serial_number(number)) &&
                         agrees(line.number_end, known.size());
    return is_same ? std::optional(length) : std::nullopt;
}

}  // namespace

std::optional<GridLayout> GridLayout::of(std::string_view text) {
    GridLayout layout;
    GridBuilder grid;
    std::size_t rows_with_blanks = 0;
    std::size_t row_lines = 0;
    std::string_view unread = text;
    Lines lines(text.substr(0, max_layout_bytes));
    for (; grid.rows() < 8; ++layout.lines_) {
        const std::optional<Line> line = lines.next();
        if (!line || line->end.empty() || line->text.find('/') != std::string_view::npos) return std::nullopt;
        const std::string_view content = unwrapped(line->text);
        const std::size_t rows_above = grid.rows();
        if (rows_above > 0 && is_frame_edge(content)) continue;
        for (GridRows rows(content); const std::optional<GridRow> row = rows.next();) {
            if (grid.rows() == 8 || !row->is_good() || !layout.add_row(*row, grid.rows(), unread) ||
                grid.add(*row))
                return std::nullopt;
            if (row->has_blanks) ++rows_with_blanks;
        }
        if (grid.rows() == rows_above) return std::nullopt;
        ++row_lines;
    }
    layout.pattern_ += unread.substr(0, offset_of(lines.rest(), unread));
    layout.length_ = layout.pattern_.size();
    if (layout.empty_.empty()) layout.empty_ = ".";

    // Two empty rows on one line could be a separator line, and only letters are cut into rows by their
    // count.
    const bool rows_are_sure = row_lines == 8 || (row_lines == 1 && !layout.is_wide_);
    // A blank is a square only in a row that has a bar between any two.
    const bool blanks_are_sure = rows_with_blanks == 0 || rows_with_blanks == 8;
    std::string& pattern = layout.pattern_;
    if (!rows_are_sure || !blanks_are_sure || !std::all_of(pattern.begin(), pattern.end(), is_ascii) ||
        std::count(pattern.begin(), pattern.end(), '\0') != 64)
        return std::nullopt;
    pattern.resize((layout.length_ / layout_stride + 1) * layout_stride);
    layout.mask_ = pattern;
    for (char& byte : layout.mask_) byte = byte == '\0' ? '\0' : '\xff';
    return layout;
}

// Moves the row, and what stands before it, from `unread` to the pattern.
bool GridLayout::add_row(const GridRow& row, std::size_t number, std::string_view& unread) {
    for (std::size_t file = 0; file < 8; ++file) {
        // An ellipsis is three squares, and `||` one that takes no room.
        const std::string_view symbol = row.symbols[file];
        if (symbol.empty() || symbol.data() < unread.data()) return false;
        const std::size_t gap = offset_of(symbol, unread);
        pattern_.append(unread.substr(0, gap)).push_back('\0');
        offsets_[8 * number + file] = static_cast<std::uint16_t>(pattern_.size() - 1);
        unread.remove_prefix(gap + symbol.size());
        is_wide_ = is_wide_ || symbol.size() > 1;
        if (row.letters[file] == '.' && empty_.empty()) empty_ = symbol;
    }
    return true;
}

std::size_t GridLayout::read(std::string_view text, GridLetters& letters, Board& board) const noexcept {
    std::array<char, max_layout_bytes + 2 * layout_stride> narrowed;
    const std::size_t length = is_wide_ ? narrow(text, narrowed.data()) : length_;
    if (length == 0 || text.size() < length + layout_stride ||
        !read_narrow(is_wide_ ? narrowed.data() : text.data(), letters, board))
        return 0;
    return text[length - 1] == '\r' && text[length] == '\n' ? 0 : length;
}

// For a text with one byte to a square.
bool GridLayout::read_narrow(const char* text, GridLetters& letters, Board& board) const noexcept {
    using Word = std::uint64_t;
    Word differences = 0;
    for (std::size_t at = 0; at < pattern_.size(); at += sizeof(Word))
        differences |= (word_at<Word>(text + at) & word_at<Word>(&mask_[at])) ^ word_at<Word>(&pattern_[at]);
    if (differences != 0) return false;

    for (std::size_t first = 0; first < 64; first += 8) {
        std::array<char, 8> row;
        if (offsets_[first + 7] == offsets_[first] + 7) {
            std::memcpy(row.data(), text + offsets_[first], row.size());
        } else {
            for (std::size_t file = 0; file < row.size(); ++file) row[file] = text[offsets_[first + file]];
        }
        std::memcpy(&letters[first], row.data(), row.size());
    }
    const auto empty = static_cast<signed char>(empty_.front());
    const Bitboard empties =
        from_text_order(matches<64>(letters.data(), [empty](auto byte, auto) { return byte == empty; }));
    board = board_of(letters);
    // An empty board on one line is a separator line.
    return board.occupied() == ~empties && empties != all_squares;
}

// Copies a text with each chess symbol as its letter, and each empty square as its first byte. Returns the
// length that the grid had, or 0 if there is some other character or the text is too short.
std::size_t GridLayout::narrow(std::string_view text, char* narrowed) const noexcept {
    using Word = std::uint32_t;
    const std::size_t empty_bytes = empty_.size();
    const auto empty = word_at<Word>(empty_.data(), empty_bytes);
    const auto empty_mask = word_at<Word>("\xff\xff\xff", empty_bytes);
    // In UTF-8 the twelve symbols differ only in their last byte.
    constexpr const char* first_symbol = "♔";
    std::array letters = std::to_array("KQRBNPkqrbnp");
    letters.back() = empty_.front();  // as a thirteenth kind

    std::size_t dropped = 0;  // bytes
    std::size_t done = 0;     // of the copy
    const auto copy_up_to = [&](std::size_t end) {
        for (; done < end; done += layout_stride)
            std::memcpy(narrowed + done, text.data() + done + dropped, layout_stride);
    };
    // The first byte of a UTF-8 sequence, which is negative here.
    const auto starts_character = [](auto byte, auto) {
        return byte < 0 && static_cast<signed char>(0xbf) < byte;
    };
    for (std::size_t start = 0; start < length_ + dropped; start += 64) {
        if (start + 64 + 3 * layout_stride > text.size()) return 0;
        for (std::uint64_t bits = matches<64>(&text[start], starts_character); bits != 0; bits &= bits - 1) {
            const std::size_t at = start + static_cast<std::size_t>(std::countr_zero(bits));
            if (at - dropped >= length_) break;
            copy_up_to(at - dropped);
            // Masks in place of branches, since the CPU cannot predict which squares are empty.
            const char* const symbol = &text[at];
            const std::size_t if_empty = 0 - std::size_t{(word_at<Word>(symbol) & empty_mask) == empty};
            const std::size_t kind = ~if_empty & static_cast<unsigned char>(symbol[2] - first_symbol[2]);
            const std::size_t other =
                ~if_empty & (word_at<std::uint16_t>(symbol) ^ word_at<std::uint16_t>(first_symbol));
            if (kind >= 12 || other != 0) return 0;
            narrowed[at - dropped] = letters[kind | (if_empty & 12U)];
            done = at - dropped + 1;
            dropped += 2 - (if_empty & (3 - empty_bytes));
        }
    }
    copy_up_to(pattern_.size());
    return length_ + dropped;
}

void KnownLines::add(std::string_view line, Aside kind, const ProblemFields& said) {
    constexpr std::size_t max_lines = 16;
    if (kind == Aside::comment && is_comment_mark(line.substr(0, 2))) line = line.substr(0, 2);
    if (line.size() > max_known_bytes) return;
    // `Puzzle 2` takes the place of `Puzzle 1`, so that the search stays short.
    const auto stem_of = [](std::string_view text) {
        return text.substr(0, text.find_first_of("0123456789"));
    };
    const std::string_view stem = stem_of(line);
    std::erase_if(lines_, [&](const KnownLine& known) {
        return known.kind == kind &&
               (kind == Aside::caption ? stem_of(known.text) == stem : known.text == line);
    });
    if (lines_.size() == max_lines) lines_.clear();
    // In `1234 solutions` the number counts.
    const std::string_view number = said.solutions == 0 ? serial_number_in(line) : line.substr(line.size());
    const std::size_t start = offset_of(number, line);
    lines_.push_back({std::string(line), kind, said, start, start + number.size()});
}

KnownLines::Found KnownLines::find(std::string_view text) const noexcept {
    for (const KnownLine& line : lines_) {
        if (const std::optional<std::size_t> length = length_if_same(text, line)) return {&line, *length};
    }
    return {};
}

}  // namespace matecore::detail
