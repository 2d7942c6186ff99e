// The fast path for a file of grids. Such a file repeats itself: one grid is laid out like the next, and the
// same few lines stand between them. What has been worked out once is then recognised by its bytes.
#pragma once

#include "input/source/lines.hpp"
#include "notation/grid/rows.hpp"
#include "notation/problem/fields.hpp"

#include <vector>

namespace matecore::detail {

// Where the squares stand in a grid's text, from its first row to its last, and every byte between them.
class GridLayout {
public:
    // The layout of the good grid with which a text starts. None if other pieces in it might be read
    // otherwise.
    [[nodiscard]] static std::optional<GridLayout> of(std::string_view text);

    // Reads the grid with which a text starts and returns its length, or 0 if it has not this layout. It also
    // returns 0 near the end of the text, since it reads ahead.
    [[nodiscard]] std::size_t read(std::string_view text, GridLetters& letters, Board& board) const noexcept;
    [[nodiscard]] std::size_t lines() const noexcept { return lines_; }

private:
    bool add_row(const GridRow& row, std::size_t number, std::string_view& unread);
    bool read_narrow(const char* text, GridLetters& letters, Board& board) const noexcept;
    std::size_t narrow(std::string_view text, char* narrowed) const noexcept;

    std::string pattern_;                      // with a zero byte for each square, and padded with zeros
    std::string mask_;                         // all ones for each other byte
    std::array<std::uint16_t, 64> offsets_{};  // of the squares
    std::size_t length_ = 0;                   // without the padding
    std::size_t lines_ = 0;
    std::string empty_;     // how an empty square is written
    bool is_wide_ = false;  // a square may take several bytes
};

// The kinds of line that hold no position and no moves.
enum class Aside : std::uint8_t { frame_edge, file_labels, blank, comment, caption, fields };

// A line whose kind and fields are known.
struct KnownLine {
    std::string text;
    Aside kind;
    ProblemFields said;
    // A serial number, as in `Puzzle 1234`, which may be any other of its length.
    std::size_t number_start;
    std::size_t number_end;
};

// The last few such lines.
class KnownLines {
public:
    void add(std::string_view line, Aside kind, const ProblemFields& said);
    struct Found {
        const KnownLine* line = nullptr;
        std::size_t length = 0;  // without the line end
    };
    // The one with which a text starts, if a line end follows it.
    [[nodiscard]] Found find(std::string_view text) const noexcept;

private:
    std::vector<KnownLine> lines_;
};

}  // namespace matecore::detail
