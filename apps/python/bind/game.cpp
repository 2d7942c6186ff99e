// Game, and how a game ends.
#include "bind/bindings.hpp"

namespace matecore::python {
namespace {

DrawClaims claims_of(bool claim_draw) {
    return claim_draw ? DrawClaims::made : DrawClaims::none;
}

void play_line(Game& game, nb::handle line) {
    for (const Move move : legal_line(game.position(), {nb::borrow(line)})) value_of(game.play(move));
}

// python-chess's Board has a history, without which repetitions would be missed.
Game game_from(nb::handle start) {
    if (!is_chess_board(start)) return Game(to_position(start));
    Game game(to_position(start.attr("root")()));
    play_line(game, start.attr("move_stack"));
    return game;
}

PythonMoves moves_of(const Game& game) {
    return to_list(game.moves(), game.position().variant());
}

}  // namespace

void bind_game(nb::module_& module) {
    auto type = add_class<Game>(
        module, "Game",
        "A game in progress. It takes only legal moves, can take them back, and knows about repetition.");
    compare_by(type, [](const Game& game) { return std::pair(game.start().setup(), game.moves()); });
    type.attr("__hash__") = nb::none();
    type.def(
            "__init__",
            [](Game* self, const Annotated<"matecore.PositionLike">& start, const LineLike& moves) {
                Game game = game_from(start.object);
                play_line(game, moves.object);
                new (self) Game(std::move(game));
            },
            "start"_a = to_fen(Position::initial()), "moves"_a = nb::tuple(),
            "A game from any position, and then these moves. A python-chess Board brings its own moves too.")
        .def_prop_ro(
            "position", [](const Game& self) { return self.position(); }, "The position on the board now.")
        .def_prop_ro("start", &Game::start)
        .def_prop_ro("moves", moves_of, "A copy of the moves played.")
        .def_prop_ro(
            "history", [](const Game& self) { return self.history(); },
            "The position in which each was played.")
        .def(
            "play",
            [](Game& self, const MoveLike& move) {
                const Position position = self.position();
                return to_python(value_of(self.play(legal_move(position, move))), position.variant());
            },
            "move"_a, "Plays a move and returns it. An illegal move raises Error, and changes nothing.")
        .def(
            "undo",
            [](Game& self) {
                return unless_none(self.undo(),
                                   [&](Move move) { return to_python(move, self.position().variant()); });
            },
            "Takes back the last move, if there is one, and returns it.")
        .def("occurrences", &Game::occurrences, "How often the position has appeared, this time included.")
        .def(
            "outcome",
            [](const Game& self, bool claim_draw) { return to_python(self.outcome(claims_of(claim_draw))); },
            nb::kw_only(), "claim_draw"_a = false,
            "How the game has ended, if it has. The fifty-move rule and threefold repetition count only if "
            "claimed.")
        .def(
            "draw_claiming_moves",
            [](const Game& self) { return to_list(self.draw_claiming_moves(), self.position().variant()); },
            "The moves that the player may announce in order to claim a draw.")
        .def("__repr__",
             [](const Game& self) {
                 return "<Game at ply " + std::to_string(self.moves().size()) + ": " +
                        to_fen(self.position()) + ">";
             })
        .def("_repr_svg_",
             [](const Game& self) {
                 Diagram diagram(self.position().setup());
                 diagram.caption = status_line(self);
                 if (!self.moves().empty()) diagram.arrows.push_back(arrow_of(self.moves().back()));
                 return to_svg(diagram);
             })
        .def("__reduce__",
             [](const Game& self) { return recipe(nb::type<Game>(), self.start(), moves_of(self)); });

    module.def(
        "outcome",
        [](const PositionLike& position, bool claim_draw) {
            return to_python(outcome(position, claims_of(claim_draw)));
        },
        "position"_a, nb::kw_only(), "claim_draw"_a = false,
        "How the game has ended, as far as one position shows it. Game.outcome() also sees repetitions.");
    module.def(
        "has_insufficient_material",
        [](const PositionLike& position, OrNone<Color> side) {
            return side ? has_insufficient_material(position, *side) : has_insufficient_material(position);
        },
        "position"_a, "side"_a = nb::none(), "Whether one side, or each, could never mate with its pieces.");
}

}  // namespace matecore::python
