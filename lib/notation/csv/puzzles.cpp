#include <matecore/notation/puzzle_csv.hpp>

#include "notation/csv/fields.hpp"
#include "notation/csv/table.hpp"

namespace matecore {

using detail::Column;

std::optional<CsvLayout> find_csv_layout(std::string_view first_row) noexcept {
    const std::optional<detail::Table> table = detail::find_table(first_row);
    if (!table) return std::nullopt;
    const auto& columns = table->columns;
    CsvLayout layout{table->separator,       *columns[Column::fen],   columns[Column::id],
                     columns[Column::moves], columns[Column::themes], table->has_header};
    if (table->has_header) {
        if (!table->has_lichess_column) layout.moves.reset();
        return layout;
    }
    const Result<detail::Row> row = detail::split_row(first_row, *table);
    if (!row || !detail::are_lichess_moves(row->cells[Column::moves]))
        layout.moves = layout.themes = std::nullopt;
    return layout;
}

Result<CsvPuzzle> parse_csv_row(std::string_view row, const CsvLayout& layout) {
    detail::Table table;
    table.separator = layout.separator;
    table.columns = {{layout.fen, layout.id, layout.moves, layout.themes}};
    const Result<detail::Row> split = detail::split_row(row, table);
    if (!split) return split.error();
    const auto& cells = split->cells;
    if (cells[Column::fen].empty()) return detail::missing_field(layout.fen, split->width, "a FEN");
    if (layout.moves && cells[Column::moves].empty())
        return detail::missing_field(*layout.moves, split->width, "the puzzle's moves");
    return CsvPuzzle{cells[Column::fen], cells[Column::id], cells[Column::moves], cells[Column::themes]};
}

}  // namespace matecore
