// Between Game, PgnGame and text.
#include <matecore/notation/pgn_game.hpp>

#include <matecore/notation/pgn_reader.hpp>

#include "notation/pgn/syntax.hpp"

#include <fmt/format.h>

namespace matecore {

PgnGame to_pgn_game(const Game& game) {
    PgnGame written{.start = game.start()};
    written.main_line.moves.reserve(game.moves().size());
    for (const Move move : game.moves()) written.main_line.moves.push_back({move});
    if (const std::optional<Outcome> outcome = game.outcome())
        written.result = detail::result_at(outcome->result(), 0).value().result;
    return written;
}

std::string to_pgn(const Game& game, const PgnFormat& format) {
    return to_pgn(to_pgn_game(game), format).value();
}

Result<Game> to_game(const PgnGame& game) {
    Game played(game.start);
    for (const PgnMove& step : game.main_line.moves) {
        if (step.move.is_null()) {
            return Error(ErrorCode::illegal_move,
                         fmt::format("move {} is a null move, which a Game cannot hold",
                                     played.position().fullmove_number()));
        }
        if (const Result<Move> move = played.play(step.move); !move) return move.error();
    }
    return played;
}

Result<PgnGame> parse_pgn(std::string_view text) {
    PgnReader reader(text);
    const auto offset = [&] { return static_cast<std::size_t>(reader.source().text.data() - text.data()); };
    if (!reader.next_game())
        return Error(ErrorCode::malformed, "the text holds no game, expected tags or moves");
    PgnGame game = reader.game();
    if (const std::optional<Message>& error = reader.error()) {
        return Error(error->code,
                     fmt::format("line {}, column {}: {}", error->line, error->column, error->message),
                     offset());
    }
    if (reader.next_game()) {
        return Error(ErrorCode::invalid_argument,
                     fmt::format("a second game starts on line {}, expected one; PgnReader reads several",
                                 reader.source().line),
                     offset());
    }
    return game;
}

}  // namespace matecore
