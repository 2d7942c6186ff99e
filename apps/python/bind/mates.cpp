// Mates in one and their explanations, forced mates of every genre, and the judges.
#include "bind/searches.hpp"

namespace matecore::python {
namespace {

using Solver = Result<MateSolution> (*)(const Position&, const MateOptions&);

template <Solver Solve>
Named<"MateSolution"> solved(const Position& position, const MateOptions& options) {
    const auto search = [&](const MateOptions& stoppable) { return Solve(position, stoppable); };
    return to_python(position, value_of(run_search(options, default_mate_length, search)));
}

Named<"MateSolution"> solved_problem(const Position& position, const Stipulation& stipulation,
                                     const MateOptions& options) {
    const auto search = [&](const MateOptions& stoppable) {
        return solve_problem(position, stipulation, stoppable);
    };
    return to_python(position, value_of(run_search(options, stipulation.length, search)));
}

void bind_solvers(nb::module_& module) {
    using At = const PositionLike&;
    def_search<At>(module, "solve_mate", solved<solve_mate>, "position"_a,
                   "The shortest mate that the side to move can force, within max_length moves or else 5.\n\n"
                   "`keys` is 'every', 'first' or 'any'. A limit, in seconds or nodes, can make the answer "
                   "say less, but never makes it wrong. "
                   "0 threads means one per core. Share an Endings to build its tables only once.");
    def_search<At>(
        module, "solution_tree",
        [](const Position& position, MateOptions options) {
            options.with_tree = true;
            return solved<solve_mate>(position, options);
        },
        "position"_a, "solve_mate() with the tree, in `play` and `solution_text`.");
    def_search<At>(
        module, "find_mate",
        [](const Position& position, MateOptions options) {
            options.keys = KeySearch::any;
            options.max_length = options.max_length.value_or(max_mate_length);
            return solved<solve_mate>(position, options);
        },
        "position"_a,
        "Any forced mate, however long, which need not be the shortest. Give a time_limit unless you know "
        "that there is one.");
    def_search<At, HelpStart>(
        module, "solve_helpmate",
        [](const Position& position, HelpStart start, const MateOptions& options) {
            const auto search = [&](const MateOptions& stoppable) {
                return solve_helpmate(position, stoppable, start);
            };
            return to_python(position, value_of(run_search(options, default_mate_length, search)));
        },
        "position"_a, "start"_a = "mated_side",
        "The shortest ways in which both sides together can mate, in `play.lines`.");
    def_search<At>(module, "solve_selfmate", solved<solve_selfmate>, "position"_a,
                   "The fewest moves in which the side to move can force its opponent to mate it.");
    def_search<At, const Stipulation&>(
        module, "solve_problem", solved_problem, "position"_a, "stipulation"_a,
        "Solves a problem of any genre for the side to move, whatever its colour.");

    module.def(
        "replay_proof",
        [](const Annotated<"collections.abc.Iterable[tuple[matecore.PositionLike, matecore.MoveLike]]">&
               steps) {
            MateProof proof;
            for (const nb::handle step : steps.object) {
                const Position position = to_position(step[0]);
                proof.push_back({position, legal_move(position, {step[1]})});
            }
            const std::vector<Move> line = value_of(without_gil([&] { return replay_proof(proof); }));
            return to_list(line, proof.front().position.variant());
        },
        "proof"_a,
        "Follows a proof against every defence, and returns its longest line. A faulty proof raises Error.");
}

Named<"Judgement"> to_judgement(const Position& solved_at, const Judgement& judgement,
                                const std::string& fault) {
    const std::optional<PythonMove> reply =
        judgement.reply.is_null() ? std::nullopt
                                  : std::optional(to_python(judgement.reply, solved_at.variant()));
    return make<"Judgement">(judgement.verdict, to_python(solved_at, judgement.solution), judgement.ply,
                             reply, to_str(fault));
}

Named<"Judgement"> judged_move(const Position& position, const Stipulation& stipulation,
                               const MoveLike& given, MateOptions options) {
    const Move move = read_move(position, given.object).value_or(Move::null());
    options.max_length.reset();
    const auto search = [&](const MateOptions& stoppable) {
        return judge_move(position, stipulation, move, stoppable);
    };
    const Judgement judgement = value_of(run_search(options, stipulation.length, search));
    return to_judgement(move.is_null() ? position : position.after(move), judgement, "");
}

using OptionalLine = Annotated<"matecore.LineLike | None">;

Named<"Judgement"> judged_claim(const Position& position, const OrNone<Stipulation>& stipulation,
                                const OptionalLine& line, const MovesLike& keys, Text themes,
                                const MateOptions& options) {
    Claim claim;
    if (!line.object.is_none()) {
        LineRead read = read_line(position, {line.object});
        claim = Claim::of_line(std::move(read.moves));
        claim.illegal_word = std::move(read.illegal_word);
    } else if (!stipulation) {
        throw nb::type_error("a claim needs a stipulation or a line");
    }
    claim.stipulation = stipulation.value_or(claim.stipulation);
    claim.keys = legal_moves(position, keys);
    claim.themes = themes;
    const Judgement judgement = value_of(interruptibly(
        options, [&](const MateOptions& stoppable) { return judge_claim(position, claim, stoppable); }));
    return to_judgement(position, judgement, fault_text(position, claim, judgement));
}

void bind_judges(nb::module_& module) {
    def_search<const PositionLike&, const Stipulation&, const MoveLike&>(
        module, "judge_move", judged_move, "position"_a, "stipulation"_a, "move"_a,
        "Is this move right, and what is the reply? A right move solves in the stipulated length.");
    def_search<const PositionLike&, const OrNone<Stipulation>&, const OptionalLine&, const MovesLike&, Text>(
        module, "judge_claim", judged_claim, "position"_a, "stipulation"_a = nb::none(),
        "line"_a = nb::none(), "claimed_keys"_a = nb::tuple(), "themes"_a = "",
        "Solves a problem and checks all that is claimed of it. A line alone claims a puzzle, by Lichess's "
        "rules.");
}

Move legal_check(const Position& position, Move move) {
    if (!position.gives_check(move))
        refuse({ErrorCode::invalid_argument, to_san(position, move) + " gives no check"});
    return move;
}

Named<"CheckExplanation"> explained(const PositionLike& position, const MoveLike& move) {
    const CheckExplanation facts = explain_check(position, legal_check(position, legal_move(position, move)));
    const auto defence_of = [&](const Defence& defence) {
        return make<"Defence">(to_python(defence.move, position.variant()), defence.kind);
    };
    const auto guarded_of = [](const GuardedSquare& guarded) {
        return make<"GuardedSquare">(guarded.square, guarded.guards, guarded.x_rays);
    };
    const auto failed_of = [&](const FailedDefence& failed) {
        return make<"FailedDefence">(defence_of(failed.defence), failed.obstacle, failed.attackers);
    };
    return make<"CheckExplanation">(facts.checkers, facts.discovered, facts.self_blocks,
                                    tuple_of(facts.guarded_squares, guarded_of),
                                    tuple_of(facts.failed_defences, failed_of), facts.castling_rooks,
                                    tuple_of(facts.replies, defence_of));
}

void bind_mate_in_one(nb::module_& module) {
    module.def(
        "mates_in_one",
        [](const PositionLike& position) { return to_list(mates_in_one(position), position.variant()); },
        "position"_a, "Every legal move that checkmates.");
    module.def("explain_check", explained, "position"_a, "check"_a,
               "The facts of why a check is mate, or how it is answered.");
    module.def(
        "explain_mates",
        [](const PositionLike& position, const MovesLike& checks, TerminalStyle style) {
            const MoveList moves = legal_moves(position, checks);
            for (const Move move : moves) legal_check(position, move);
            return explain_mates(position, moves, style);
        },
        "position"_a, "checks"_a = nb::tuple(), "style"_a = "ascii",
        "In words and diagrams, why these checks or else the mates in one work, or why none does.");
    module.def(
        "mate_patterns", [](const PositionLike& mated) { return mate_patterns(mated); }, "mated"_a,
        "The patterns of a checkmate, as Lichess tags them.");
    module.def(
        "textbook_patterns", [](const PositionLike& mated) { return textbook_patterns(mated); }, "mated"_a,
        "The same by the narrower rules of a textbook.");
    module.def(
        "theme_name", [](MatePattern pattern) { return to_str(theme_name(pattern)); }, "pattern"_a,
        "Lichess's name, such as backRankMate.");
}

}  // namespace

void bind_mates(nb::module_& module) {
    bind_mate_in_one(module);
    bind_solvers(module);
    bind_judges(module);
}

}  // namespace matecore::python
