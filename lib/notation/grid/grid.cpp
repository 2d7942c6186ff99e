#include <matecore/notation/grid.hpp>

#include "notation/fen/placement.hpp"
#include "notation/grid/rows.hpp"
#include "notation/pgn/bytes.hpp"
#include "text/messages.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace matecore::detail {
namespace {

// Word processors turn three dots into one character, and emoji come with a mark that picks their style.
std::size_t squares_in(char32_t character) {
    return character == U'…' ? 3 : character == U'\ufe0e' || character == U'\ufe0f' ? 0 : 1;
}

bool is_empty_square(char32_t character) {
    return character == '.' || is_dash(character) || character == U'·' || character == U'…' ||
           character == U'⭘';
}

// A piece's letter, or a dot for anything else.
char grid_letter(char32_t character) {
    if (character >= U'♔' && character <= U'♟') return "KQRBNPkqrbnp"[character - U'♔'];
    const auto letter = static_cast<char>(character);
    return character < 0x80 && parse_piece(letter) ? letter : '.';
}

// A word ends at space and at the bars of a frame. One that starts with `#` ends the line.
std::string_view take_cells(std::string_view& text) {
    text.remove_prefix(leading_space(text));
    while (text.starts_with('|')) text.remove_prefix(1 + leading_space(text.substr(1)));
    if (text.starts_with('#')) text = text.substr(text.size());
    // No row is this long, and the bound keeps a line without space linear in time.
    const std::string_view ahead = text.substr(0, 256);
    std::size_t length = 0;
    while (length < ahead.size() && ahead[length] != '|') {
        const Character next = first_character(ahead.substr(length));
        if (is_space(next.code_point)) break;
        length += next.bytes;
    }
    text.remove_prefix(length);
    return ahead.substr(0, length);
}

bool is_label(std::string_view word) {
    return parse_rank(word.front()) &&
           (word.size() == 1 || (word.size() == 2 && word.find_first_of(".:)") == 1));
}

void add_squares(GridRow& row, std::string_view word) {
    while (!word.empty()) {
        const auto [character, bytes] = first_character(word);
        const std::string_view symbol = word.substr(0, bytes);
        word.remove_prefix(bytes);
        const std::size_t squares = squares_in(character);
        if (squares == 0) continue;
        const char letter = grid_letter(character);
        if (row.squares < 8) {
            row.letters[row.squares] = letter;
            row.symbols[row.squares] = symbol;
        }
        row.squares += squares;
        if (letter != '.') continue;
        if (!is_empty_square(character) && row.bad_character.empty()) row.bad_character = symbol;
        ++(is_dash(character) ? row.dashes : row.dots);
    }
}

std::size_t count_squares(std::string_view word) {
    std::size_t squares = 0;
    while (!word.empty()) squares += squares_in(take_character(word));
    return squares;
}

// Nine spaced squares are one row that is too long, not a row and the start of the next.
bool holds_one_row(std::string_view line) {
    std::size_t squares = 0;
    for (std::string_view word; squares < 12 && !(word = take_cells(line)).empty();) {
        if (!is_label(word)) squares += count_squares(word);
    }
    return squares < 12;
}

// Stockfish leaves an empty square blank: `|   | r |   |   |   |   | k |   | 8`.
std::optional<GridRow> row_with_blanks(std::string_view line) {
    if (std::count(line.begin(), line.end(), '|') != 9) return std::nullopt;
    GridRow row;
    row.text = line.substr(line.find('|'));
    for (const std::string_view margin :
         {trimmed(line.substr(0, line.find('|'))), trimmed(line.substr(line.rfind('|') + 1))}) {
        if (!margin.empty() && !is_label(margin)) return std::nullopt;
        if (!margin.empty()) row.label = margin.front();
    }
    std::string_view cells = row.text.substr(1);
    for (int file = 0; file < 8; ++file) {
        const std::string_view padded = cells.substr(0, cells.find('|'));
        const std::string_view cell = trimmed(padded);
        add_squares(row, cell);
        if (cell.empty() && row.squares < 8) row.symbols[row.squares] = padded.substr(padded.size() / 2, 1);
        if (cell.empty()) ++row.squares;
        row.has_blanks = row.has_blanks || cell.empty();
        cells.remove_prefix(padded.size() + 1);
    }
    return row.has_blanks ? std::optional(row) : std::nullopt;
}

std::optional<std::string> fault_of(const GridRow& row, char rank) {
    if (!row.bad_character.empty())
        return fmt::format("rank {} has {}, expected one of PNBRQK, pnbrqk or '.'", rank,
                           in_quotes(row.bad_character));
    if (row.squares != 8)
        return fmt::format("rank {} has {}, expected 8", rank, counted(row.squares, "square"));
    if (row.label != 0 && row.label != rank)
        return fmt::format("rank {} is labelled {}, expected the rows from 8 down to 1", rank, row.label);
    return std::nullopt;
}

}  // namespace

