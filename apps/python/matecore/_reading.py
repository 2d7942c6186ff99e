"""Files as streams of games, arrays or records."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

from . import _core
from ._arguments import Source
from ._core import PgnGame
from ._enums import Color, FirstMove, GamePositions, InputFormat, Variant
from ._errors import Error
from ._results import Record

if TYPE_CHECKING:
    from numpy.typing import NDArray


@contextmanager
def _opened(source: Source) -> Iterator[tuple[Callable[[int], bytes | str], str]]:
    """A function that reads the next bytes or characters, and the file's name. A file object is left open."""
    with ExitStack() as stack:
        file = stack.enter_context(open(source, "rb")) if isinstance(source, str | os.PathLike) else source
        if not hasattr(file, "read"):
            raise TypeError(f"expected a file's name or a file object, not {type(file).__name__}")
        name = getattr(file, "name", None)
        try:
            # read1 gives what has arrived, where read would wait for a pipe to fill the buffer.
            yield getattr(file, "read1", file.read), name if isinstance(name, str) and name else "input"
        except Error as error:
            if error.code == "unsupported":
                error.add_note("To read a compressed file, pass a decompressor's file object, such as gzip.open(path).")
            raise


def read_games(source: Source, *, variant: Variant | str = "standard") -> Iterator[PgnGame]:
    """The games of a PGN file, one at a time and in flat memory.

    A game's moves are read when they are first asked for, and it may be kept for as long as you like. `variant` is
    for games that have no Variant tag.
    """
    with _opened(source) as (read, name):
        yield from _core._GameReader(read, name, variant)


def read_arrays(
    source: Source,
    *,
    where: Callable[[dict[str, str]], object] | None = None,
    tags: Sequence[str] = (),
    batch_games: int = 512,
    threads: int = 0,
    variant: Variant | str = "standard",
) -> Iterator[dict[str, NDArray[Any]]]:
    """The moves of a PGN file as NumPy arrays, one row a move played, in batches of whole games and in file order.

    `where` is given each game's tags before its moves are read, and says whether to keep it. Each of `tags` becomes a
    column of strings. 0 `threads` means one for each core. A batch has these columns:

    boards           int8, (rows, 8, 8)  Before the move, by rank and file. 1 to 6 are PNBRQK, negative for Black
    white_to_move    bool
    castling         bool, (rows, 4)     The rights KQkq
    en_passant       int8                The square if a capture there is legal, or -1
    halfmove_clocks  uint32
    plies            int32               The moves of the game that came before
    moves            uint16              Move.bits
    clocks           float32             Seconds left after the move, or NaN
    evals            float32             Centipawns for White after the move, infinite for a mate, or NaN
    mates            int32               Moves to that mate, negative if Black gives it, or 0
    results          float32             White's score in the game, or NaN
    games            int64               The game's number in the file, from 1
    """
    # Imported late: only arrays need NumPy, and the thread pool would double the time that matecore takes to load.
    from concurrent.futures import Future, ThreadPoolExecutor

    import numpy

    if batch_games < 1 or threads < 0:
        raise ValueError("batch_games must be at least 1, and threads at least 0")
    threads = threads or getattr(os, "process_cpu_count", os.cpu_count)() or 1

    def columns_of(batch: _core._GameBatch) -> Iterator[dict[str, NDArray[Any]]]:
        columns, rows, values = batch.take()
        if len(columns["moves"]) > 0:
            by_tag = zip(tags, values, strict=True)
            yield {tag: numpy.array(by_game, object).repeat(rows) for tag, by_game in by_tag} | columns

    # This thread finds and filters the games, while the pool reads their moves without the GIL.
    with _opened(source) as (read, name), ThreadPoolExecutor(threads) as pool:
        games = _core._GameReader(read, name, variant)
        pending: deque[Future[_core._GameBatch]] = deque()
        more, failure = True, None
        while more:
            batch = _core._GameBatch(tags)
            try:
                more = batch.fill(games, batch_games, where)
            except Exception as error:  # The games before a damaged place are given first.
                more, failure = False, error
            if threads == 1:
                yield from columns_of(batch.read())
            else:
                pending.append(pool.submit(batch.read))
            while pending and (not more or len(pending) > threads or pending[0].done()):
                yield from columns_of(pending.popleft().result())
    if failure is not None:
        raise failure


def read_records(
    source: Source,
    *,
    format: InputFormat | str | None = None,
    variant: Variant | str = "standard",
    default_side: Color | str | bool = "white",
    game_positions: GamePositions | str = "every",
    first_move: FirstMove | str = "detect",
) -> Iterator[Record]:
    """The positions in a file of grids, FEN or EPD lines, problems, CSV, JSON or PGN, in flat memory.

    The format is detected, unless it is given. A bad record is skipped, with an InputWarning.
    """
    with _opened(source) as (read, name):
        yield from _core._RecordReader(read, name, format, variant, default_side, game_positions, first_move)
