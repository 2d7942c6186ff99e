// SAN in two steps: what the text of a move says, and which legal move that is.
#pragma once

#include <matecore/core/bitboard.hpp>
#include <matecore/core/piece.hpp>
#include <matecore/core/result.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/rules/position.hpp>

#include "notation/san/languages.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace matecore::detail {

struct SanSpelling {
    enum class Form : std::uint8_t { ordinary, short_castling, long_castling, null };
    enum class Mark : std::uint8_t { none, check, mate };

    Form form = Form::ordinary;
    std::optional<PieceType> piece;
    char32_t letter = 0;  // the piece's letter, or else the promotion's if it is a capital
    std::optional<File> from_file;
    std::optional<Rank> from_rank;
    Square to = Square::a1;
    std::optional<PieceType> promotion;
    bool captures = false;
    Mark mark = Mark::none;
};

// Reads every spelling that SanMode::lenient allows. A leading b or d is a file wherever it can be. Fails
// with the offset of the first byte that fits no spelling.
Result<SanSpelling, std::size_t> read_spelling(std::string_view text,
                                               const PieceLanguage& language = english_letters);

// The spelling in the first language that has one.
std::optional<SanSpelling> read_any_spelling(std::string_view word);

// Whether a word is SAN in any language. The null moves, such as `--`, are.
inline bool is_spelled_as_move(std::string_view word) {
    return read_any_spelling(word).has_value();
}

// In lower case, the b of bxc3 may be a pawn's file or a bishop, and the d of dxe5 a German queen.
enum class LeadingLetter : std::uint8_t {
    certain,  // the text fits at most one legal move, as it was spelled
    piece,    // it was read as the piece
    either,   // both are legal, and it was read as the pawn's file, as the standard has it
};

struct SanReading {
    Result<Move> move;
    LeadingLetter letter = LeadingLetter::certain;
};

SanReading find_move(const Position& position, const SanSpelling& spelling, std::string_view text,
                     const PieceLanguage& language = english_letters);

Error not_a_move(std::string_view text, std::size_t offset);

// Writes a move in Notation::san or Notation::lan.
std::string to_algebraic(const Position& position, Move move, Notation notation);

}  // namespace matecore::detail
