#include "input/records/json/objects.hpp"

#include "input/records/leniency.hpp"
#include "notation/fen/finder.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace matecore::detail {
namespace {

// A line end and the indentation after it become one space.
std::string joined_lines(std::string_view text) {
    std::string joined;
    for (Lines lines(text); const std::optional<Line> line = lines.next();) {
        if (const std::string_view part = trimmed(line->text); !part.empty())
            joined.append(joined.empty() ? "" : " ").append(part);
    }
    return joined;
}

Draft without_fen(std::uint64_t line, std::string_view text) {
    Draft draft{InputFormat::json, line, joined_lines(text)};
    draft.refuse("the object has no FEN, expected one under the key \"fen\"");
    return draft;
}

Draft draft_of_string(std::string_view fen, std::uint64_t line, Variant variant) {
    Draft draft = draft_of_fen({fen, {}, line}, variant);
    draft.format = InputFormat::json;
    if (draft.error) draft.error->column = 0;
    return draft;
}

}  // namespace

void JsonObjects::open(bool is_array, std::uint64_t line, std::uint64_t offset) {
    levels_.push_back({is_array, line, offset});
}

void JsonObjects::key(std::string_view name) {
    Level& object = levels_.back();
    object.key = column_named(name);
    if (object.key == Column::fen) object.cells[Column::fen].clear();
    object.has_fen_key = object.has_fen_key || object.key == Column::fen;
    object.has_moves_key = object.has_moves_key || object.key == Column::moves;
    object.has_lichess_key = object.has_lichess_key || is_lichess_column(name);
}

void JsonObjects::value(const std::string& text, std::uint64_t line, Entries& entries) {
    Level& level = levels_.back();
    if (!level.is_array) {
        if (level.key != Column::other) level.cells[level.key] = text;
        // As in a table with no header, a FEN is known by its looks.
        if (!level.has_fen_key && level.cells[Column::fen].empty() && starts_with_placement(text))
            level.cells[Column::fen] = text;
    } else if (starts_with_placement(text)) {
        add(draft_of_string(text, line, variant_), entries);
    } else if (levels_.size() > 1) {
        // Moves and themes may be lists of words.
        Level& owner = levels_[levels_.size() - 2];
        if (owner.key == Column::moves || owner.key == Column::themes)
            owner.cells[owner.key].append(owner.cells[owner.key].empty() ? "" : " ").append(text);
    }
}

void JsonObjects::close(std::string_view text, Entries& entries) {
    const Level closed = std::move(levels_.back());
    levels_.pop_back();
    if (closed.is_array) return;
    if (closed.cells[Column::fen].empty() && (closed.holds_records || !closed.has_fen_key)) {
        if (!closed.holds_records) add_without_fen(closed.line, text, entries);
        return;
    }
    Draft draft = draft_of_string(closed.cells[Column::fen], closed.line, variant_);
    draft.text = joined_lines(text);
    ByColumn<std::string_view> cells;
    std::copy(closed.cells.values.begin(), closed.cells.values.end(), cells.values.begin());
    const TableKind table = closed.has_lichess_key ? TableKind::lichess : TableKind::other;
    add_cells(draft, cells, closed.has_moves_key ? std::optional(table) : std::nullopt);
    add(std::move(draft), entries);
}

bool JsonObjects::is_inside_record() const noexcept {
    return std::any_of(levels_.begin(), levels_.end(), [](const Level& level) {
        return level.has_fen_key && !level.cells[Column::fen].empty();
    });
}

void JsonObjects::add(Draft draft, Entries& entries) {
    if (is_inside_record()) {
        entries.emplace_back(stray_position_warning(draft.line, "inside another record"));
        return;
    }
    if (!levels_.empty()) {
        for (const std::uint64_t line : std::exchange(levels_.back().lines_without_fen, {}))
            entries.emplace_back(without_fen(line, {}));
    }
    for (Level& level : levels_) level.holds_records = true;
    entries.emplace_back(std::move(draft));
}

// Such an object is a bad record where it stands among records, and otherwise some other data.
void JsonObjects::add_without_fen(std::uint64_t line, std::string_view text, Entries& entries) {
    constexpr std::size_t max_held = 1000;
    if (!levels_.empty() && (!levels_.back().is_array || is_inside_record())) return;
    if (levels_.size() <= 1 || levels_.back().holds_records) {
        entries.emplace_back(without_fen(line, text));
    } else if (levels_.back().lines_without_fen.size() < max_held) {
        levels_.back().lines_without_fen.push_back(line);
    }
}

}  // namespace matecore::detail
