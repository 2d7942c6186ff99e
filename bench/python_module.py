#!/usr/bin/env python3
"""Times the Python module beside python-chess, bulletchess if it is installed, and the C++ library.

Each row has the median rate of the rounds, and the median and range of its ratios to matecore within a round. Every
program's answer is checked. python-chess gets a smaller share of the work.

Example: bench/python_module.py games.pgn --cpp build/dev/bin/bench-clocks
"""

import argparse
import importlib
import importlib.util
import itertools
import random
import statistics
import subprocess
import time
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import chess
import chess.pgn
import matecore
import numpy

# From the Chess Programming Wiki: the initial position and Kiwipete, with their counts at depths 3 and 4.
PERFT = {
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1": {3: 8_902, 4: 197_281},
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1": {3: 97_862, 4: 4_085_603},
}

bullet: Any = importlib.import_module("bulletchess") if importlib.util.find_spec("bulletchess") else None


@dataclass
class Runner:
    name: str
    run: Callable[[], object]
    amount: int
    expected: object


def race(title: str, unit: str, runners: list[Runner], rounds: int) -> None:
    rates: list[list[float]] = [[] for _ in runners]
    for _ in range(rounds):
        for runner, own in zip(runners, rates, strict=True):
            start = time.perf_counter()
            answer = runner.run()
            own.append(runner.amount / (time.perf_counter() - start))
            if answer != runner.expected:
                raise SystemExit(f"{runner.name} gave a wrong answer: {answer!r:.200}")
    print(f"\n{title}")
    for runner, own in zip(runners, rates, strict=True):
        ratios = [first / rate for first, rate in zip(rates[0], own, strict=True)]
        ratio = f"the first is {statistics.median(ratios):.2f} times that ({min(ratios):.2f} to {max(ratios):.2f})"
        rate = f"{statistics.median(own) / 1e6:.3f} million {unit}/s"
        print(f"  {runner.name:<28}{rate:>30}  {'' if own is rates[0] else ratio}", flush=True)


def our_perft(position: matecore.Position, depth: int) -> int:
    moves = position.legal_moves()
    if depth == 1:
        return len(moves)
    nodes = 0
    for move in moves:
        nodes += our_perft(position.after(move), depth - 1)
    return nodes


def chess_perft(board: chess.Board, depth: int) -> int:
    moves = list(board.legal_moves)
    if depth == 1:
        return len(moves)
    nodes = 0
    for move in moves:
        board.push(move)
        nodes += chess_perft(board, depth - 1)
        board.pop()
    return nodes


def bullet_perft(board: Any, depth: int) -> int:  # noqa: ANN401
    moves = board.legal_moves()
    if depth == 1:
        return len(moves)
    nodes = 0
    for move in moves:
        board.apply(move)
        nodes += bullet_perft(board, depth - 1)
        board.undo()
    return nodes


def perft_runners() -> list[Runner]:
    def runner(name: str, read: Callable[[str], Any], perft: Callable[[Any, int], int], depth: int) -> Runner:
        counts = [by_depth[depth] for by_depth in PERFT.values()]
        return Runner(name, lambda: [perft(read(fen), depth) for fen in PERFT], sum(counts), counts)

    return [
        runner("matecore", matecore.Position, our_perft, 4),
        runner("python-chess", chess.Board, chess_perft, 3),
        *([runner("bulletchess", bullet.Board.from_fen, bullet_perft, 4)] if bullet else []),
    ]


def fen_runners(games: Path) -> list[Runner]:
    plies = itertools.chain.from_iterable(game.plies() for game in matecore.read_games(games))
    # bulletchess names an en passant square after every double step, and the others only if it can be used.
    fens = [position.fen() for position, _ in itertools.islice(plies, 100_000) if position.en_passant_square is None]
    random.Random(1).shuffle(fens)
    fens = "\n".join(fens).splitlines()  # In memory order, as if read from a file.

    def runner(name: str, read: Callable[[str], Any], sample: list[str]) -> Runner:
        return Runner(name, lambda: [read(fen).fen() for fen in sample], len(sample), sample)

    return [
        runner("matecore", matecore.Position, fens),
        runner("python-chess", chess.Board, fens[:3000]),
        *([runner("bulletchess", bullet.Board.from_fen, fens)] if bullet else []),
    ]


def our_plies(games: Path, limit: int | None = None) -> int:
    plies = 0
    for game in itertools.islice(matecore.read_games(games), limit):
        for _ in game.moves:
            plies += 1
    return plies


def chess_plies(games: Path, limit: int) -> int:
    plies = 0
    with games.open(errors="replace") as file:
        for game in itertools.islice(iter(lambda: chess.pgn.read_game(file), None), limit):
            for _ in game.mainline_moves():
                plies += 1
    return plies


def bullet_plies(games: Path) -> int:
    plies = 0
    with importlib.import_module("bulletchess.pgn").PGNFile.open(str(games)) as file:
        while game := file.next_game():
            for _ in game.moves:
                plies += 1
    return plies


def game_runners(games: Path) -> list[Runner]:
    plies, first_plies = our_plies(games), our_plies(games, 300)
    return [
        Runner("matecore", lambda: our_plies(games), plies, plies),
        Runner("python-chess", lambda: chess_plies(games, 300), first_plies, first_plies),
        *([Runner("bulletchess", lambda: bullet_plies(games), plies, plies)] if bullet else []),
    ]


def array_runners(games: Path, cpp: str | None) -> list[Runner]:
    plies = our_plies(games)
    clocks = sum(clock is not None for game in matecore.read_games(games) for clock in game.clocks)

    def count(threads: int) -> tuple[int, int]:
        rows = timed = 0
        for batch in matecore.read_arrays(games, threads=threads):
            rows += len(batch["boards"])
            timed += int(numpy.count_nonzero(batch["clocks"] >= 0))
        return rows, timed

    def count_in_cpp(program: str) -> int:
        return int(subprocess.run([program, games], capture_output=True, check=True).stdout.split()[0])

    return [
        Runner("read_arrays, one thread", lambda: count(1), plies, (plies, clocks)),
        Runner("read_arrays, all cores", lambda: count(0), plies, (plies, clocks)),
        *([Runner("commented_main_line(), C++", lambda: count_in_cpp(cpp), plies, clocks)] if cpp else []),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", type=Path, help="a PGN file of standard chess, which every peer can read")
    parser.add_argument("--cpp", metavar="PROGRAM", help="bench-clocks, which ./run bench builds")
    parser.add_argument("--rounds", type=int, default=7)
    arguments = parser.parse_args()
    warnings.simplefilter("ignore", matecore.InputWarning)

    print(f"Kernel {matecore.kernel_name()}.{'' if bullet else ' bulletchess is not installed.'}")
    race("Perft written in Python, with every move listed", "nodes", perft_runners(), arguments.rounds)
    race("FEN read and written", "positions", fen_runners(arguments.games), arguments.rounds)
    race("Every move of the games, as objects", "moves", game_runners(arguments.games), arguments.rounds)
    race("The same as arrays", "moves", array_runners(arguments.games, arguments.cpp), arguments.rounds)


if __name__ == "__main__":
    main()
