"""The library's answers, as named tuples. The extension fills each in the order of its fields."""

from __future__ import annotations

from typing import NamedTuple

from . import _core
from ._core import Bitboard, Move, Position, Setup
from ._enums import *


class Outcome(NamedTuple):
    """How a game ended."""

    termination: Termination
    winner: Color | None
    result: str
    """1-0, 0-1 or 1/2-1/2."""


class Fault(NamedTuple):
    """One thing that is wrong with a position."""

    code: FaultCode
    squares: Bitboard
    message: str


class Validation(NamedTuple):
    """A verdict with its reasons. It is true if no fault was found."""

    verdict: Validity
    faults: tuple[Fault, ...]
    text: str
    """Both in one line."""

    def __bool__(self) -> bool:
        return self.verdict is Validity.ok

    def __str__(self) -> str:
        return self.text


class LenientFen(NamedTuple):
    """A position, the rights that were dropped to get it, and the text around it."""

    position: Position
    dropped: tuple[Fault, ...]
    before: str
    after: str


class Epd(NamedTuple):
    """One line of an EPD file."""

    setup: Setup
    operations: tuple[tuple[str, tuple[str, ...]], ...]
    """Each opcode with its operands, in the order read."""
    remarks: tuple[str, ...]


class Message(NamedTuple):
    """An error, a warning or a note about a place in a file."""

    severity: Severity
    message: str
    line: int
    column: int
    code: ErrorCode


class PgnEval(NamedTuple):
    """An engine's verdict, from White's side. One of the first two is None."""

    centipawns: int | None
    mate: int | None
    """Moves to mate, negative if Black gives it."""
    depth: int | None


class PgnLine(NamedTuple):
    """The main line or a variation."""

    moves: tuple[PgnMove, ...]
    comments_before: tuple[str, ...]
    comments_after: tuple[str, ...]


class PgnMove(NamedTuple):
    """A move with its annotations."""

    move: Move
    nags: tuple[int, ...]
    comments: tuple[str, ...]
    variations: tuple[PgnLine, ...]
    """What could have been played in its place."""


class Stipulation(NamedTuple):
    """What a problem asks for. Where one is wanted, its text will do: #2, h#2.5, s#3 or #-3."""

    genre: Genre = Genre.directmate
    length: int = 1
    """The attacker's moves. In a helpmate, those of the side that mates."""
    start: HelpStart = HelpStart.mated_side
    solutions: int = 1
    """How many the composer intends."""
    defender_starts: bool = False
    set_play: SetPlay = SetPlay.none

    def __str__(self) -> str:
        return _core._stipulation_text(self)


class Origin(NamedTuple):
    """Where a position comes from, as a sheet or a study shows it."""

    source: str = ""
    link: str = ""
    tags: tuple[tuple[str, str], ...] = ()
    """Those of its game, ordered by name."""
    played: Move | None = None
    """The move of the game."""
    previous: Position | None = None
    """The position before the opponent's last move."""
    rating: int | None = None
    twin: str = ""


class Record(NamedTuple):
    """A position in a file."""

    position: Position
    line: int
    id: str
    stipulation: Stipulation | None
    """What is to be found, if the record says."""
    solution: str
    """Its moves from the position on, as they are written."""
    themes: str
    origin: Origin


class Attack(NamedTuple):
    """A move that solves, and the play after it."""

    move: Move
    kind: AttackKind
    variations: tuple[Variation, ...]
    """The threat, if there is one, and then the defences that parry it."""


class Variation(NamedTuple):
    """A defence, and the moves that mate soonest after it."""

    defence: Move | None
    """None for the threat."""
    length: int
    """The moves still needed, counting the answer."""
    answer: Attack | None
    """None in a selfmate, where the defence gives the mate."""
    duals: tuple[Move, ...]


class Try(NamedTuple):
    """A first move that fails to exactly one defence."""

    move: Move
    kind: AttackKind
    threats: tuple[Move, ...]
    refutation: Move


class Play(NamedTuple):
    """The tree of a solution: keys and tries if the attacker moves, defences if not, and lines in a helpmate."""

    keys: tuple[Attack, ...]
    tries: tuple[Try, ...]
    defences: tuple[Variation, ...]
    lines: tuple[tuple[Move, ...], ...]
    complete: bool
    """False if a limit was reached. Parts are then missing, but what is there is proved."""


