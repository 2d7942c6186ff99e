"""storm.py [CALLS [SEED]]: calls everything public with right and wrong arguments, mixed at random. None may crash."""

import collections
import contextlib
import enum
import inspect
import io
import pickle
import random
import re
import sys
import warnings

import matecore as mc

FENS = [
    "kbK5/pp6/1P6/8/8/8/8/R7 w",
    "r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 99 4294967295",
    "1r2k1r1/8/8/8/8/8/8/1R2K1R1 b GBgb -",
    "R5k1/5ppp/8/8/8/8/8/4K3 b",
    "7k/5Q2/6K1/8/8/8/8/8 b",
    "7K/8/8/8/8/8/2k5/1R6 w",
    "6k1/5ppp/8/8/8/8/8/R3K3 w Q",
    "8/8/8/8/8/3K2R1/k7/N7 b",
]
GAMES = '[White "A"]\n\n1. f3 e5 2. g4 {[%eval #-1]} -- (2... Qh4#) *\n\n[FEN "8/8 w"]\n\n1. e4 *\n\n1. e4 Ke3 *\n'
GAMES += "1. f3 e5 2. g4 Qh4# 0-1\n"


class Hostile:
    """It passes for python-chess's objects and for a file, and gives anything."""

    chess960 = True

    def __init__(self, chance):
        self.chance = chance

    def give(self, *arguments, **keywords):
        return self.chance.choice([None, 3, "", "e2e4", "K", FENS[0], b"", self])

    fen = uci = symbol = root = read = __index__ = give


def samples(chance):
    """Likely arguments, by a word of the annotation."""
    positions = [mc.Position(fen) for fen in FENS]
    moves = [move for position in positions for move in position.legal_moves()[:4]]
    moves += [mc.Move.from_bits(chance.randrange(1 << 16)) for _ in range(9)] + ["Ra6", "Ra8", "O-O", "exd6", "0000"]
    odd = mc.Setup("QQQQQQQQ/pppppppp/kkkkKKKK/8/8/8/8/pP6")
    odd.castling_rooks, odd.en_passant = range(64), "a1"
    games = list(mc.read_games(io.StringIO(GAMES)))
    mated = mc.scan_game(games[-1], max_length=1)[0]
    origins = [mc.Origin(played=chance.choice(moves), previous=position, tags=(("\0", "{"),)) for position in positions]
    return {
        "Iterable[tuple": [mc.solve_mate(FENS[0], with_proof=True).proof, [(FENS[6], "Ra2")]],
        "Iterable[matecore.MoveLike |": [[("a1", "h8")], moves],
        "PositionLike": [*positions, *FENS, odd, mc.Setup(), positions[0].board],
        "LineLike": ["Ra6 bxa6 b7", "Ra8", "1. Kb1", (), moves[:1], moves],
        "Mapping": [{"bm": ["Ra6"], "id": '"\n'}, {"hmvc": "x"}, {"": []}],
        "Iterable": [(), moves[:1], ["Ra8"]],
        "MoveLike": moves,
        "Square": ["a1", "e8", 63],
        "PieceLike": ["K", "p"],
        "PgnGame": games,
        "Game": [mc.Game(), mc.Game(positions[1], "O-O")],
        "Stipulation": [
            "#1",
            "#2",
            "#-1",
            "h#2*",
            "h#1.5",
            "s#1",
            mc.Stipulation("selfmate", 1, "mating_side", 9, True, "shown"),
        ],
        "Origin": origins,
        "Puzzle": [
            mc.make_puzzle(FENS[0]),
            *[mc.make_puzzle(mated.position, origin=mated.origin)] * 9,
            mc.make_puzzle(FENS[7], "h#2"),
            mc.make_puzzle(FENS[6], origin=origins[0]._replace(played=moves[0])),
        ],
        "Endings": [mc.Endings(), mc.Endings(0)],
        "Sequence": [[(1, 1), (2, 2)], [(0, -(2**31)), (2**31 - 1, 1)], []],
        "Bitboard": [mc.Bitboard(), ~mc.Bitboard()],
        "bytes": [mc.pack(positions[1]), bytes(24), b"\xff" * 24],
        **{
            kind.__name__: list(kind)
            for kind in vars(mc).values()
            if isinstance(kind, enum.EnumType) and issubclass(kind, str) and len(kind)
        },
        "bool": [False, True],
        "float": [0, 0.01, 1e308],
        "int": [0, 1, 2, 3],
        "str": [*FENS, GAMES, "a1a6", "a1a8", "h#2", "1. e4 *", "Q7/8/8/8/8/8/8/8", mc.to_grid(FENS[0])],
        "others": [odd, mc.Diagram(odd), mc.PuzzleSheet(), mc.Piece("K")],
    }


def parameters(function):
    """Each one's name, its annotation, and whether it must be given."""
    signature = re.search(r"\((.*)\) -> ", function.__doc__ or "")
    found = re.findall(r"(\w+): ((?:[^,=[]|\[.*?\]+)+)(=?)", signature[1] if signature else "")
    return [(name, annotation, not default) for name, annotation, default in found]


def main(calls=40_000, seed=1):
    warnings.simplefilter("ignore", mc.InputWarning)
    chance = random.Random(seed)
    likely = samples(chance)
    everything = [value for values in likely.values() for value in values]
    classes = {type(value) for value in everything if type(value).__module__ == "matecore._core"}
    junk = [
        None,
        -1,
        -(2**31),
        2**70,
        float("nan"),
        "",
        "\0",
        "\ud800",
        "é" * 99,
        b"",
        [],
        [None],
        {1: 2},
        object(),
        Hostile(chance),
    ]
    junk += [kind.__new__(kind) for kind in classes]
    functions = [value for value in vars(mc).values() if inspect.isbuiltin(value)] + sorted(classes, key=str)
    objects = [value for value in everything if type(value) in classes]
    answered = collections.Counter()

    def argument(annotation):
        choices = next((values for word, values in likely.items() if word in annotation), everything)
        return chance.choice(chance.choices([choices, everything, junk], [18, 1, 1])[0])

    for _ in range(calls):
        with (
            contextlib.suppress(ValueError, TypeError, LookupError, AttributeError),
            warnings.catch_warnings(action="ignore"),
        ):
            if chance.random() < 0.5:
                function = chance.choice(functions)
            else:
                target = chance.choice(objects)
                name = chance.choice([name for name in vars(type(target)) if name not in ("__init__", "__new__")])
                function = getattr(target, name)
                if not callable(function):
                    setattr(target, name, argument(""))
                    continue
            wanted = parameters(function.__init__ if isinstance(function, type) else function)
            given = [argument(annotation) for _, annotation, needed in wanted if needed]
            named = {
                name: argument(annotation)
                for name, annotation, needed in wanted
                if not needed and chance.random() < 0.3
            }
            if any(name == "time_limit" for name, _, _ in wanted):
                named["time_limit"] = chance.choice([0, 0.002])
            if function in (mc.perft, mc.perft_divide, mc.count_queens, mc.complete_queens) and 63 in given:
                continue
            answer = function(*given, **named)
            answered[function] += 1
            repr(answer)
            if isinstance(answer, mc.Puzzle) and not answer.timed_out:
                pickle.loads(pickle.dumps(answer))
                likely["Puzzle"].append(answer)
    never = [function for function in functions if inspect.isbuiltin(function) and not answered[function]]
    assert not never, never


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
