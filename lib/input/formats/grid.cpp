// Groups the rows of a file into grids.
#include "input/formats/paragraphs.hpp"

#include "input/formats/line_kind.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <utility>

namespace matecore::detail {
namespace {

// After this many rows, stop waiting to learn what a blank line meant, and count them off in eights.
constexpr std::size_t max_held_rows = 128;

bool is_all_dashes(const GridRow& row) {
    return row.dashes == 8 && row.is_good() && row.label == 0;
}

}  // namespace

std::string_view on_one_line(const GridLetters& letters, GridText& text) noexcept {
    std::array<char, 64> dotted;
    for (std::size_t square = 0; square < dotted.size(); ++square)
        dotted[square] = static_cast<signed char>(letters[square]) < 'A' ? '.' : letters[square];
    text.fill(' ');
    for (std::size_t row = 0; row < 8; ++row) std::copy_n(&dotted[8 * row], 8, &text[9 * row]);
    return {text.data(), text.size()};
}

void GridCollector::add_rows(const Line& line) {
    // Columns are counted on from the last row, since a long line may have very many.
    std::size_t offset = 0;
    std::size_t column = 1;
    for (GridRows rows(unwrapped(line.text)); const std::optional<GridRow> row = rows.next();) {
        const std::size_t fault = offset_of(row->faulty_part(), line.text);
        column += count_columns(line.text.substr(offset, fault - offset));
        offset = fault;
        add({*row, std::string(row->bad_character), line.number, column, std::exchange(after_blank_, false)});
    }
}

void GridCollector::add_grid(const GridLetters& letters, const Board& board, std::uint64_t line) {
    paragraphs_.add_grid(letters, board, line);
    after_grid_ = true;
}

// Whether the held rows write an empty square as a dot, and never as a dash.
bool GridCollector::uses_dots() const noexcept {
    const auto has_dashes = [](const HeldRow& held) {
        return held.row.dashes > 0 && !is_all_dashes(held.row);
    };
    return std::none_of(rows_.begin(), rows_.end(), has_dashes) &&
           std::any_of(rows_.begin(), rows_.end(), [](const HeldRow& held) { return held.row.dots > 0; });
}

void GridCollector::add(HeldRow held) {
    if (is_all_dashes(held.row) && uses_dots()) {
        end_rows();
        paragraphs_.add_message(caption_note(held.line, "--------"));
        return;
    }
    if (held.row.label == '8' && !rows_.empty() && rows_.front().row.label == '8') end_rows();
    rows_.push_back(std::move(held));
    // In a grid of dots, rows of dashes above it are separator lines.
    while (is_all_dashes(rows_.front().row) && uses_dots()) take_grid(1);
    rows_.front().after_blank = false;
    after_grid_ = false;

    const bool in_doubt =
        std::any_of(rows_.begin(), rows_.end(), [](const HeldRow& row) { return row.after_blank; });
    if (in_doubt && rows_.size() < max_held_rows) return;
    while (rows_.size() >= 8) take_grid(8);
    after_grid_ = rows_.empty();
}

// Decides what the last blank line among the rows meant. If the rows now make whole grids it was a slip, and
// otherwise it ended a grid that is too short.
void GridCollector::resolve_blank_line() {
    const auto blank =
        std::find_if(rows_.rbegin(), rows_.rend(), [](const HeldRow& row) { return row.after_blank; });
    if (blank == rows_.rend() || rows_.size() < 8) return;
    if (rows_.size() % 8 != 0) take_grid(static_cast<std::size_t>(rows_.rend() - blank) - 1);
    while (rows_.size() >= 8) take_grid(8);
}

void GridCollector::add_blank_line() {
    blank_lines_separate_grids_ = blank_lines_separate_grids_ || after_grid_;
    if (rows_.empty()) return;
    resolve_blank_line();
    if (blank_lines_separate_grids_) end_rows();
    after_blank_ = !rows_.empty();
}

void GridCollector::end_rows() {
    if (rows_.empty()) return;
    resolve_blank_line();
    take_grid(rows_.size());
    after_blank_ = false;
}

void GridCollector::finish() {
    end_rows();
    after_grid_ = false;
}

void GridCollector::finish_before_fen() {
    finish();
    blank_lines_separate_grids_ = false;
}

// Makes a record of the first `count` rows. One or two empty rows are a separator line, not a grid.
void GridCollector::take_grid(std::size_t count) {
    if (count == 0) return;
    Fields fields(InputFormat::grid, rows_.front().line, {}, Variant::standard);
    GridBuilder grid;
    bool has_bad_characters = false;
    for (HeldRow& held : std::span(rows_).first(count)) {
        held.row.bad_character = held.bad_character;
        has_bad_characters = has_bad_characters || !held.bad_character.empty();
        if (std::optional<std::string> fault = grid.add(held.row); fault && !fields.error)
            fields.error = {Severity::error, std::move(*fault), held.line, held.column};
    }
    if (count < 8) fields.fail(grid.too_short());
    const Board board = board_of(grid.letters());

    if (count <= 2 && board.occupied().empty() && !has_bad_characters) {
        paragraphs_.add_message(
            caption_note(fields.line, rows_.front().row.dots > 0 ? "........" : "--------"));
    } else if (fields.error) {
        paragraphs_.add_position(std::move(fields));
    } else {
        paragraphs_.add_grid(grid.letters(), board, fields.line);
    }
    rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(count));
    if (!rows_.empty()) rows_.front().after_blank = false;
}

}  // namespace matecore::detail
