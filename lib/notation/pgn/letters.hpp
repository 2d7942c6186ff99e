// Reads a game's moves by the piece letters that the game uses: English or German, capitals or lower case.
#pragma once

#include "notation/pgn/problems.hpp"
#include "notation/pgn/tokens.hpp"
#include "notation/san/reader.hpp"

#include <bitset>
#include <string_view>

namespace matecore::detail {

class PieceLetters {
public:
    // For the game whose moves start at this offset.
    explicit PieceLetters(std::size_t first_move = 0) noexcept : first_move_(first_move) {}

    // A legal move, or Move::null() for a pass. Warns where the letters could mean another move.
    Result<Move> read_move(const Position& position, const PgnToken& word, PgnProblems& problems);

    // Whether the game has turned out to name pieces in lower case, which puts moves such as bxc3 in doubt.
    [[nodiscard]] bool has_lower_case() const noexcept { return has_lower_case_; }

private:
    void survey(PgnProblems& problems);
    [[nodiscard]] bool uses_any(std::string_view letters) const noexcept;

    std::size_t first_move_;
    bool surveyed_ = false;
    bool has_lower_case_ = false;
    std::bitset<128> used_;
};

}  // namespace matecore::detail
