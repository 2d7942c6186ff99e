// Extended Position Description: a position followed by operations, such as `bm Ra7; id "ladder";`.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>
#include <matecore/rules/setup.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace matecore {

/// One operation of an EPD record. Its operands stay text until you ask for them as a number or as moves, so
/// a fault in one operation does not spoil the record.
struct MATECORE_API EpdOperation {
    std::string opcode;                   ///< A letter, then letters, digits or `_`. Case counts.
    std::vector<std::string> operands{};  ///< Without their quotes and escapes.
    bool quoted = false;                  ///< Whether to write quotes even where none are needed.
    std::size_t offset = 0;               ///< Where the opcode stood in the text read. Errors point here.

    /// An operation such as `bm` that lists legal moves of one position, in SAN.
    static EpdOperation of_moves(std::string opcode, const Position& position, std::span<const Move> moves);
    /// An operation such as `pv` whose legal moves follow one another, in SAN.
    static EpdOperation of_line(std::string opcode, const Position& start, std::span<const Move> line);

    /// The operands, joined by spaces.
    [[nodiscard]] std::string text() const;
    /// The only operand as a whole number, as in `ce -35` or `D5 4865609`.
    [[nodiscard]] Result<std::int64_t> integer() const;
    /// The operands as different moves of one position, as in `bm` and `am`. SAN and UCI are both read. A
    /// claim such as `#4` is not a move and is passed over.
    [[nodiscard]] Result<MoveList> moves(const Position& position) const;
    /// The operands as moves that follow one another, as in `pv`. Move numbers are passed over.
    [[nodiscard]] Result<std::vector<Move>> line(const Position& start) const;
};

/// One line of an EPD file.
struct MATECORE_API Epd {
    Setup setup;                             ///< The position, playable or not, with its counters.
    std::vector<EpdOperation> operations{};  ///< In the order read. `hmvc` and `fmvn` are in the setup.
    std::vector<std::string> remarks{};      ///< Free text in place of an operation. It is not written back.

    /// The first operation with this opcode, or null.
    [[nodiscard]] const EpdOperation* find(std::string_view opcode) const& noexcept;
    /// Deleted, because the pointer would outlive the record.
    const EpdOperation* find(std::string_view opcode) const&& = delete;

    /// The N of `dm N` or else of `bm #N`, if there is one: the side to move mates in N moves. It is negative
    /// when that side is the one mated, as in `bm #-3`. Fails if N is 0 or not a number.
    [[nodiscard]] Result<std::optional<int>> claimed_mate() const;
};

/// Reads an EPD line or a plain FEN, which costs no allocation. The position is read as by parse_setup(), and
/// keeps any counters.
///
/// Semicolons may stand before, between or after the operations (`;D1 20 ;D2 400`), a colon may follow an
/// opcode, and a `#` in place of an opcode starts a comment. Between quotes a semicolon is text, and `\"`,
/// `\\`, `\n`, `\r` and `\t` are escapes. After the first operation, text that has no opcode is a remark, as
/// in `bm #2; Duals(4); 00:00;`.
[[nodiscard]] MATECORE_API Result<Epd> parse_epd(std::string_view text, Variant variant = Variant::standard);

/// The order in which operations are written.
enum class EpdOrder : std::uint8_t {
    as_given,  ///< The caller's, with `hmvc` and `fmvn` last.
    ascii,     ///< The standard's: by opcode in ASCII order, and so are the moves of `am` and `bm`.
};

/// The four fields of the setup as they stand, then the operations, on one line. Counters other than 0 and 1
/// become `hmvc` and `fmvn`. Every opcode must be well formed.
[[nodiscard]] MATECORE_API std::string to_epd(const Epd& record, EpdOrder order = EpdOrder::as_given);

/// The same for a position. The en passant square is named only when the capture is legal.
[[nodiscard]] MATECORE_API std::string to_epd(const Position& position,
                                              std::vector<EpdOperation> operations = {},
                                              EpdOrder order = EpdOrder::as_given);

}  // namespace matecore
