// Drafts of the FENs in lines, in the cells of tables and in JSON.
#pragma once

#include "input/records/draft.hpp"
#include "input/source/lines.hpp"
#include "notation/csv/table.hpp"

namespace matecore::detail {

// The FEN of a line, right or wrong, if it has one. Columns count from the start of the line.
std::optional<Draft> draft_of_line(const Line& line, Variant variant);

// A line that should be a FEN. If it is none, the draft says why.
Draft draft_of_fen(const Line& line, Variant variant);

// Fills the draft of a row's FEN from its other cells. `table` is nothing if it has no column of moves.
void add_cells(Draft& draft, const ByColumn<std::string_view>& cells, std::optional<TableKind> table);

// Reads a line that strayed among rows or JSON, and so has no neighbours that could belong to it.
void read_stray_line(const Line& line, Variant variant, Entries& entries);

// Nothing for a word that is no side.
std::optional<Color> side_named_by(std::string_view cell) noexcept;

// Whether words say that Black is to move.
bool says_black_moves(std::string_view text) noexcept;

// The warning for a tag pair among positions.
Message stray_game_warning(const Line& line);

// The warning for a position that is not read where it stands.
Message stray_position_warning(std::uint64_t line, std::string_view where);

}  // namespace matecore::detail
