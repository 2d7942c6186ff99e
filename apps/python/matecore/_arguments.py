"""What may be passed for a position, a move, a square and so on. These names are for type annotations."""

from collections.abc import Iterable
from os import PathLike
from typing import Protocol, SupportsIndex, TypeAlias

from ._core import Bitboard, Board, Move, Piece, Position, Setup


# These three describe python-chess's objects, so that it need not be installed.
class _ChessBoard(Protocol):
    def fen(self) -> str: ...


class _ChessMove(Protocol):
    def uci(self) -> str: ...


class _ChessPiece(Protocol):
    def symbol(self) -> str: ...


class _Readable(Protocol):
    def read(self, size: int, /) -> bytes | str: ...


PositionLike: TypeAlias = Position | Setup | Board | str | _ChessBoard
"""A string is a FEN. On a Board, White moves and there are no rights."""
MoveLike: TypeAlias = Move | str | _ChessMove
"""A string is UCI or SAN."""
LineLike: TypeAlias = Iterable[MoveLike] | str
"""Moves that follow one another. A string may have move numbers."""
PieceLike: TypeAlias = Piece | str | _ChessPiece
"""A string is a FEN letter."""
SquareLike: TypeAlias = SupportsIndex | str
"""A Square, its number or its name."""
SquaresLike: TypeAlias = Bitboard | SquareLike | Iterable[SquareLike]
"""One square or several."""
Source: TypeAlias = str | PathLike[str] | _Readable
"""A file's name, or a file object, such as a decompressor's."""
