// A web page of mates in one, to solve on a screen or on paper.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace matecore {

/// A position with a mate in one, and where it comes from. The texts may hold any bytes. One that is empty,
/// or `?` as in PGN, is left out.
struct Puzzle {
    /// A puzzle of unknown origin.
    explicit Puzzle(const Position& start) noexcept : position(start) {}

    Position position;           ///< The side to move mates in one.
    std::string white;           ///< White's name.
    std::string black;           ///< Black's name.
    std::string event;           ///< The tournament or match.
    std::string date;            ///< As in PGN: `2024.03.??` is shown as `2024.03`.
    std::string source;          ///< Where to find it again: a file and line, or an id.
    std::optional<Move> played;  ///< The move of the game. Ignored unless legal.
};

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

    /// The page, in UTF-8. Each solution lists every mate; where there is none, those of
    /// mates_but_for_en_passant(). It prints six puzzles to a page, with the solutions at the end.
    [[nodiscard]] std::string to_html(std::string_view title = "Mate in one") const;

private:
    std::vector<Puzzle> puzzles_;
    std::uint64_t left_out_ = 0;
};

}  // namespace matecore
