// The records of PGN games. One thread finds the games in order, and any thread reads their moves.
#include "input/formats/readers.hpp"

#include "input/formats/line_kind.hpp"
#include "input/records/builder.hpp"

#include <new>

namespace matecore::detail {
namespace {

Message about_game(std::uint64_t number, Message message) {
    message.message.insert(0, "game " + std::to_string(number) + ": ");
    return message;
}

}  // namespace

bool GameCutter::next(GameBlock& block, BlockSize size) {
    block.games.clear();
    for (;;) {
        // After a failed read, drop the game that was cut off.
        const bool ended = buffer_.ended() && !buffer_.failure();
        std::string_view rest = buffer_.text();
        while (block.games.empty() || size == BlockSize::many_records) {
            const std::optional<PgnText> game =
                scanner_.next(rest, ended ? PgnInput::ended : PgnInput::continues);
            if (!game) break;
            block.games.push_back(*game);
        }
        const std::string_view scanned = buffer_.text().substr(0, buffer_.text().size() - rest.size());
        buffer_.drop(scanned.size());
        if (!block.games.empty()) {
            block.text.assign(scanned);
            for (PgnText& game : block.games) {
                game.line += lines_before_;
                if (!game.text.empty())
                    game.text = {block.text.data() + (game.text.data() - scanned.data()), game.text.size()};
            }
            return true;
        }
        if (buffer_.ended()) return false;
        buffer_.read_more();
    }
}

GameBlock& GameRecords::open() noexcept {
    taken_ = 0;
    game_.played.reset();
    error_pending_ = false;
    return block_;
}

bool GameRecords::next(RecordBuilder& builder) {
    if (game_.played) {
        // Built in place, beside the one before it: copying a position that was just written stalls the CPU.
        void* const slot = &positions_[game_.moves_so_far.size() % 2];
        game_.previous = builder.record.position;
        builder.record.position =
            new (slot) Position(builder.record.position->after_move_or_pass(*game_.played));
        set_ply(game_.moves_so_far.size() + 1);
        return true;
    }
    while (!error_pending_ && taken_ < block_.games.size()) {
        if (start_game(block_.games[taken_++], builder)) return true;
    }
    if (!error_pending_) return false;
    fail_game(builder);
    return true;
}

bool GameRecords::start_game(const PgnText& text, RecordBuilder& builder) {
    if (text.kind == PgnText::Kind::caption) {
        builder.messages->push_back(
            holds_position(text.text)
                ? stray_position_warning(text.line, "among the games; to read positions, use --input fen")
                : caption_note(text.line, text.text));
        return false;
    }
    reader_.set_default_variant(builder.options.variant);
    reader_.open(text);
    const GamePositions wanted = builder.options.game_positions;
    const std::optional<Position> start = reader_.start();
    if (!start && reader_.error()->code == ErrorCode::unsupported) {
        Message note = about_game(text.number, *reader_.error());
        note.severity = Severity::note;
        note.message += "; such games are skipped";
        note.once = true;
        builder.messages->push_back(std::move(note));
        return false;
    }
    moves_ = wanted == GamePositions::first ? std::span<const Move>() : reader_.main_line().moves();
    for (const Message& warning : reader_.warnings()) {
        builder.messages->push_back(about_game(text.number, warning));
    }

    builder.start(InputFormat::pgn, text.line, {});
    builder.record.game = &game_;
    game_.moves_so_far = {};
    game_.played.reset();
    game_.previous = nullptr;
    game_.reader = &reader_;
    game_.number = text.number;
    game_.tags_.reset();
    error_pending_ = reader_.error().has_value();
    if (!start || (error_pending_ && wanted != GamePositions::every)) return false;
    builder.accept(wanted == GamePositions::last ? *reader_.final_position() : *start);
    set_ply(wanted == GamePositions::last ? moves_.size() : 0);
    return true;
}

void GameRecords::set_ply(std::size_t plies) noexcept {
    game_.moves_so_far = moves_.first(plies);
    game_.played.reset();
    if (plies < moves_.size()) game_.played.emplace(moves_[plies]);
}

void GameRecords::fail_game(RecordBuilder& builder) {
    error_pending_ = false;
    builder.fail(about_game(game_.number, *reader_.error()));
}

}  // namespace matecore::detail
