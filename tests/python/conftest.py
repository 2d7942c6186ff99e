"""Seeded games, played and written by python-chess."""

import random
import subprocess
import sys
import textwrap
from pathlib import Path

import chess
import chess.engine
import chess.pgn
import pytest


@pytest.fixture(scope="session")
def root():
    return Path(__file__).resolve().parents[2]


def random_game(seed):
    """Every third game is Chess960. Castling and en passant are preferred, since chance seldom plays them."""
    chance = random.Random(seed)
    board = chess.Board.from_chess960_pos(chance.randrange(960)) if seed % 3 == 0 else chess.Board()
    while not board.is_game_over() and board.ply() < 200:
        moves = list(board.legal_moves)
        special = [move for move in moves if board.is_castling(move) or board.is_en_passant(move)]
        board.push(chance.choice(special if special and chance.random() < 0.5 else moves))
    return board


@pytest.fixture(scope="session")
def games():
    return [random_game(seed) for seed in range(45)]


@pytest.fixture(scope="session")
def boards(games):
    """Every position of the games."""
    found = []
    for game in games:
        board = game.copy()
        found.append(board.copy(stack=False))
        while board.move_stack:
            board.pop()
            found.append(board.copy(stack=False))
    return found


@pytest.fixture(scope="session")
def pgn_games(games):
    """The games with tags, clocks, evaluations, comments and variations."""
    chance = random.Random(1)
    written = []
    for number, board in enumerate(games, 1):
        game = chess.pgn.Game.from_board(board)
        game.headers.update(White=f"Spieler Ä{number}", WhiteElo=str(1000 + 20 * number))
        for node in list(game.mainline()):
            if chance.random() < 0.1:
                node.comment = f"remark {number}"
            if chance.random() < 0.7:
                node.set_clock(chance.randrange(72_000) / 10)
            if chance.random() < 0.4:
                is_mate = chance.random() < 0.2
                score = (
                    chess.engine.Mate(chance.choice([-3, 7])) if is_mate else chess.engine.Cp(chance.randint(-900, 900))
                )
                node.set_eval(chess.engine.PovScore(score, chess.WHITE))
            if chance.random() < 0.03:
                node.parent.add_variation(chance.choice(list(node.parent.board().legal_moves)), nags=[2])
        written.append(game)
    return written


@pytest.fixture(scope="session")
def pgn_file(pgn_games, tmp_path_factory):
    path = tmp_path_factory.mktemp("games") / "games.pgn"
    path.write_text("".join(f"{game}\n\n" for game in pgn_games), encoding="utf-8")
    return path


@pytest.fixture
def python(tmp_path):
    """Runs a script in an interpreter of its own, away from the checkout."""

    def run(script, *options):
        (tmp_path / "script.py").write_text(textwrap.dedent(script), encoding="utf-8")
        command = [sys.executable, *options, "script.py"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120, check=False)

    return run
