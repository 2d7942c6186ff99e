// Reads a game's moves by the piece letters that it uses: those of its language, in capitals or lower case.
#pragma once

#include "notation/pgn/header.hpp"
#include "notation/pgn/syntax.hpp"
#include "notation/san/languages.hpp"

#include <bitset>
#include <cstddef>
#include <optional>
#include <string_view>

namespace matecore::detail {

// Those of other_languages that fit a game equally well. With none, it is read by english_or_german_letters.
using Languages = std::bitset<other_languages.size()>;

// The piece letters that occur in a game's moves.
class UsedLetters {
public:
    UsedLetters(std::string_view game, std::size_t first_move);

    [[nodiscard]] bool has(char32_t letter) const noexcept { return used_[slot(letter)]; }
    [[nodiscard]] bool has_any(std::u32string_view letters) const noexcept;
    [[nodiscard]] bool has_german() const noexcept { return has_any(U"SLTDslt"); }
    // The first move whose English letter is another piece elsewhere: R is the king in French, P the knight
    // in Dutch, and B the pawn in German.
    [[nodiscard]] const std::optional<PgnToken>& first_doubtful() const noexcept { return first_doubtful_; }

private:
    // ASCII, then Cyrillic.
    static std::size_t slot(char32_t letter) noexcept { return letter < 128 ? letter : 128 + letter % 128; }

    std::bitset<256> used_;
    std::optional<PgnToken> first_doubtful_;
};

class PieceLetters {
public:
    // For the game whose moves start at this offset.
    void open(std::size_t first_move, Languages languages) noexcept {
        first_move_ = first_move;
        languages_ = languages;
        has_lower_case_ = false;
        used_.reset();
    }

    // A legal move, or Move::null() for a pass. Warns where lower case leaves a doubt, and fails where the
    // game's languages give different moves.
    Result<Move> read_move(const Position& position, const PgnToken& word, PgnMessages& messages);

    // Whether the game has turned out to name pieces in lower case, which puts moves such as bxc3 in doubt.
    [[nodiscard]] bool has_lower_case() const noexcept { return has_lower_case_; }
    // Whether a capital means what it does in standard notation, and a small letter is a file.
    [[nodiscard]] bool are_standard() const noexcept { return languages_.none() && !has_lower_case_; }
    // Whether a move has been read that standard notation does not explain.
    [[nodiscard]] bool met_unusual_move() const noexcept { return used_.has_value(); }

private:
    Result<Move> read_in(const PieceLanguage& language, const Position& position, const PgnToken& word,
                         PgnMessages& messages);
    const UsedLetters& used(PgnMessages& messages);

    std::size_t first_move_ = 0;
    Languages languages_;
    bool has_lower_case_ = false;
    std::optional<UsedLetters> used_;
};

}  // namespace matecore::detail
