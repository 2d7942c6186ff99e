"""Fast chess: legal moves, proved mates, exact endings, impossible positions, and games as NumPy arrays.

>>> position = Position("6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1")
>>> [to_san(position, move) for move in mates_in_one(position)]
['Ra8#']

The names are those of the C++ library. Wherever a position or a move is wanted, a FEN, a move's text or an object of
python-chess will do.
"""

from . import _core
from ._arguments import *
from ._core import *
from ._enums import *
from ._errors import *
from ._reading import *
from ._results import *

__version__: str = _core.version()

__all__ = [
    # Positions, moves and games
    "Bitboard", "Board", "Game", "Move", "Piece", "Position", "Setup", "chess960_number", "chess960_start",
    "has_insufficient_material", "key", "outcome", "perft", "perft_divide", "polyglot_key", "unmoves",
    # Notation and pictures
    "Diagram", "line_text", "pack", "parse_epd", "parse_fen_leniently", "parse_grid", "parse_line", "parse_san",
    "parse_stipulation", "parse_uci", "to_epd", "to_fen", "to_grid", "to_san", "to_text", "to_uci", "unpack",
    # Files
    "PgnGame", "parse_pgn", "read_arrays", "read_games", "read_records", "to_game", "to_pgn", "to_pgn_game",
    # Mates
    "Endings", "explain_check", "explain_mates", "find_mate", "judge_claim", "judge_move", "mate_patterns",
    "mates_in_one", "replay_proof", "solution_tree", "solve_helpmate", "solve_mate", "solve_problem",
    "solve_selfmate", "textbook_patterns", "theme_name",
    # Verdicts
    "adjudicate_dead_position", "adjudicate_flag_fall", "audit_game", "is_proved_unwinnable", "validate",
    "winnability",
    # Puzzles
    "LICHESS_CSV_HEADER", "Puzzle", "PuzzleSheet", "anonymized", "lichess_csv_row", "make_puzzle", "scan_game",
    "study_chapter",
    # Queens
    "complete_queens", "count_queens", "first_fault", "is_eight_queens_solution", "is_queens_solution_fen",
    "verdict_text",
    # Answers
    "Attack", "Audit", "Blunder", "CheckExplanation", "Completion", "Defence", "EndingSolution", "EndingValue", "Epd",
    "FailedDefence", "Fault", "GameMate", "GuardedSquare", "Judgement", "LenientFen", "MateSolution", "Message",
    "Origin", "Outcome", "PgnEval", "PgnLine", "PgnMove", "PlacementFault", "Play", "Record", "Ruling", "Stipulation",
    "Try", "Validation", "Variation", "Winnability",
    # Enumerations
    "AttackKind", "AuditVerdict", "CastlingSide", "CastlingStyle", "ClaimVerdict", "Color", "CompletionStatus",
    "DeadPositionVerdict", "DefenceKind", "EndingVerdict", "ErrorCode", "FaultCode", "FirstMove", "FlagFallVerdict",
    "GamePositions", "Genre", "HelpStart", "InputFormat", "KeySearch", "MatePattern", "MateVerdict", "MoveKind",
    "Notation", "Obstacle", "PieceType", "PlacementFaultKind", "QueensRule", "RulingReason", "SetPlay", "Severity",
    "Square", "TerminalStyle", "Termination", "Validity", "Variant", "WinnableVerdict",
    # For annotations
    "LineLike", "MoveLike", "PieceLike", "PositionLike", "Source", "SquareLike", "SquaresLike",
    # The rest
    "Error", "InputWarning", "kernel_name", "version",
]  # fmt: skip


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
