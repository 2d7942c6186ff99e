// Lets the fmt library (version 9 or later) print matecore's values. This header is optional: it is the only
// one that needs more than the standard library, and matecore.hpp leaves it out.
//
// Every formatter takes the width and alignment of a string, as in "{:>6}".
#pragma once

#include <matecore/notation/value_text.hpp>

#include <string>
#include <string_view>

#include <fmt/format.h>

namespace matecore::detail {

// It holds a string's formatter instead of being one, or fmt would put quotes round each value in a list.
template <class Value>
class TextFormatter {
public:
    constexpr auto parse(fmt::format_parse_context& context) { return text_formatter_.parse(context); }

    template <class Context>
    auto format(const Value& value, Context& context) const {
        const auto text = text_of(value);
        return text_formatter_.format(fmt::string_view(text.data(), text.size()), context);
    }

private:
    fmt::formatter<fmt::string_view> text_formatter_;
};

}  // namespace matecore::detail

/// Prints `e`.
template <>
struct fmt::formatter<matecore::File> : matecore::detail::TextFormatter<matecore::File> {};

/// Prints `4`.
template <>
struct fmt::formatter<matecore::Rank> : matecore::detail::TextFormatter<matecore::Rank> {};

/// Prints `e4`.
template <>
struct fmt::formatter<matecore::Square> : matecore::detail::TextFormatter<matecore::Square> {};

/// Prints `white`.
template <>
struct fmt::formatter<matecore::Color> : matecore::detail::TextFormatter<matecore::Color> {};

/// Prints `knight`.
template <>
struct fmt::formatter<matecore::PieceType> : matecore::detail::TextFormatter<matecore::PieceType> {};

/// Prints the FEN letter.
template <>
struct fmt::formatter<matecore::Piece> : matecore::detail::TextFormatter<matecore::Piece> {};

/// Prints the squares from a1 to h8: `e4 d5`.
template <>
struct fmt::formatter<matecore::Bitboard> : matecore::detail::TextFormatter<matecore::Bitboard> {};

/// Prints UCI that parse_uci() reads in either variant, so castling is king-takes-rook: `e1h1`. For an
/// engine, use to_uci(), which knows the position.
template <>
struct fmt::formatter<matecore::Move> : matecore::detail::TextFormatter<matecore::Move> {};

/// Prints the first field of a FEN.
template <>
struct fmt::formatter<matecore::Board> : matecore::detail::TextFormatter<matecore::Board> {};

/// Prints the FEN.
template <>
struct fmt::formatter<matecore::Setup> : matecore::detail::TextFormatter<matecore::Setup> {};

/// Prints the FEN.
template <>
struct fmt::formatter<matecore::Position> : matecore::detail::TextFormatter<matecore::Position> {};

/// Prints `stalemate`.
template <>
struct fmt::formatter<matecore::Termination> : matecore::detail::TextFormatter<matecore::Termination> {};

/// Prints `1-0`, `0-1` or `1/2-1/2`.
template <>
struct fmt::formatter<matecore::Outcome> : matecore::detail::TextFormatter<matecore::Outcome> {};

/// Prints the message.
template <>
struct fmt::formatter<matecore::Error> : matecore::detail::TextFormatter<matecore::Error> {};

/// Prints `missing-king`.
template <>
struct fmt::formatter<matecore::FaultCode> : matecore::detail::TextFormatter<matecore::FaultCode> {};

/// Prints the message.
template <>
struct fmt::formatter<matecore::Fault> : matecore::detail::TextFormatter<matecore::Fault> {};

/// Prints all the messages.
template <>
struct fmt::formatter<matecore::Faults> : matecore::detail::TextFormatter<matecore::Faults> {};
