// PgnGame, and PGN read and written.
#include "bind/bindings.hpp"
#include "pgn/lazy_game.hpp"

namespace matecore::python {
namespace {

Variant variant_of(const LazyGame::MainLine& line) {
    return line.start ? line.start->variant() : Variant::standard;
}

// A game has no start if its FEN or its variant is refused.
Position start_of(LazyGame& game) {
    const PgnReader reader = game.reader();
    if (!reader.start()) game.warnings()->fail(*reader.error());
    return *reader.start();
}

std::vector<std::pair<Position, PythonMove>> plies_of(LazyGame& game) {
    const LazyGame::MainLine& line = game.main_line();
    std::vector<std::pair<Position, PythonMove>> plies;
    plies.reserve(line.moves.size());
    Position position = line.start.value_or(Position());
    for (const Move move : line.moves) {
        plies.emplace_back(position, to_python(move, position.variant()));
        position = position.after_move_or_pass(move);
    }
    return plies;
}

Position final_position_of(LazyGame& game) {
    Position position = start_of(game);
    for (const Move move : game.main_line().moves) position = position.after_move_or_pass(move);
    return position;
}

// A list of what `Read` finds in the comment of each move.
template <auto Read>
auto by_move(LazyGame& game) {
    std::vector<decltype(Read(std::string_view()))> values;
    values.reserve(game.comments().size());
    for (const std::string& comment : game.comments()) values.push_back(Read(comment));
    return values;
}

std::optional<double> clock_in(std::string_view comment) {
    return unless_none(find_clock(comment), [](std::chrono::duration<double> time) { return time.count(); });
}

std::optional<Named<"PgnEval">> eval_in(std::string_view comment) {
    return unless_none(find_eval(comment), [](const PgnEval& eval) {
        const std::optional value = eval.value;
        const bool is_mate = eval.kind == PgnEval::Kind::mate;
        return make<"PgnEval">(is_mate ? std::nullopt : value, is_mate ? value : std::nullopt, eval.depth);
    });
}

Named<"PgnLine"> line_of(const PgnLine& line, Variant variant) {
    const auto move_of = [variant](const PgnMove& step) {
        return make<"PgnMove">(
            to_python(step.move, variant), tuple_of(step.nags, [](Nag nag) { return static_cast<int>(nag); }),
            to_tuple(step.comments),
            tuple_of(step.variations, [variant](const PgnLine& other) { return line_of(other, variant); }));
    };
    return make<"PgnLine">(tuple_of(line.moves, move_of), to_tuple(line.comments_before),
                           to_tuple(line.comments_after));
}

std::optional<Named<"Message">> error_of(LazyGame& game) {
    return unless_none(game.error(), [](const Message& error) { return to_python(error); });
}

PgnGame tree_of(nb::handle game) {
    if (const auto* const played = instance_of<Game>(game)) return to_pgn_game(*played);
    auto* const read = instance_of<LazyGame>(game);
    if (read == nullptr) refuse_type(game, "a PgnGame or a Game");
    return read->tree(true);
}

Recipe recipe_of(LazyGame& game) {
    const PgnText source = game.stored().source();
    return recipe_by<LazyGame>("_unpickle", nb::bytes(source.text.data(), source.text.size()),
                               source.kind == PgnText::Kind::oversized_game, source.number, source.line,
                               source.column, game.stored().default_variant(),
                               to_str(game.warnings()->file_name()), game.tags());
}

LazyGame unpickled(const nb::bytes& text, bool is_oversized, std::uint64_t number, std::uint64_t line,
                   std::uint64_t column, Variant variant, const nb::str& file_name,
                   const nb::typed<nb::dict, nb::str, nb::str>& tags) {
    const PgnText::Kind kind = is_oversized ? PgnText::Kind::oversized_game : PgnText::Kind::game;
    LazyGame game({{{text.c_str(), text.size()}, kind, number, line, column}, variant},
                  std::make_shared<FileWarnings>(file_name));
    game.tags().clear();
    game.tags().update(tags);
    return game;
}

void bind_pgn_game(nb::module_& module) {
    add_class<LazyGame>(module, "PgnGame",
                        "A game from read_games() or parse_pgn(). If it has an error, the moves before that "
                        "are given, with an InputWarning.",
                        nb::type_slots(LazyGame::slots.data()))
        .def_prop_ro(
            "tags", [](LazyGame& self) -> nb::typed<nb::dict, nb::str, nb::str> { return self.tags(); },
            "In the order read, with the usual names in their usual case. Edit them for to_pgn().")
        .def_prop_ro(
            "number", [](const LazyGame& self) { return self.stored().source().number; },
            "In its file, from 1.")
        .def_prop_ro(
            "line", [](const LazyGame& self) { return self.stored().source().line; },
            "The line of its file on which it starts.")
        .def_prop_ro(
            "text", [](const LazyGame& self) { return to_str(self.stored().source().text); },
            "The game as it was written.")
        .def_prop_ro("start", start_of,
                     "The position before the first move. A refused FEN or variant raises Error.")
        .def_prop_ro(
            "moves",
            [](LazyGame& self) { return to_list(self.main_line().moves, variant_of(self.main_line())); },
            "The main line.")
        .def_prop_ro("comments", by_move<to_str>,
                     "For each of the moves, the comments that follow it, or ''.")
        .def_prop_ro("clocks", by_move<clock_in>,
                     "For each of the moves, the seconds left after it by [%clk], or None.")
        .def_prop_ro("evals", by_move<eval_in>, "For each of the moves, its [%eval], or None.")
        .def_prop_ro(
            "result", [](LazyGame& self) { return to_str(to_pgn(self.main_line().result)); },
            "As it was read: 1-0, 0-1, 1/2-1/2 or *.")
        .def_prop_ro(
            "error", error_of,
            "What cut the main line short, if anything. Ask before the moves, and there is no warning.")
        .def("plies", plies_of, "Each move of the main line, after the position in which it was played.")
        .def("final_position", final_position_of)
        .def(
            "tree",
            [](LazyGame& self) {
                const PgnGame game = self.tree(false);
                return line_of(game.main_line, game.start.variant());
            },
            "The main line with its glyphs, comments and variations.")
        .def("__repr__",
             [](LazyGame& self) {
                 const nb::object tag = self.tags().attr("get");
                 return nb::str("<PgnGame {}: {!r} - {!r}>")
                     .format(self.stored().source().number, tag("White", "?"), tag("Black", "?"));
             })
        .def("__reduce__", recipe_of)
        .def_static("_unpickle", unpickled);
}

}  // namespace

void bind_pgn(nb::module_& module) {
    bind_pgn_game(module);
    add_class<GameReader>(module, "_GameReader", "Behind read_games() and read_arrays().")
        .def(nb::init<const ReadFunction&, const nb::str&, Variant>(), "read"_a, "file_name"_a, "variant"_a)
        .def(
            "__iter__",
            [](nb::handle_t<GameReader> self) -> Annotated<"_GameReader"> { return {nb::borrow(self)}; })
        .def("__next__", [](GameReader& self) {
            if (!self.next()) throw nb::stop_iteration();
            return LazyGame(self.stored(), self.warnings());
        });

    module.def(
        "parse_pgn", [](Text text) { return LazyGame::parse(text); }, "text"_a,
        "Reads a text that holds one game. Any error in it raises Error.");
    module.def(
        "to_pgn",
        [](const Annotated<"PgnGame | Game">& game, std::size_t line_width, bool replace_braces) {
            return value_of(to_pgn(tree_of(game.object), {line_width, replace_braces}));
        },
        "game"_a, nb::kw_only(), "line_width"_a = PgnFormat().line_width, "replace_braces"_a = false,
        "The game in export format. A width of 0 is no limit. A game with an error raises Error.");
    module.def(
        "to_pgn_game", [](const Game& game) { return LazyGame::parse(to_pgn(game)); }, "game"_a,
        "A Game as a PgnGame, whose tags can be set.");
    module.def(
        "to_game", [](LazyGame& game) { return value_of(to_game(game.tree(true))); }, "game"_a,
        "Plays the main line. An error or a pass raises Error.");
}

}  // namespace matecore::python
