// Forsyth-Edwards Notation, with its X-FEN and Shredder-FEN forms for Chess960.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>
#include <matecore/rules/setup.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace matecore {

/// Reads any well-formed FEN, playable or not.
///
/// It may stop after any field: White moves, with no rights. Any spaces, tabs and no-break spaces separate
/// fields; `W` and `B`, a long dash for `-`, `K--q` and move number 0 are accepted. `KQkq` are the corner
/// rooks in standard chess and the outermost rooks in Chess960. File letters among the rights switch Chess960
/// on.
[[nodiscard]] MATECORE_API Result<Setup> parse_setup(std::string_view text,
                                                     Variant variant = Variant::standard);

/// Reads a FEN as parse_setup() does, and refuses it, listing every fault, unless it is playable as it
/// stands. parse_fen_leniently() forgives more.
[[nodiscard]] MATECORE_API Result<Position> parse_fen(std::string_view text,
                                                      Variant variant = Variant::standard);

/// A setup without its stale rights, and the position that it then makes.
struct RepairedPosition {
    Result<Position> position;  ///< The error of parsing, or ErrorCode::unplayable if faults remain.
    Setup setup{};              ///< After the repair, playable or not.
    Faults dropped{};           ///< Castling rights and an en passant square that the board contradicts.
};

/// Applies repair() and then Position::from(). `repair_position(parse_setup(text)).position` is parse_fen()
/// for programs that forgive the stale rights which position editors leave behind.
[[nodiscard]] MATECORE_API RepairedPosition repair_position(const Result<Setup>& setup);

#if !defined(MATECORE_CORE_ONLY)
/// A position, and what was dropped to get it.
struct LenientFen {
    Position position;   ///< After any `moves`.
    Faults dropped;      ///< Castling rights and an en passant square that the board contradicts.
    std::string before;  ///< A label before the FEN, such as `Puzzle 3`.
    std::string after;   ///< Text after the FEN: a comment, EPD operations or anything else.
};

/// Reads a FEN as people paste it: in quotes, after a label or `position fen`, in a Lichess or chess.com
/// URL, with `_` for spaces, `S` for a knight or a final `/`, and with other text after it. `moves ...` are
/// played, and stale rights are dropped. Fails if it is mistyped or cannot be played. It is not in
/// matecore::core.
[[nodiscard]] MATECORE_API Result<LenientFen> parse_fen_leniently(std::string_view text,
                                                                  Variant variant = Variant::standard);
#endif

/// How castling rights are written.
enum class CastlingStyle : std::uint8_t {
    by_variant,  ///< `KQkq` in standard chess and file letters in Chess960, so that the FEN reads back.
    x_fen,       ///< `KQkq` for the outermost rooks, and a file letter for an inner one.
    shredder,    ///< File letters always: `HAha`.
};

/// Whether a FEN ends with the half-move clock and the move number.
enum class FenCounters : std::uint8_t {
    written,  ///< Six fields.
    omitted,  ///< Four fields, so that positions that are equal by the repetition rule have the same text.
};

/// How a FEN is written. Either choice alone converts to it: `to_fen(position, FenCounters::omitted)`.
struct FenStyle {
    CastlingStyle castling = CastlingStyle::by_variant;  ///< How the rights are written.
    FenCounters counters = FenCounters::written;         ///< Whether the last two fields are.

    /// Six fields that read back.
    constexpr FenStyle() noexcept = default;
    /// With or without the counters.
    constexpr FenStyle(FenCounters numbers) noexcept : counters(numbers) {}
    /// With the rights in this style.
    constexpr FenStyle(CastlingStyle rights, FenCounters numbers = FenCounters::written) noexcept
        : castling(rights), counters(numbers) {}
};

/// The FEN of a position. The en passant square is named only when the capture is legal.
[[nodiscard]] MATECORE_API std::string to_fen(const Position& position, FenStyle style = {});

/// The FEN of a setup, with its fields exactly as they stand.
[[nodiscard]] MATECORE_API std::string to_fen(const Setup& setup, FenStyle style = {});

/// The first field alone.
[[nodiscard]] MATECORE_API std::string to_fen(const Board& board);

/// Appends to_fen(position) to a text, which saves an allocation when writing many.
MATECORE_API void append_fen(std::string& text, const Position& position, FenStyle style = {});

}  // namespace matecore
