"""Replays mate-solve's proofs with python-chess, and drives mate-uci with its engine client.

Usage: long_mates.py MATE_SOLVE MATE_UCI
"""

import subprocess
import sys
import tempfile
from pathlib import Path

try:
    import chess
    import chess.engine
except ImportError:
    print("skipped: python-chess is not installed")
    sys.exit(77)

PROBLEMS = [
    "rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ -",
    "1k6/6p1/8/8/4K3/2N5/3R1P2/5B2 w - -",
    "8/8/8/6B1/5R2/6k1/8/4K2R w K -",
    "3k4/8/2B5/3pP3/6K1/7R/8/8 w - d6",
    "8/k1PN4/8/4R3/8/3N4/8/5K2 w - -",
    "7r/8/8/8/4k3/8/8/1K6 b - -",
]


def require(condition: bool, fault: str) -> None:
    if not condition:
        sys.exit(f"failed: {fault}")


def length_of_proof(board: chess.Board, moves: dict[str, str], lengths: dict[str, int | None]) -> int:
    epd = board.epd()
    if epd not in lengths:
        require(epd in moves, f"no move for {epd}")
        lengths[epd] = None
        board.push_uci(moves[epd])
        require(not board.is_stalemate(), f"stalemate after {epd}")
        longest = 0
        for defence in list(board.legal_moves):
            board.push(defence)
            longest = max(longest, length_of_proof(board, moves, lengths))
            board.pop()
        board.pop()
        lengths[epd] = longest + 1
    length = lengths[epd]
    require(length is not None, f"a cycle through {epd}")
    return length or 0


def check_line(fen: str, line: list[str], length: int) -> None:
    board = chess.Board(fen)
    for move in line:
        board.push_uci(move)
    require(board.is_checkmate() and len(line) == 2 * length - 1, f"the line of {fen}")


def check_proof(solver: str, fen: str, flags: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "proof.txt"
        command = [solver, *flags, "--time", "0", "--line", "--proof", str(path)]
        output = subprocess.run(command, input=fen, capture_output=True, text=True, check=True).stdout
        moves = dict(row.split("\t") for row in path.read_text().splitlines()[1:])
    answer, line = output.split("\t")
    length = int(answer.removeprefix("mate within ").removeprefix("#").split()[0])
    require(length_of_proof(chess.Board(fen), moves, {}) == length, f"the length of {fen}")
    check_line(fen, line.split(), length)


def main(solver: str, uci: str) -> None:
    for fen in PROBLEMS:
        check_proof(solver, fen, ["--any", "--max", "14"])
    for fen in PROBLEMS[1:5]:
        check_proof(solver, fen, ["--max", "5"])
    with chess.engine.SimpleEngine.popen_uci(uci, timeout=60) as engine:
        engine.configure({"Hash": 16})
        for fen in PROBLEMS:
            info = engine.analyse(chess.Board(fen), chess.engine.Limit(nodes=1_000_000))
            check_line(fen, [move.uci() for move in info["pv"]], info["score"].relative.mate())
        with engine.analysis(chess.Board()) as analysis:
            analysis.stop()
            require(analysis.wait().move in chess.Board().legal_moves, "the move after stop")
    print(f"{len(PROBLEMS)} problems agree")


if __name__ == "__main__":
    main(*sys.argv[1:])
