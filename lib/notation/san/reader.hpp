// Finds the legal move that a spelling names.
#pragma once

#include <matecore/rules/position.hpp>

#include "notation/san/spelling.hpp"

namespace matecore::detail {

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

// `piece_file` is the file whose letter may name a piece: File::b, or File::d in German.
SanReading find_move(const Position& position, const SanSpelling& spelling, std::string_view text,
                     File piece_file = File::b);

Error not_a_move(std::string_view text, std::size_t offset);

}  // namespace matecore::detail
