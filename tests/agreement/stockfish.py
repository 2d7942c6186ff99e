#!/usr/bin/env python3
"""Compares matecore's perft with Stockfish's, on positions from random games that Stockfish plays out.

Exit status: 0 if they agree, 1 at the first difference, 77 if Stockfish is not installed.
"""

from __future__ import annotations

import argparse
import os
import random
import re
import shutil
import subprocess
import sys

SKIPPED = 77
STANDARD_START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


class Stockfish:
    """One running engine."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        assert process.stdin and process.stdout
        self.commands = process.stdin
        self.answers = process.stdout

    def ask(self, command: str) -> str:
        """Everything that the engine prints in answer."""
        print(command, "isready", sep="\n", file=self.commands, flush=True)
        lines = []
        for line in self.answers:
            lines.append(line)
            # Some versions run perft on another thread, and so are ready before it ends.
            if "readyok\n" in lines and (not command.startswith("go") or "Nodes searched" in "".join(lines)):
                return "".join(lines)
        sys.exit(f"Stockfish ended at: {command}")

    def legal_moves(self) -> list[str]:
        return sorted(re.findall(r"([a-h][1-8][a-h][1-8][nbrq]?): 1\b", self.ask("go perft 1")))

    def perft(self, depth: int) -> int:
        return int(re.findall(r"Nodes searched: (\d+)", self.ask(f"go perft {depth}"))[0])

    def fen(self) -> str:
        return re.findall(r"Fen: (.*)", self.ask("d"))[0].strip()


def chess960_start(rng: random.Random) -> str:
    """A Shredder-FEN, with the king between the rooks and a bishop on each colour."""
    while True:
        rank = "".join(rng.sample("rnbqkbnr", 8))
        if re.search("r.*k.*r", rank) and re.search("b(..)*b", rank):
            rights = "abcdefgh"[rank.rindex("r")] + "abcdefgh"[rank.index("r")]
            return f"{rank}/pppppppp/8/8/8/8/PPPPPPPP/{rank.upper()} w {rights.upper()}{rights} - 0 1"


def play_random_game(engine: Stockfish, rng: random.Random) -> None:
    """Leaves the engine at the game's end. A third are Chess960, and half stop while castling is still likely."""
    chess960 = rng.random() < 1 / 3
    engine.ask(f"setoption name UCI_Chess960 value {str(chess960).lower()}")
    game = f"position fen {chess960_start(rng) if chess960 else STANDARD_START} moves"
    engine.ask(game)
    for _ in range(rng.randrange(rng.choice([40, 200]))):
        if not (moves := engine.legal_moves()):
            return
        game += " " + rng.choice(moves)
        engine.ask(game)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("probe", help="the agreement-probe program of a build with tests")
    parser.add_argument("--positions", type=int, default=40, help="how many to compare (default 40)")
    parser.add_argument("--depth", type=int, default=4, help="of each perft (default 4)")
    parser.add_argument("--seed", type=int, default=1, help="chooses the random games")
    options = parser.parse_args()

    program = shutil.which("stockfish", path=os.environ.get("PATH", "") + os.pathsep + "/usr/games")
    if not program:
        print("skipped: stockfish is not installed")
        sys.exit(SKIPPED)

    rng = random.Random(options.seed)
    nodes = 0
    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        engine = Stockfish(process)
        for _ in range(options.positions):
            play_random_game(engine, rng)
            fen, theirs = engine.fen(), engine.perft(options.depth)
            ours = int(subprocess.check_output([options.probe, fen, "perft", str(options.depth)]))
            if ours != theirs:
                sys.exit(f"DIFFERENT: perft {options.depth} of {fen}\n  matecore:  {ours}\n  Stockfish: {theirs}")
            nodes += ours
    if nodes == 0:
        sys.exit("there was nothing to compare")
    print(f"Stockfish agrees: positions {options.positions}, depth {options.depth}, nodes {nodes}")


if __name__ == "__main__":
    main()
