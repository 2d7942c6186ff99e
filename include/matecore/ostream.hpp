// Lets a stream print matecore's values, with the same text as fmt.hpp gives. This header is optional, and
// matecore.hpp leaves it out, so that it cannot clash with operators of your own.
#pragma once

#include <matecore/notation/value_text.hpp>

#include <ostream>

namespace matecore {

/// Prints a File, Rank, Square, Color, PieceType, Piece, Bitboard, Move, Board, Setup, Position, Termination,
/// Outcome, Error, FaultCode, Fault or Faults.
template <class Value>
    requires requires(const Value& value) { detail::text_of(value); }
std::ostream& operator<<(std::ostream& stream, const Value& value) {
    return stream << detail::text_of(value);
}

}  // namespace matecore
