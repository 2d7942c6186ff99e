"""Arguments, exceptions, repr, hashing, pickling and pictures."""

import copy
import io
import pickle
import re
from enum import Enum
from typing import get_type_hints
from xml.etree import ElementTree

import chess
import chess.variant
import matecore as mc
import numpy as np
import pytest

MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"
MISSED = '[White "Ann"]\n\n1. e4 {[%eval 0.2]} e5 (1... c5) 2. Bc4 Nc6 3. Qh5 Nf6 4. d3 *'


def answers():
    """At least one of every kind."""
    game = mc.parse_pgn(MISSED)
    return [
        mc.solution_tree(MORPHY, with_proof=True, with_set_play=True),
        mc.judge_move(MORPHY, "#2", "Ra5"),
        mc.explain_check("k7/pb6/8/8/8/8/8/2R1K2B w", "Rc8"),
        mc.explain_check("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8"),
        mc.scan_game(game, max_length=1)[0],
        mc.Endings().solve("7K/8/8/8/8/8/2k5/1R6 w"),
        mc.winnability(MORPHY, "black"),
        mc.validate("8/8/8/8/8/8/8/8"),
        mc.Game(moves="f3 e5 g4 Qh4").outcome(),
        mc.audit_game(mc.parse_pgn("1. f3 e5 2. g4 Qh4# 1-0")),
        mc.parse_fen_leniently(MORPHY),
        mc.parse_epd(MORPHY),
        mc.first_fault([(1, 1), (2, 2)], "classic"),
        mc.complete_queens(4),
        game.tree(),
        game.evals[0],
        next(mc.read_games(io.StringIO("1. e5 *"))).error,
        next(mc.read_records(io.StringIO(MORPHY))),
    ]


def named_tuples_in(value):
    if isinstance(value, tuple):
        if hasattr(value, "_fields"):
            yield value
        for item in value:
            yield from named_tuples_in(item)


def conforms(value, annotation):
    origin, arguments = getattr(annotation, "__origin__", None), getattr(annotation, "__args__", ())
    if origin is tuple:
        items = [arguments[0]] * len(value) if arguments[-1] is ... else arguments
        return type(value) is tuple and all(conforms(*pair) for pair in zip(value, items, strict=True))
    return any(conforms(value, option) for option in arguments) if arguments else type(value) is annotation


def test_every_answer_has_the_fields_that_it_declares():
    seen = set()
    for answer in named_tuples_in(tuple(answers())):
        seen.add(type(answer))
        for value, (name, annotation) in zip(answer, get_type_hints(type(answer)).items(), strict=True):
            assert conforms(value, annotation), (type(answer), name)
    assert seen == {kind for kind in vars(mc).values() if hasattr(kind, "_fields")}


def test_enumerations_are_those_of_the_headers(root):
    headers = re.sub("//.*", "", "".join(path.read_text() for path in sorted((root / "include").rglob("*.hpp"))))
    nested = {
        "PlacementFaultKind": "struct PlacementFault {\\s*enum class Kind",
        "CompletionStatus": "enum class Status",
    }
    enumerations = [
        kind for kind in (getattr(mc, name) for name in mc.__all__) if isinstance(kind, type) and issubclass(kind, Enum)
    ]
    assert len(enumerations) > 30
    for kind in enumerations:
        start = nested.get(kind.__name__, f"enum class {kind.__name__}")
        names = re.findall(r"\w+", re.search(start + r" :[^{]*\{([^}]*)", headers)[1])
        assert [str(member) for member in kind] == [member.name for member in kind] == names
    assert [f"{square}" for square in mc.Square] == chess.SQUARE_NAMES


def values():
    no_rights = mc.Position("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 4000000000", "chess960")
    odd = mc.Setup(MORPHY)
    odd.castling_rooks, odd.en_passant, odd.fullmove_number = "d4", "a1", 0
    castling = mc.parse_san(mc.Position("4k3/8/8/8/8/8/8/4K2R w K", "chess960"), "O-O")
    return [
        mc.Position(),
        no_rights,
        odd,
        odd.board,
        mc.Piece("q"),
        mc.Bitboard(["a1", "h8"]),
        castling,
        mc.Game(no_rights, "Kd7"),
        mc.Square.e4,
        mc.Color.black,
        mc.parse_stipulation("h#2.5*"),
    ]


@pytest.mark.parametrize("protocol", [2, pickle.HIGHEST_PROTOCOL])
def test_values_survive_pickle_and_copy(protocol):
    for value in values() + answers():
        for again in pickle.loads(pickle.dumps(value, protocol)), copy.deepcopy(value), copy.copy(value):
            assert again == value and repr(again) == repr(value)
            if not isinstance(value, mc.Setup | mc.Game | mc.Epd):
                assert hash(again) == hash(value)
    assert pickle.loads(pickle.dumps(values()[1])).en_passant_square == mc.Square.e3


def test_games_puzzles_diagrams_errors_and_functions_survive_pickle():
    def again(value):
        return pickle.loads(pickle.dumps(value))

    game = mc.parse_pgn(MISSED)
    game.tags["Black"] = "Bo"
    assert mc.to_pgn(again(game)) == mc.to_pgn(game) and again(game).tags == {"White": "Ann", "Black": "Bo"}
    puzzle = mc.make_puzzle(MORPHY, origin=mc.Origin(source="Morphy"))
    assert mc.to_pgn(mc.study_chapter(again(puzzle))) == mc.to_pgn(mc.study_chapter(puzzle))
    diagram = mc.Diagram(MORPHY, "black", "a1", ["Ra6"], "Title", "")
    assert again(diagram).to_svg() == diagram.to_svg()
    error = again(mc.Error("why", mc.ErrorCode.io, 3))
    assert (str(error), error.code, error.offset) == ("why", "io", 3)
    assert again(mc.solve_mate) is mc.solve_mate


