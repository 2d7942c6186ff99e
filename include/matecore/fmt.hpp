// Lets the fmt library (version 9 or later) print matecore's values. This header is optional: it is the only
// one that needs more than the standard library, and matecore.hpp leaves it out.
//
// Every formatter takes the width and alignment of a string, as in "{:>6}".
#pragma once

#include <matecore/notation/fen.hpp>
#include <matecore/rules/outcome.hpp>

#include <string>
#include <string_view>

#include <fmt/format.h>

namespace matecore::detail {

// clang-format off
inline std::string text_of(File file) { return {to_char(file)}; }
inline std::string text_of(Rank rank) { return {to_char(rank)}; }
inline std::string text_of(Square square) { return to_string(square); }
inline std::string_view text_of(Color color) { return name(color); }
inline std::string_view text_of(PieceType type) { return name(type); }
inline std::string text_of(Piece piece) { return {to_char(piece)}; }
inline std::string text_of(const Board& board) { return to_fen(board); }
inline std::string text_of(const Setup& setup) { return to_fen(setup); }
inline std::string text_of(const Position& position) { return to_fen(position); }
inline std::string_view text_of(Termination termination) { return name(termination); }
inline std::string_view text_of(Outcome outcome) { return outcome.result(); }
inline std::string_view text_of(const Error& error) { return error.message(); }
inline std::string_view text_of(FaultCode code) { return name(code); }
inline std::string_view text_of(const Fault& fault) { return fault.message; }
inline std::string text_of(const Faults& faults) { return faults.message(); }
// clang-format on

inline std::string text_of(Bitboard squares) {
    std::string text;
    for (const Square square : squares) {
        if (!text.empty()) text += ' ';
        text += to_string(square);
    }
    return text;
}

inline std::string text_of(Move move) {
    if (move.is_null()) return "0000";
    std::string text = to_string(move.from());
    text += to_string(move.to());
    if (const std::optional<PieceType> type = move.promoted_to()) text += to_char(Piece{Color::black, *type});
    return text;
}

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
