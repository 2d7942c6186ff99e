"""The library's enumerations. A member equals its name, and the name will do wherever the member is wanted.

The extension finds a member by its place, so they are in the order of the C++ headers.
"""

from enum import IntEnum, StrEnum


class _Names(StrEnum):
    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class Square(IntEnum):
    """A square. Its number is 8 * rank + file, as in python-chess, and str() gives its name."""

    a1, b1, c1, d1, e1, f1, g1, h1 = 0, 1, 2, 3, 4, 5, 6, 7
    a2, b2, c2, d2, e2, f2, g2, h2 = 8, 9, 10, 11, 12, 13, 14, 15
    a3, b3, c3, d3, e3, f3, g3, h3 = 16, 17, 18, 19, 20, 21, 22, 23
    a4, b4, c4, d4, e4, f4, g4, h4 = 24, 25, 26, 27, 28, 29, 30, 31
    a5, b5, c5, d5, e5, f5, g5, h5 = 32, 33, 34, 35, 36, 37, 38, 39
    a6, b6, c6, d6, e6, f6, g6, h6 = 40, 41, 42, 43, 44, 45, 46, 47
    a7, b7, c7, d7, e7, f7, g7, h7 = 48, 49, 50, 51, 52, 53, 54, 55
    a8, b8, c8, d8, e8, f8, g8, h8 = 56, 57, 58, 59, 60, 61, 62, 63

    @property
    def file(self) -> int:
        """0 for the a-file to 7 for the h-file."""
        return self % 8

    @property
    def rank(self) -> int:
        """0 for the first rank to 7 for the eighth."""
        return self // 8

    def __repr__(self) -> str:
        return f"Square.{self.name}"

    def __str__(self) -> str:
        return self.name

    def __format__(self, spec: str) -> str:
        return format(self.name, spec)


class Color(_Names):
    """A side. Where one is wanted, python-chess's WHITE and BLACK will do."""

    white = "white"
    black = "black"


class PieceType(_Names):
    """A kind of piece, of either side. Where one is wanted, python-chess's PAWN to KING will do."""

    pawn = "pawn"
    knight = "knight"
    bishop = "bishop"
    rook = "rook"
    queen = "queen"
    king = "king"


class MoveKind(_Names):
    """What a move does besides taking a piece from one square to another."""

    normal = "normal"
    promotion = "promotion"
    en_passant = "en_passant"
    castling = "castling"


class Variant(_Names):
    """Which castling rules apply."""

    standard = "standard"
    chess960 = "chess960"


class CastlingSide(_Names):
    """Which way a king castles."""

    kingside = "kingside"
    queenside = "queenside"


class CastlingStyle(_Names):
    """How a FEN gives castling rights: as KQkq, or by the rooks' files."""

    by_variant = "by_variant"
    x_fen = "x_fen"
    shredder = "shredder"


class Notation(_Names):
    """A way to write a move: c7b8, c7b8n, cxb8=N# or c7xb8=N#."""

    squares = "squares"
    uci = "uci"
    san = "san"
    lan = "lan"


class TerminalStyle(_Names):
    """What a terminal can show."""

    ascii = "ascii"
    unicode = "unicode"
    color = "color"


class ErrorCode(_Names):
    """The kind of an Error or a Message."""

    malformed = "malformed"
    unplayable = "unplayable"
    illegal_move = "illegal_move"
    ambiguous_move = "ambiguous_move"
    wrong_capture = "wrong_capture"
    wrong_check = "wrong_check"
    wrong_mate = "wrong_mate"
    invalid_argument = "invalid_argument"
    limit_exceeded = "limit_exceeded"
    unsupported = "unsupported"
    io = "io"


class Severity(_Names):
    """How much a Message matters."""

    note = "note"
    warning = "warning"
    error = "error"


class InputFormat(_Names):
    """The formats of a file of positions."""

    grid = "grid"
    fen = "fen"
    csv = "csv"
    pgn = "pgn"
    json = "json"
    yaml = "yaml"


class GamePositions(_Names):
    """Which positions of a game are records."""

    first = "first"
    every = "every"
    last = "last"


class FirstMove(_Names):
    """Whether a record's position precedes the first of its listed moves, as in Lichess's puzzles."""

    detect = "detect"
    play = "play"
    keep = "keep"


class Termination(_Names):
    """The rule that ends a game. A player must claim the last two."""

    checkmate = "checkmate"
    insufficient_material = "insufficient_material"
    stalemate = "stalemate"
    seventy_five_moves = "seventy_five_moves"
    fivefold_repetition = "fivefold_repetition"
    fifty_moves = "fifty_moves"
    threefold_repetition = "threefold_repetition"


class Validity(_Names):
    """What validate() concludes. `ok` does not prove that a game reaches the position."""

    ok = "ok"
    unreachable = "unreachable"
    unplayable = "unplayable"


