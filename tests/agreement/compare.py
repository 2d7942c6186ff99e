#!/usr/bin/env python3
"""Compares matecore with python-chess on every position of random or real games.

Exit status: 0 if they agree, 1 at the first difference, 77 if python-chess is not installed.
"""

from __future__ import annotations

import argparse
import collections
import functools
import multiprocessing
import random
import subprocess
import sys
from collections.abc import Iterable, Iterator

SKIPPED = 77

try:
    import chess
    import chess.pgn
    import chess.polyglot
except ImportError:
    print("skipped: python-chess is not installed")
    sys.exit(SKIPPED)

RULE_NAMES = {"SEVENTYFIVE_MOVES": "seventy-five-move rule"}


class Difference(Exception):
    """The two programs gave different answers."""


def random_game(rng: random.Random) -> chess.Board:
    """A third are Chess960. Each game has its own bias, so that mates, repetitions and bare endings all come up."""
    board = chess.Board.from_chess960_pos(rng.randrange(960)) if rng.random() < 1 / 3 else chess.Board()
    wish_to_capture, wish_to_return, last_ply = rng.choice([(0, 0, 120), (0.2, 0, 200), (0.9, 0, 350), (0, 0.8, 50)])
    while len(board.move_stack) < last_ply and not board.is_game_over():
        moves = list(board.legal_moves)
        special = [move for move in moves if board.is_castling(move) or board.is_en_passant(move)]
        if special and rng.random() < 0.5:
            moves = special
        elif rng.random() < wish_to_capture:
            moves = [move for move in moves if board.is_capture(move)] or moves
        elif len(board.move_stack) >= 2 and rng.random() < wish_to_return:
            earlier = board.move_stack[-2]
            moves = [move for move in moves if move == chess.Move(earlier.to_square, earlier.from_square)] or moves
        board.push(rng.choice(moves))
    return board


def random_games(seed: int) -> Iterator[chess.Board]:
    rng = random.Random(seed)
    while True:
        yield random_game(rng)


def recorded_games(path: str) -> Iterator[chess.Board]:
    """The main lines of standard and Chess960 games, up to any illegal move or pass."""
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        while game := chess.pgn.read_game(file):
            try:
                board = game.board()
            except ValueError:
                continue
            if board.uci_variant != "chess" or not board.is_valid():
                continue
            for move in game.mainline_moves():
                if not board.is_legal(move):
                    break
                board.push(move)
            yield board


def limited(games: Iterable[chess.Board], positions: int) -> Iterator[chess.Board]:
    for game in games:
        yield game
        positions -= len(game.move_stack) + 1
        if positions <= 0:
            return


def fen_of(board: chess.Board) -> str:
    return board.fen(shredder=board.chess960, en_passant="fen")


def facts_of(board: chess.Board) -> dict[str, str]:
    """In the order of probe.cpp."""
    san = {board.uci(move): board.san(move) for move in board.legal_moves}
    outcome = board.outcome()
    rule = outcome.termination.name if outcome else ""
    return {
        "X-FEN": board.fen(),
        "Shredder-FEN": board.shredder_fen(),
        "legal moves": " ".join(sorted(san)),
        "SAN": " ".join(sorted(f"{text}:{uci}" for uci, text in san.items())),
        "mates": " ".join(sorted(uci for uci, text in san.items() if text.endswith("#"))),
        "outcome": f"{outcome.result()} {RULE_NAMES.get(rule, rule.lower().replace('_', ' '))}" if outcome else "*",
        "claim": "can end" if outcome or board.can_claim_draw() else "goes on",
        "insufficient material": "".join(str(int(board.has_insufficient_material(side))) for side in chess.COLORS),
        "Polyglot key": f"{chess.polyglot.zobrist_hash(board):016x}",
    }


def ask(probe: str, *words: str) -> list[str]:
    answer = subprocess.run([probe, *words], capture_output=True, text=True, check=False)
    if answer.returncode != 0:
        raise Difference(f"{' '.join(words)}\nmatecore refuses: {answer.stderr}")
    return answer.stdout.splitlines()


def compare_game(probe: str, game: chess.Board) -> collections.Counter[str]:
    """Counts what was compared, so that a run shows which rare cases it met."""
    board = game.root()
    request = [fen_of(board), *(move.uci() for move in game.move_stack)]
    seen: collections.Counter[str] = collections.Counter()
    for line, move in zip(ask(probe, *request), [*game.move_stack, chess.Move.null()], strict=True):
        facts = facts_of(board)
        for (what, theirs), ours in zip(facts.items(), line.split("\t"), strict=True):
            if ours != theirs:
                raise Difference(
                    f"{what} in {board.fen()}\n  matecore:     {ours}\n  python-chess: {theirs}\n"
                    f"  the game: {' '.join(request)}"
                )
        seen["positions"] += 1
        seen["Chess960"] += board.chess960
        seen["can castle"] += "O-O" in facts["SAN"]
        seen["can capture en passant"] += board.has_legal_en_passant()
        seen["mate in one"] += bool(facts["mates"])
        if facts["claim"] == "can end":
            seen[facts["outcome"].partition(" ")[2] or "can claim a draw"] += 1
        board.push(move)
    return seen


def compare_games(probe: str, games: Iterable[chess.Board], jobs: int) -> None:
    total: collections.Counter[str] = collections.Counter()
    with multiprocessing.Pool(jobs) as pool:
        for seen in pool.imap(functools.partial(compare_game, probe), games):
            total += seen
    if not total:
        raise Difference("there was no game to compare")
    print("python-chess agrees:", ", ".join(f"{what} {count}" for what, count in total.most_common()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("probe", help="the agreement-probe program of a build with tests")
    parser.add_argument("--positions", type=int, default=10_000, help="how many to compare (default 10000)")
    parser.add_argument("--pgn", metavar="FILE", help="take the games from this file, not at random")
    parser.add_argument("--seed", type=int, default=1, help="chooses the random games")
    parser.add_argument("-j", "--jobs", type=int, default=1, help="processes that run python-chess")
    options = parser.parse_args()

    games = recorded_games(options.pgn) if options.pgn else random_games(options.seed)
    try:
        compare_games(options.probe, limited(games, options.positions), options.jobs)
    except Difference as difference:
        sys.exit(f"DIFFERENT: {difference}")


if __name__ == "__main__":
    main()
