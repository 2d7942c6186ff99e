// Puzzles, as sheets, studies and Lichess rows.
#include "bind/searches.hpp"
#include "pgn/lazy_game.hpp"

namespace matecore::python {
namespace {

// The library trusts a puzzle's solution, so a puzzle is solved here and never made from a MateSolution.
Puzzle puzzle_of(const Position& position, const OrNone<Stipulation>& stipulation,
                 const OrNone<Origin>& origin, const LineLike& line, const MateOptions& options) {
    const std::vector<Move> own_line = legal_line(position, line);
    const auto solve = [&](MateOptions stages) -> Result<Puzzle> {
        Budget budget(stages);
        stages.budget = &budget;
        Result<MateSolution> solution =
            stipulation ? solve_problem(position, *stipulation, stages) : solve_mate(position, stages);
        if (!solution) return solution.error();
        return make_puzzle(position, *std::move(solution), stages, own_line);
    };
    Puzzle puzzle =
        value_of(run_search(options, stipulation ? stipulation->length : default_mate_length, solve));
    if (puzzle.solution.keys.empty())
        refuse({ErrorCode::invalid_argument,
                "no puzzle, since the answer is: " + answer_text(position, puzzle.solution)});
    puzzle.origin = origin.value_or(Origin());
    return puzzle;
}

Recipe puzzle_recipe(const Puzzle& puzzle) {
    const MateSolution& solution = puzzle.solution;
    const KeySearch keys = !solution.shortest   ? KeySearch::any
                           : solution.every_key ? KeySearch::every
                                                : KeySearch::first;
    return recipe_by<Puzzle>("_unpickle", puzzle.position, to_python(solution.stipulation),
                             OriginMaker()(puzzle.position, puzzle.origin),
                             to_tuple(solution.line, puzzle.position.variant()), solution.length, keys);
}

Puzzle solved_again(const Position& position, const Stipulation& stipulation, const Origin& origin,
                    const LineLike& line, int length, KeySearch keys) {
    return puzzle_of(position, {stipulation}, {origin}, line,
                     {.max_length = length, .keys = keys, .with_line = true});
}

// For a writer that works out a puzzle's variations.
template <class Write>
auto written(const Write& write, std::optional<double> time_limit) {
    return interruptibly(MateOptions{.time_limit = to_time_limit(time_limit)}, write);
}

void add_to(PuzzleSheet& sheet, const Puzzle& puzzle, std::optional<double> time_limit) {
    SheetEntry entry =
        written([&](const MateOptions& options) { return SheetEntry(puzzle, options); }, time_limit);
    if (sheet.size() == PuzzleSheet::capacity)
        refuse({ErrorCode::limit_exceeded,
                "a sheet holds at most " + std::to_string(PuzzleSheet::capacity) + " puzzles"});
    sheet.add(std::move(entry));
}

void bind_puzzle(nb::module_& module) {
    add_class<Puzzle>(
        module, "Puzzle",
        "A position, its answer and where it comes from; see make_puzzle(). To unpickle one solves it again.")
        .def_prop_ro("position", [](const Puzzle& self) { return self.position; })
        .def_prop_ro(
            "solution", [](const Puzzle& self) { return to_python(self.position, self.solution); },
            "Its line is the one that a solver must find.")
        .def_prop_ro("origin", [](const Puzzle& self) { return OriginMaker()(self.position, self.origin); })
        .def_ro("sound", &Puzzle::sound,
                "Whether each move but the last is the only quickest, or None if that is not known.")
        .def_ro("timed_out", &Puzzle::timed_out)
        .def("patterns", &Puzzle::patterns, "Those of the line's final position.")
        .def("__repr__",
             [](const Puzzle& self) {
                 return "<Puzzle " + to_string(self.solution.found()) + ": " + to_fen(self.position) + ">";
             })
        .def("_repr_svg_",
             [](const Puzzle& self) {
                 Diagram diagram(self.position.setup(), self.position.side_to_move());
                 diagram.title = to_string(self.solution.found());
                 return to_svg(diagram);
             })
        .def("__reduce__", puzzle_recipe)
        .def_static("_unpickle", solved_again);
    def_search<const PositionLike&, const OrNone<Stipulation>&, const OrNone<Origin>&, const LineLike&>(
        module, "make_puzzle", puzzle_of, "position"_a, "stipulation"_a = nb::none(), "origin"_a = nb::none(),
        "line"_a = nb::tuple(),
        "Solves a position for a sheet or a study, or raises Error if no mate is found. `line` is kept if it "
        "is best play.");
    module.def("anonymized", anonymized, "puzzle"_a, "The puzzle without all that could name a player.");
}

}  // namespace

void bind_puzzles(nb::module_& module) {
    bind_puzzle(module);

    add_class<PuzzleSheet>(
        module, "PuzzleSheet",
        "Collects up to 500 puzzles, and writes them as one printable HTML page with an answer key.")
        .def(nb::init<>())
        .def("add", add_to, "puzzle"_a, nb::kw_only(), "time_limit"_a = nb::none(),
             "Appends a puzzle, and works out the variations of its answer.")
        .def(
            "to_html", [](const PuzzleSheet& self, Text title) { return self.to_html(title); },
            "title"_a = "", "The page, to be saved as UTF-8. With no title it takes one that fits.")
        .def("__len__", &PuzzleSheet::size)
        .def("__repr__",
             [](const PuzzleSheet& self) { return "<PuzzleSheet of " + std::to_string(self.size()) + ">"; });
    module.def(
        "study_chapter",
        [](const Puzzle& puzzle, std::optional<double> time_limit) {
            const PgnGame chapter = written(
                [&](const MateOptions& options) { return study_chapter(puzzle, options); }, time_limit);
            return LazyGame::parse(value_of(to_pgn(chapter)));
        },
        "puzzle"_a, nb::kw_only(), "time_limit"_a = nb::none(),
        "A game that starts from the puzzle, with the solution's tree as variations.");
    module.attr("LICHESS_CSV_HEADER") = to_str(lichess_csv_header);
    module.def(
        "lichess_csv_row", [](const Puzzle& puzzle) { return value_of(lichess_csv_row(puzzle)); }, "puzzle"_a,
        "A row of Lichess's puzzle file. It raises Error unless the puzzle is a sound mate from a game.");
}

}  // namespace matecore::python
