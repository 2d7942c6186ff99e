// The records of PGN games. The games are found in order, and their moves are read by any thread.
#pragma once

#include <matecore/notation/pgn_reader.hpp>

#include "input/records/builder.hpp"
#include "input/records/game_labels.hpp"
#include "input/source/block_buffer.hpp"

namespace matecore::detail {

// Whole games, with the text that they point into.
struct GameBlock {
    std::string text;
    std::vector<PgnText> games;
};

class GameCutter {
public:
    // The PGN starts where the buffer has got to.
    explicit GameCutter(BlockBuffer& buffer) : buffer_(buffer), lines_before_(buffer.line() - 1) {}

    bool next(GameBlock& block, BlockSize size);

private:
    BlockBuffer& buffer_;
    std::uint64_t lines_before_;
    PgnScanner scanner_;
};

class GameRecords {
public:
    // For a GameCutter to fill.
    GameBlock& open() noexcept;
    bool next(RecordBuilder& builder);

private:
    // False if the text holds no position.
    bool start_game(const PgnText& text, RecordBuilder& builder);
    void stand_after(std::size_t plies) noexcept;
    void refuse_game(RecordBuilder& builder);

    GameBlock block_;
    std::size_t taken_ = 0;
    PgnReader reader_;
    GameContext game_;
    LabelCache labels_;
    std::span<const Move> moves_;
    std::array<Position, 2> positions_;
    bool error_is_due_ = false;
};

}  // namespace matecore::detail
