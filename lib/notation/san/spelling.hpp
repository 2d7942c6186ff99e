// What the text of a move says, before any position is consulted.
#pragma once

#include <matecore/core/bitboard.hpp>
#include <matecore/core/piece.hpp>
#include <matecore/core/result.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace matecore::detail {

struct SanSpelling {
    enum class Form : std::uint8_t { ordinary, short_castling, long_castling, null };
    enum class Mark : std::uint8_t { none, check, mate };

    Form form = Form::ordinary;
    std::optional<PieceType> piece;
    char letter = '\0';  // that names the piece, or else a capital that names the promotion
    std::optional<std::size_t> german_letter;  // its offset
    std::optional<File> from_file;
    std::optional<Rank> from_rank;
    Square to = Square::a1;
    std::optional<PieceType> promotion;
    bool captures = false;
    Mark mark = Mark::none;
};

// Reads every spelling that SanMode::lenient allows, and German piece letters. A leading b or d is a file
// wherever it can be. Fails with the offset of the first byte that fits no spelling.
Result<SanSpelling, std::size_t> read_spelling(std::string_view text);

}  // namespace matecore::detail