Board board_of(const GridLetters& letters) noexcept {
    // Bit 5 makes a letter lower case.
    const auto squares_of = [&letters](auto... kinds) MATECORE_INLINE_LAMBDA {
        const auto is_kind = [=](auto byte, auto) { return (((byte | 0x20) == kinds) || ...); };
        return from_text_order(matches<64>(letters.data(), is_kind));
    };
    Board board;
    BoardSets& sets = Access::sets(board);
    sets.pawns = squares_of('p');
    sets.knights = squares_of('n');
    sets.diagonal_sliders = squares_of('b', 'q');
    sets.straight_sliders = squares_of('r', 'q');
    const Bitboard occupied =
        sets.pawns | sets.knights | sets.diagonal_sliders | sets.straight_sliders | squares_of('k');
    const Bitboard capitals =
        from_text_order(matches<64>(letters.data(), [](auto byte, auto) { return byte < 'a'; }));
    sets.colors = {occupied & capitals, occupied & ~capitals};
    return board;
}

bool is_frame_edge(std::string_view line) noexcept {
    constexpr std::string_view python_chess_edge = "-----------------";
    return trimmed(line) == python_chess_edge || (line.find('+') != std::string_view::npos &&
                                                  line.find_first_not_of("+- \t") == std::string_view::npos);
}

bool is_file_labels(std::string_view line) noexcept {
    std::string_view files = "abcdefgh";
    for (std::string_view word; !(word = take_cells(line)).empty(); files.remove_prefix(word.size())) {
        if (!equals_ignoring_case(word, files.substr(0, word.size()))) return false;
    }
    return files.empty();
}

GridRows::GridRows(std::string_view line) noexcept
    : rest_(line), single_row_(line.size() < 12 || holds_one_row(line)), with_blanks_(row_with_blanks(line)) {
}

std::optional<GridRow> GridRows::next() noexcept {
    if (with_blanks_) {
        rest_ = {};
        return std::exchange(with_blanks_, std::nullopt);
    }
    GridRow row;
    for (std::string_view ahead = rest_, word; !(word = take_cells(ahead)).empty(); rest_ = ahead) {
        if (is_label(word)) {
            if (!single_row_ && row.squares > 0) break;
            row.label = word.front();
            continue;
        }
        if (!single_row_ && row.squares > 0 && row.squares + count_squares(word) > 8) break;
        if (row.squares == 0 && parse_rank(word.front()) && count_squares(word) == 9) {
            row.label = word.front();
            word.remove_prefix(1);
        }
        // The whole board, or what is left of it, with no space at all.
        if (word.size() > 8 && word.size() % 8 == 0 && count_squares(word) == word.size()) {
            ahead = {word.data() + 8, word.size() - 8 + ahead.size()};
            word = word.substr(0, 8);
        }
        if (row.squares == 0) row.text = word;
        add_squares(row, word);
    }
    if (row.squares == 0) return std::nullopt;
    return row;
}

std::optional<std::string> GridBuilder::add(const GridRow& row) {
    assert(rows_ < 8);
    std::copy(row.letters.begin(), row.letters.end(), letters_.data() + 8 * rows_);
    return fault_of(row, to_char(static_cast<Rank>(7 - rows_++)));
}

std::string GridBuilder::too_short() const {
    return fmt::format("the grid has {}, expected 8", counted(rows_, "row"));
}

}  // namespace matecore::detail

namespace matecore {

Result<Board> parse_grid(std::string_view text) {
    detail::GridBuilder grid;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find_first_of("\r\n", start), text.size());
        const std::string_view line = text.substr(start, end - start);
        if (detail::is_frame_edge(line) || detail::is_file_labels(line)) continue;
        detail::GridRows rows(line);
        while (const std::optional<detail::GridRow> row = rows.next()) {
            if (grid.rows() == 8) {
                return Error(ErrorCode::malformed,
                             in_quotes(row->text) + " follows the grid, expected nothing more",
                             detail::offset_of(row->text, text));
            }
            if (std::optional<std::string> fault = grid.add(*row))
                return Error(ErrorCode::malformed, std::move(*fault),
                             detail::offset_of(row->faulty_part(), text));
        }
    }
    if (grid.rows() < 8) return Error(ErrorCode::malformed, grid.too_short(), text.size());
    return detail::board_of(grid.letters());
}

std::string to_grid(const Board& board) {
    std::string text;
    for (std::size_t rank = 8; rank-- > 0;) {
        for (const Square square : Bitboard(static_cast<Rank>(rank))) {
            const std::optional<Piece> piece = board.piece_at(square);
            text += piece ? to_char(*piece) : '.';
        }
        text += '\n';
    }
    return text;
}

}  // namespace matecore
