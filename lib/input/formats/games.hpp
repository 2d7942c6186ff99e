// The records of games, in PGN or in a row. One thread finds the games in order, and any thread reads their
// moves.
#pragma once

#include <matecore/notation/pgn_reader.hpp>

#include "input/records/builder.hpp"
#include "input/source/lines.hpp"

namespace matecore::detail {

// Whole games, with the text that they point into.
struct GameBlock {
    std::string text;
    std::vector<PgnText> games;
};

class GameCutter {
public:
    // The PGN starts at the buffer's current place.
    explicit GameCutter(BlockBuffer& buffer) : buffer_(buffer), lines_before_(buffer.line() - 1) {}

    bool next(GameBlock& block, BlockSize size);

private:
    BlockBuffer& buffer_;
    std::uint64_t lines_before_;
    PgnScanner scanner_;
};

class GameRecords {
public:
    // Starts again, and returns the block for a GameCutter to fill.
    GameBlock& open() noexcept;
    // Starts again with the game of a row.
    void open_row(Fields row);
    bool next(RecordBuilder& builder);

private:
    // False if the text holds no position.
    bool start_game(const PgnText& text, RecordBuilder& builder);
    bool read_as_problem(const Position& start, RecordBuilder& builder);
    [[nodiscard]] Message about_game(Message message) const;
    void set_ply(std::size_t plies) noexcept;

    GameBlock block_;
    std::size_t taken_ = 0;
    bool is_row_ = false;
    std::optional<Fields> fields_;  // of the row, or of the tags
    PgnReader reader_;
    GameContext game_;
    std::span<const Move> moves_;
    std::array<Position, 2> positions_;
    bool error_pending_ = false;
};

}  // namespace matecore::detail
