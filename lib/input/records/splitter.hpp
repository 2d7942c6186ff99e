// Reads a text whose records need no header: FEN and EPD lines, grids and composers' problems, in any
// mixture.
#pragma once

#include "input/records/grid.hpp"
#include "notation/problem/collector.hpp"

namespace matecore::detail {

// Each line is judged by what it holds, so that a title or a mistyped record costs no other.
class LineSplitter {
public:
    // Appends the records that the line completes, and the messages about it.
    void read(const Line& line, const ReadOptions& options, Entries& entries);
    // At the end of the text, or of this kind of text.
    void finish(Entries& entries);

    // Whether earlier lines have no bearing on the next.
    [[nodiscard]] bool is_idle() const noexcept {
        return grids_.is_idle() && !problems_.is_open() && !heading_.stipulation && !heading_.says_black;
    }
    // The format of the last good record.
    [[nodiscard]] std::optional<InputFormat> last_format() const noexcept { return last_format_; }

private:
    // What the lines above a record say about it.
    struct Heading {
        std::optional<Result<Stipulation>> stipulation;
        std::uint64_t line = 0;
        bool says_black = false;
    };

    void dispatch(const Line& line, const ReadOptions& options, Entries& entries);
    void read_caption(const Line& line, bool is_comment, Entries& entries);
    void add_problems(std::vector<ProblemEntry>& problems, Entries& entries);
    void apply_heading(Entries& entries);
    void drop_heading(Entries& entries);

    GridCollector grids_;
    ProblemCollector problems_;
    Heading heading_;
    std::size_t unheaded_ = 0;  // the first entry that apply_heading() has not seen
    std::uint64_t last_line_ = 0;
    std::optional<InputFormat> last_format_;
};

// The length of a start of `text` that ends in a FEN line, after which a LineSplitter is idle. It looks only
// at the last few lines, and gives 0 if they have none.
std::size_t lines_up_to_fen(std::string_view text);

}  // namespace matecore::detail
