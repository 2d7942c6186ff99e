#include "input/records/grid.hpp"

#include <matecore/notation/grid.hpp>

#include <algorithm>
#include <utility>

namespace matecore::detail {
namespace {

bool starts_with_good_row(std::string_view line) {
    const std::optional<GridRow> row = GridRows(line).next();
    return row && row->squares == 8 && row->stranger.empty();
}

Message note_of(const Line& caption) {
    Message note = caption_note(caption.number, caption.text);
    if (caption.text.find("lack to ") != std::string_view::npos)
        note.text += "; it does not set the side to move";
    return note;
}

}  // namespace

void GridCollector::read(const LineBlock& block, std::vector<GridEntry>& entries) {
    Lines lines(block.text, block.first_line);
    while (const std::optional<Line> line = lines.next()) {
        const std::string_view text = unwrapped(line->text);
        if (text.empty() || is_grid_border(text)) continue;
        const LineKind kind = line_kind(text);
        // A row of dashes is an empty rank, but a longer run of them is a line between grids.
        const bool is_row = kind == LineKind::caption && starts_with_good_row(text) &&
                            (text.size() == 8 || text.find_first_not_of('-') != std::string_view::npos);
        if (kind == LineKind::record || is_row) {
            read_rows(*line, entries);
            continue;
        }
        end_grid(entries);
        if (kind == LineKind::caption) entries.push_back({line->number, {}, note_of(*line)});
    }
}

void GridCollector::read_rows(const Line& line, std::vector<GridEntry>& entries) {
    GridRows rows(unwrapped(line.text));
    // Columns are counted on from the last fault, since a long line may have very many.
    std::size_t offset = 0;
    std::size_t column = 1;
    while (const std::optional<GridRow> row = rows.next()) {
        if (grid_.rows() == 0) entry_.line = line.number;
        const std::optional<Error> fault = grid_.add(*row, line.text);
        if (fault && !entry_.message) {
            column += column_at(line.text.substr(offset), fault->offset() - offset) - 1;
            offset = fault->offset();
            entry_.message = {Severity::error, fault->message(), line.number, column};
        }
        if (grid_.rows() == 8) end_grid(entries);
    }
}

void GridCollector::end_grid(std::vector<GridEntry>& entries) {
    if (grid_.rows() == 0) return;
    if (grid_.rows() < 8 && !entry_.message)
        entry_.message = {Severity::error, grid_.too_short(), entry_.line};
    entry_.board = std::exchange(grid_, {}).board();
    entries.push_back(std::exchange(entry_, {}));
}

std::vector<GridEntry>& GridRecords::open() noexcept {
    entries_.clear();
    taken_ = 0;
    return entries_;
}

bool GridRecords::next(RecordBuilder& builder) {
    while (taken_ < entries_.size()) {
        GridEntry& entry = entries_[taken_++];
        if (entry.message && entry.message->severity != Severity::error) {
            builder.messages->push_back(std::move(*entry.message));
            continue;
        }
        text_ = to_grid(entry.board);
        text_.pop_back();
        std::replace(text_.begin(), text_.end(), '\n', ' ');
        builder.start(InputFormat::grid, entry.line, entry.message ? std::string_view() : text_);
        if (entry.message) {
            builder.refuse(std::move(*entry.message));
        } else {
            Setup setup;
            setup.board = entry.board;
            setup.side_to_move = builder.options.grid_side;
            builder.accept(setup);
        }
        return true;
    }
    return false;
}

}  // namespace matecore::detail
