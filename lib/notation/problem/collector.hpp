// Gathers the problems that may take several lines: piece lists and Popeye's input.
#pragma once

#include "notation/problem/piece_list.hpp"
#include "notation/problem/popeye.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace matecore::detail {

struct ProblemEntry {
    Result<Problem> problem;
    std::uint64_t line;  // where it starts, or where its error is
    std::string text;    // its lines, joined by spaces
};

// Whether a line starts a piece list or Popeye's input. A FEN is turned down at its first word.
[[nodiscard]] bool opens_problem(std::string_view line);

class ProblemCollector {
public:
    // Takes a line, without its line end, and appends the problems that it completes. False if the line is no
    // part of a problem. While is_open(), it must see every line.
    bool take(std::string_view line, std::uint64_t number, std::vector<ProblemEntry>& entries);
    // At the end of the text.
    void finish(std::vector<ProblemEntry>& entries);

    [[nodiscard]] bool is_open() const noexcept { return pieces_ || popeye_; }

private:
    bool take_piece_list(std::string_view line, std::uint64_t number, std::vector<ProblemEntry>& entries);
    bool take_popeye(std::string_view line, std::uint64_t number, std::vector<ProblemEntry>& entries);
    void note_line(std::string_view line, std::uint64_t number);
    void emit(Result<Problem> problem, std::vector<ProblemEntry>& entries);

    std::optional<PieceList> pieces_;
    std::optional<PopeyeReader> popeye_;
    std::uint64_t first_line_ = 0;
    std::uint64_t error_line_ = 0;
    std::string text_;
};

}  // namespace matecore::detail
