#include <matecore/notation/grid.hpp>

#include <matecore/core/text.hpp>

#include "notation/grid/rows.hpp"
#include "text/words.hpp"

#include <algorithm>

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