def test_repr_can_be_evaluated():
    for value in values()[:2] + values()[3:6] + [mc.Setup(MORPHY)]:
        again = eval(repr(value), vars(mc))
        assert again == value and str(again) == str(value)


def test_equality_follows_the_repetition_rule():
    start = mc.Position()
    back = start.after("Nf3").after("Nf6").after("Ng1").after("Ng8")
    assert len({start, back, start.after("e4")}) == 2 and back.fen() != start.fen()
    assert start != start.fen() and start != None  # noqa: E711
    for mutable in mc.Setup(), mc.Game():
        with pytest.raises(TypeError):
            hash(mutable)


def test_a_move_equals_its_uci():
    move = mc.parse_san(mc.Position(), "e4")
    assert move == "e2e4" and "e2e4" == move and move != "e4" and move != None and {move: 1}["e2e4"]  # noqa: E711
    assert move.bits == 12 << 6 | 28 and mc.Move.from_bits(np.uint16(move.bits)) is move


def test_bitboards_are_sets():
    one, other = {chess.A1, chess.E4, chess.H8}, {chess.E4, chess.B2}
    ours = mc.Bitboard(one)
    assert [set(ours & other), set(ours | other), set(ours ^ other), set(ours - other)] == [
        one & other,
        one | other,
        one ^ other,
        one - other,
    ]
    assert len(~ours) == 61 and "e4" in ours and not mc.Bitboard()
    assert ours == mc.Bitboard(np.array(sorted(one))) == mc.Bitboard.from_bits(int(chess.SquareSet(one)))


@pytest.mark.parametrize(
    ("call", "code", "message"),
    [
        (lambda: mc.Position("3k4/8/2p4/8/8/8/4P3/3K4 w"), "malformed", "rank 6 has 7 squares"),
        (lambda: mc.Position("8/8/8/8/8/8/8/K7 w"), "unplayable", "no black king"),
        (lambda: mc.mates_in_one(chess.Board.empty()), "unplayable", "no white king"),
        (lambda: mc.Position(chess.variant.AtomicBoard()), "invalid_argument", "atomic"),
        (lambda: mc.Position().after("e2e5"), "illegal_move", "e2e5"),
        (lambda: mc.Position().after(chess.Move.null()), "illegal_move", "0000"),
        (lambda: mc.Position(MORPHY).after(mc.Position().legal_moves()[0]), "illegal_move", "illegal"),
        (lambda: mc.Position("4k3/8/8/8/8/8/4K3/R6R w").after("Rd1"), "ambiguous_move", "Rd1"),
        (lambda: mc.Position("4k3/8/8/8/8/8/8/r3K3 w").after_move_or_pass("--"), "illegal_move", "pass"),
        (lambda: mc.Position().board.piece_at("e9"), "invalid_argument", "e9"),
        (lambda: mc.Position().board.piece_at(-1), "invalid_argument", "0 to 63"),
        (lambda: mc.Position().king("red"), "invalid_argument", "white, black"),
        (lambda: mc.explain_check(MORPHY, "Ra6"), "invalid_argument", "no check"),
        (lambda: mc.solve_mate(MORPHY, max_length=0), "invalid_argument", "0"),
        (lambda: mc.solve_mate(MORPHY, time_limit=float("nan")), "invalid_argument", "time limit"),
        (lambda: mc.solve_problem(MORPHY, "h=2"), "unsupported", "h=2"),
        (lambda: mc.Endings().value(MORPHY), "invalid_argument", "at most 5"),
        (lambda: mc.perft(MORPHY, -1), "invalid_argument", "depth"),
        (lambda: mc.unpack(b"short"), "invalid_argument", "24 bytes"),
    ],
)
def test_bad_values_say_what_is_wrong(call, code, message):
    with pytest.raises(ValueError, match=message) as caught:
        call()
    assert caught.value.code == code


def test_wrong_types_are_type_errors():
    start = mc.Position()
    # A number for a colour would be taken the wrong way round by python-chess's users.
    for call in [
        lambda: mc.Position(b"8/8"),
        lambda: start.after(3),
        lambda: start.king(1),
        mc.Move,
        lambda: start.board.piece_at(True),
        lambda: mc.Position(None),
        lambda: next(mc.read_games(3)),
    ]:
        with pytest.raises(TypeError):
            call()


def test_boards_draw_themselves():
    puzzle = mc.make_puzzle(MORPHY)
    for value in mc.Position(), mc.Setup(), mc.Position().board, mc.Game(moves="e4"), puzzle, mc.Diagram(MORPHY):
        assert ElementTree.fromstring(value._repr_svg_()).tag.endswith("svg")


def test_a_diagram_keeps_text_as_text():
    diagram = mc.Diagram(MORPHY, marked="a8", arrows=["Ra6", chess.Move.from_uci("h1h2"), ("b1", "b2")], title="<b>&")
    assert "<b>&" in ElementTree.fromstring(diagram.to_svg()).itertext()
    assert "[k]" in str(diagram) and "(R)" in str(diagram)