class FaultCode(_Names):
    """The rule that a position breaks. Up to stale_en_passant, it cannot be played; after that, not reached."""

    missing_king = "missing_king"
    too_many_kings = "too_many_kings"
    pawn_on_end_rank = "pawn_on_end_rank"
    adjacent_kings = "adjacent_kings"
    waiting_side_in_check = "waiting_side_in_check"
    stale_castling_right = "stale_castling_right"
    stale_en_passant = "stale_en_passant"
    too_many_pawns = "too_many_pawns"
    too_many_men = "too_many_men"
    too_many_promotions = "too_many_promotions"
    piece_cannot_arrive = "piece_cannot_arrive"
    piece_cannot_leave = "piece_cannot_leave"
    pieces_out_of_order = "pieces_out_of_order"
    pawn_origins = "pawn_origins"
    promotion_blocked = "promotion_blocked"
    too_many_pawn_captures = "too_many_pawn_captures"
    pawn_capture_victims = "pawn_capture_victims"
    pawn_structure = "pawn_structure"
    move_parity = "move_parity"
    too_many_checkers = "too_many_checkers"
    impossible_double_check = "impossible_double_check"
    impossible_check = "impossible_check"
    impossible_en_passant = "impossible_en_passant"
    no_last_move = "no_last_move"
    no_earlier_position = "no_earlier_position"
    impossible_castling_right = "impossible_castling_right"


class Genre(_Names):
    """A kind of problem."""

    directmate = "directmate"
    helpmate = "helpmate"
    selfmate = "selfmate"


class HelpStart(_Names):
    """Which side starts a helpmate: the one that is mated in h#2, the other in h#2.5."""

    mated_side = "mated_side"
    mating_side = "mating_side"


class SetPlay(_Names):
    """What a problem says of the play if the other side began."""

    none = "none"
    shown = "shown"
    claimed = "claimed"


class KeySearch(_Names):
    """Every key of the shortest mate, one of them, or the key of any mate within the bound."""

    every = "every"
    first = "first"
    any = "any"


class MateVerdict(_Names):
    """What a search has proved."""

    mate = "mate"
    no_mate = "no_mate"
    unknown = "unknown"


class AttackKind(_Names):
    """What a move of the attacker's does."""

    mate = "mate"
    check = "check"
    threat = "threat"
    zugzwang = "zugzwang"
    quiet = "quiet"


class ClaimVerdict(_Names):
    """How a claim or a move stands up."""

    sound = "sound"
    illegal_move = "illegal_move"
    not_mate = "not_mate"
    wrong = "wrong"
    too_long = "too_long"
    wrong_key = "wrong_key"
    several_keys = "several_keys"
    dual = "dual"
    wrong_theme = "wrong_theme"
    no_set_play = "no_set_play"
    undecided = "undecided"


class DefenceKind(_Names):
    """A way to meet a check."""

    capture = "capture"
    flight = "flight"
    block = "block"


class Obstacle(_Names):
    """Why a capture or block is illegal."""

    pin = "pin"
    double_check = "double_check"


class MatePattern(_Names):
    """A mating pattern. theme_name() gives Lichess's name for it."""

    anastasia = "anastasia"
    arabian = "arabian"
    back_rank = "back_rank"
    balestra = "balestra"
    blind_swine = "blind_swine"
    boden = "boden"
    corner = "corner"
    double_bishop = "double_bishop"
    dovetail = "dovetail"
    hook = "hook"
    kill_box = "kill_box"
    morphy = "morphy"
    opera = "opera"
    pillsbury = "pillsbury"
    smothered = "smothered"
    triangle = "triangle"
    vukovic = "vukovic"
    epaulette = "epaulette"
    swallows_tail = "swallows_tail"


class EndingVerdict(_Names):
    """How an ending goes with best play, for the side to move."""

    unknown = "unknown"
    loss = "loss"
    draw = "draw"
    win = "win"


class WinnableVerdict(_Names):
    """Whether a side can still mate."""

    winnable = "winnable"
    unwinnable = "unwinnable"
    unknown = "unknown"


class DeadPositionVerdict(_Names):
    """Whether a game can still end in mate."""

    dead = "dead"
    alive = "alive"
    unknown = "unknown"


class FlagFallVerdict(_Names):
    """The result for a player whose time has run out."""

    loss = "loss"
    draw = "draw"
    win = "win"
    unknown = "unknown"


class AuditVerdict(_Names):
    """How a recorded result stands with the Laws."""

    upheld = "upheld"
    contradicted = "contradicted"
    no_result = "no_result"
    incomplete = "incomplete"
    unknown = "unknown"


class RulingReason(_Names):
    """Why the Laws give a result."""

    checkmate = "checkmate"
    stalemate = "stalemate"
    dead_position = "dead_position"
    fivefold_repetition = "fivefold_repetition"
    seventy_five_moves = "seventy_five_moves"
    winner_cannot_mate = "winner_cannot_mate"
    flag_fall = "flag_fall"


class QueensRule(_Names):
    """What is asked of N queens: that all attack each other, or that none do."""

    mutual = "mutual"
    classic = "classic"


class PlacementFaultKind(_Names):
    """How a queen breaks a rule."""

    off_board = "off_board"
    wrong_row = "wrong_row"
    no_attack = "no_attack"
    same_square = "same_square"
    same_row = "same_row"
    same_column = "same_column"
    same_diagonal = "same_diagonal"


class CompletionStatus(_Names):
    """How the search for a completion ended."""

    found = "found"
    none = "none"
    unknown = "unknown"