class MateSolution(NamedTuple):
    """The answer to any problem. It is true if there is a mate."""

    position: Position
    stipulation: Stipulation
    verdict: MateVerdict
    length: int | None
    """The moves that the mate takes, or None if none was found."""
    no_mate_within: int | None
    """If none was found, the moves within which it is proved that there is none."""
    shortest: bool
    keys: tuple[Move, ...]
    every_key: bool
    best_move: Move | None
    """The first key or, if the defender starts and is not mated, a defence that holds."""
    solutions: int
    every_solution: bool
    nodes: int
    line: tuple[Move, ...]
    """From the first key to the mate. It is empty if a limit was reached."""
    proof: tuple[tuple[Position, Move], ...]
    """Under with_proof, the mating side's move in each position that the defender can bring about."""
    play: Play | None
    """Under with_tree."""
    set_play: Play | None
    answer_text: str
    """The answer in one line, such as '#2 Ra6' or 'none within 5'."""
    solution_text: str
    """The set play and the tree, as indented lines."""

    def __bool__(self) -> bool:
        return self.verdict is MateVerdict.mate

    def __str__(self) -> str:
        return self.answer_text

    def __repr__(self) -> str:
        return f"<MateSolution {self.answer_text}>"


class Judgement(NamedTuple):
    """A verdict on a claim or a move, and what it rests on. It is true if that is sound."""

    verdict: ClaimVerdict
    solution: MateSolution
    """Of the problem. From judge_move(), of the position after the move."""
    ply: int
    """The index of the move at fault in the claimed line."""
    reply: Move | None
    """From judge_move(): the refutation of a wrong move, or the best reply to a right one."""
    fault_text: str
    """From judge_claim(): the fault in words."""

    def __bool__(self) -> bool:
        return self.verdict is ClaimVerdict.sound


class Defence(NamedTuple):
    """A move that meets a check, or seems to."""

    move: Move
    kind: DefenceKind


class FailedDefence(NamedTuple):
    """A capture or block that would leave the king in check from `attackers`."""

    defence: Defence
    obstacle: Obstacle
    attackers: Bitboard


class GuardedSquare(NamedTuple):
    """A square next to the king on which it would be attacked."""

    square: Square
    guards: Bitboard
    x_rays: Bitboard
    """The guards that reach it only through the square that the king leaves."""


class CheckExplanation(NamedTuple):
    """Everything that decides whether a check is mate, which it is if there are no replies."""

    checkers: Bitboard
    discovered: Bitboard
    self_blocks: Bitboard
    guarded_squares: tuple[GuardedSquare, ...]
    failed_defences: tuple[FailedDefence, ...]
    castling_rooks: Bitboard
    replies: tuple[Defence, ...]


class Blunder(NamedTuple):
    """A move that allowed a mate, the position before it, and the moves that would not have."""

    position: Position
    move: Move
    defences: tuple[Move, ...]
    every_defence: bool


class GameMate(NamedTuple):
    """A position of a game with a forced mate, or in which time ran out. What was not found in time is None."""

    position: Position
    ply: int
    """The moves that were played before it."""
    solution: MateSolution
    missed: bool | None
    allowed: bool | None
    """Whether the opponent's last move could have avoided it."""
    still_mates: bool | None
    """Whether the move played mates, or leaves a forced mate within the bound."""
    timed_out: bool
    blunder: Blunder | None
    origin: Origin


class EndingValue(NamedTuple):
    """The result of an ending for the side to move, or of a move for the side that plays it."""

    verdict: EndingVerdict
    length: int
    """The winner's moves, against the longest defence. 0 in a checkmate and in a draw."""

    def __str__(self) -> str:
        return _core._ending_text(self.verdict, self.length)


class EndingSolution(NamedTuple):
    """All that is known of an ending. If its value is unknown, it has no keys, moves or line."""

    value: EndingValue
    keys: tuple[Move, ...]
    """The quickest wins, the longest defences, or all that draw."""
    moves: tuple[tuple[Move, EndingValue], ...]
    """Every legal move, the best first."""
    line: tuple[Move, ...]
    bytes_needed: int
    """If memory was too small, the max_bytes that would do. Otherwise 0."""


class Winnability(NamedTuple):
    """Whether a side can still mate. It is true if that is proved."""

    verdict: WinnableVerdict
    line: tuple[Move, ...]
    """Moves of both sides that end in the mate."""
    nodes: int

    def __bool__(self) -> bool:
        return self.verdict is WinnableVerdict.winnable


class Ruling(NamedTuple):
    """The result that the Laws give, in the position after so many plies."""

    reason: RulingReason
    result: str
    plies: int
    position: Position


class Audit(NamedTuple):
    """How a game's recorded result stands with the Laws."""

    verdict: AuditVerdict
    ruling: Ruling | None


class PlacementFault(NamedTuple):
    """The first queen that breaks a rule, and the earlier one concerned, by their indices."""

    kind: PlacementFaultKind
    queen: int
    earlier: int | None
    message: str


class Completion(NamedTuple):
    """A solution that holds the given queens. It is true if one was found."""

    status: CompletionStatus
    queens: tuple[tuple[int, int], ...]

    def __bool__(self) -> bool:
        return self.status is CompletionStatus.found
