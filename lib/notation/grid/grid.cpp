#include <matecore/notation/grid.hpp>

#include "notation/grid/rows.hpp"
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
    return is_dash(character) || std::u32string_view(U".·…⭘").find(character) != std::u32string_view::npos;
}

std::optional<Piece> piece_of(char32_t character) {
    if (character >= U'♔' && character <= U'♟') return parse_piece("KQRBNPkqrbnp"[character - U'♔']);
    return character < 0x80 ? parse_piece(static_cast<char>(character)) : std::nullopt;
}

// A word ends at space and at the bars of a frame. One that starts with `#` ends the line.
std::string_view take_cells(std::string_view& text) {
    while (text.substr(leading_space(text)).starts_with('|')) text.remove_prefix(leading_space(text) + 1);
    text.remove_prefix(leading_space(text));
    if (text.starts_with('#')) text = text.substr(text.size());
    // No row is this long, and the bound keeps a line without space linear in time.
    std::string_view ahead = text.substr(0, 256);
    const std::string_view word = take_word(ahead);
    const std::string_view cells = word.substr(0, word.find('|'));
    text.remove_prefix(cells.size());
    return cells;
}

bool is_label(std::string_view word) {
    return parse_rank(word.front()) &&
           (word.size() == 1 || (word.size() == 2 && word.find_first_of(".:)") == 1));
}

void add_squares(GridRow& row, std::string_view word) {
    while (!word.empty()) {
        const Character character = first_character(word);
        const std::optional<Piece> piece = piece_of(character.code_point);
        const std::size_t squares = squares_in(character.code_point);
        if (piece && row.squares < 8) row.pieces[row.squares] = piece;
        if (!piece && squares > 0 && !is_empty_square(character.code_point) && row.bad_character.empty()) {
            row.bad_character = word.substr(0, character.bytes);
        }
        if (!piece && squares > 0) ++(is_dash(character.code_point) ? row.dashes : row.dots);
        row.squares += squares;
        word.remove_prefix(character.bytes);
    }
}

std::size_t count_squares(std::string_view word) {
    GridRow row;
    add_squares(row, word);
    return row.squares;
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
        const std::string_view cell = trimmed(cells.substr(0, cells.find('|')));
        add_squares(row, cell);
        if (cell.empty()) ++row.squares;
        row.has_blanks = row.has_blanks || cell.empty();
        cells.remove_prefix(cells.find('|') + 1);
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
    : rest_(line), single_row_(holds_one_row(line)), with_blanks_(row_with_blanks(line)) {}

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
    const auto rank = static_cast<Rank>(7 - rows_++);
    for (std::size_t file = 0; file < 8; ++file) {
        if (row.pieces[file]) board_.put(square_at(static_cast<File>(file), rank), *row.pieces[file]);
    }
    return fault_of(row, to_char(rank));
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
    return grid.board();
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
