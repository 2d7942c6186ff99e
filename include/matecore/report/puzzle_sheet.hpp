// A web page of puzzles, to solve on a screen or on paper.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/report/puzzle.hpp>
#include <matecore/rules/position.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace matecore {

/// Collects puzzles and writes them as one HTML page that needs no script and no other file. Its memory is
/// bounded, however many puzzles are added and however long their texts are.
class MATECORE_API PuzzleSheet {
public:
    /// The most puzzles that a sheet holds.
    static constexpr std::size_t capacity = 500;

    /// Appends a puzzle, or only counts it when the sheet is full.
    void add(const Puzzle& puzzle);

    /// The number of puzzles on the sheet.
    [[nodiscard]] std::size_t size() const noexcept { return puzzles_.size(); }
    /// The number of puzzles that came after the sheet was full.
    [[nodiscard]] std::uint64_t left_out() const noexcept { return left_out_; }

    /// The page, in UTF-8. A mate in one lists every mate; where there is none, those of
    /// mates_but_for_en_passant(). It prints six puzzles to a page, with the solutions at the end. An empty
    /// title stands for one that fits the puzzles: "Mate in one", "Mate in two" and so on, or "Forced mates".
    [[nodiscard]] std::string to_html(std::string_view title = {}) const;

private:
    std::vector<Puzzle> puzzles_;
    std::uint64_t left_out_ = 0;
};

}  // namespace matecore
