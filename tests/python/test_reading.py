"""read_games, read_arrays and read_records, against python-chess."""

import bz2
import gzip
import io
import lzma
import os
import warnings

import chess
import chess.pgn
import matecore as mc
import numpy as np
import pytest

BROKEN = '[Event "1"]\n\n1. e4 e5 2. Ke3 Nc6 *\n\n[Variant "Atomic"]\n\n1. e4 *\n\n[Event "3"]\n\n1. d4 -- 2. c4 1-0\n'


def summary(source):
    return [(game.tags, game.moves, game.comments) for game in mc.read_games(source)]


def joined(batches):
    batches = list(batches)
    return {name: np.concatenate([batch[name] for batch in batches]) for name in batches[0]}


def eval_of(node):
    score = node.eval()
    return score and (score.white().score(), score.white().mate())


def test_games_agree(pgn_file, pgn_games):
    # All are read first, so each game is used after its file has been closed.
    for number, (ours, theirs) in enumerate(zip(list(mc.read_games(pgn_file)), pgn_games, strict=True), 1):
        nodes = list(theirs.mainline())
        assert (ours.number, ours.tags, ours.error) == (number, dict(theirs.headers), None)
        assert ours.moves == [node.move.uci() for node in nodes] == [move for _, move in ours.plies()]
        assert ours.comments == [node.comment for node in nodes]
        assert ours.clocks == pytest.approx([node.clock() for node in nodes])
        assert [value and value[:2] for value in ours.evals] == [eval_of(node) for node in nodes]
        assert ours.result == theirs.headers["Result"] and ours.text.strip() == str(theirs)
        assert ours.start == mc.Position(theirs.board()) == ours.plies()[0][0]
        assert ours.final_position() == mc.Position(theirs.end().board()) == mc.to_game(ours).position
        branches = [[other.move.uci() for other in node.parent.variations[1:]] for node in nodes]
        assert [[line.moves[0].move for line in step.variations] for step in ours.tree().moves] == branches
        assert str(chess.pgn.read_game(io.StringIO(mc.to_pgn(ours, line_width=0))).mainline()) == str(theirs.mainline())


def rows_of(game, number):
    board = game.board()
    for ply, node in enumerate(game.mainline()):
        squares = np.zeros(64, np.int8)
        for square, piece in board.piece_map().items():
            squares[square] = piece.piece_type if piece.color else -piece.piece_type
        centipawns, mate = eval_of(node) or (np.nan, None)
        sides = board.has_kingside_castling_rights, board.has_queenside_castling_rights
        yield {
            "boards": squares.reshape(8, 8),
            "white_to_move": board.turn,
            "castling": [has(color) for color in chess.COLORS for has in sides],
            "en_passant": board.ep_square if board.has_legal_en_passant() else -1,
            "halfmove_clocks": board.halfmove_clock,
            "plies": ply,
            "moves": board.uci(node.move, chess960=True),
            "clocks": np.float32(np.nan if node.clock() is None else node.clock()),
            "evals": np.inf * mate if mate else centipawns,
            "mates": mate or 0,
            "results": {"1-0": 1, "0-1": 0, "1/2-1/2": 0.5, "*": np.nan}[game.headers["Result"]],
            "games": number,
            "White": game.headers["White"],
            "Missing": "",
        }
        board.push(node.move)


@pytest.mark.parametrize(("threads", "batch_games"), [(1, 512), (3, 1), (0, 7)])
def test_arrays_agree(pgn_file, pgn_games, threads, batch_games):
    rows = [row for number, game in enumerate(pgn_games, 1) for row in rows_of(game, number)]
    batches = list(mc.read_arrays(pgn_file, tags=["White", "Missing"], threads=threads, batch_games=batch_games))
    assert max(len(set(batch["games"])) for batch in batches) <= batch_games
    columns = joined(batches)
    columns["moves"] = [str(mc.Move.from_bits(bits, "chess960")) for bits in columns["moves"]]
    assert columns.keys() == rows[0].keys()
    for name, column in columns.items():
        np.testing.assert_array_equal(column, np.array([row[name] for row in rows]), name)


def test_the_filter_runs_before_the_moves_are_read(pgn_file):
    columns = joined(mc.read_arrays(pgn_file, where=lambda tags: int(tags["WhiteElo"]) > 1840))
    assert set(columns["games"]) == {43, 44, 45}
    # Reading the first two would give warnings, which the tests treat as errors.
    columns = joined(mc.read_arrays(io.StringIO(BROKEN), where=lambda tags: tags.get("Event") == "3"))
    assert columns["moves"][1] == 0 and columns["white_to_move"].tolist() == [True, False, True]
    assert list(mc.read_arrays(pgn_file, where=lambda tags: False)) == []
    with pytest.raises(KeyError):
        list(mc.read_arrays(pgn_file, where=lambda tags: tags["Missing"]))


class Trickle:
    """A file object with nothing but read(), which gives a few bytes at a time."""

    def __init__(self, data):
        self.file = io.BytesIO(data)

    def read(self, size):
        return bytearray(self.file.read(min(size, 7)))


def test_every_kind_of_file_gives_the_same_games(pgn_file):
    expected, data, text = summary(pgn_file), pgn_file.read_bytes(), pgn_file.read_text(encoding="utf-8")
    sources = [str(pgn_file), io.StringIO(text), Trickle(data), io.BytesIO(data.replace(b"\n", b"\r\n"))]
    sources += [io.BytesIO(text.encode(name)) for name in ("utf-8-sig", "utf-16", "latin-1")]
    sources += [codec.open(io.BytesIO(codec.compress(data))) for codec in (gzip, bz2, lzma)]
    for source in sources:
        assert summary(source) == expected
        assert not getattr(source, "closed", False)


def test_tag_names_may_be_in_any_case():
    game = mc.parse_pgn('[white "Ann"] [WHITEELO "1"] [myOwn "x"] 1. e4 *')
    assert game.tags == {"White": "Ann", "WhiteElo": "1", "myOwn": "x"}


def test_edited_tags_are_written():
    game = mc.to_pgn_game(mc.Game(moves="e4"))
    game.tags.update(White="Ann", Result="0-1")
    written = chess.pgn.read_game(io.StringIO(mc.to_pgn(game)))
    assert (written.headers["White"], written.headers["Result"]) == ("Ann", "0-1")
    game.tags["Result"] = "Black won"
    with pytest.raises(mc.Error, match="Black won"):
        mc.to_pgn(game)


def test_asking_for_the_error_hides_no_other_warning():
    with pytest.warns(mc.InputWarning, match="no result"):
        assert mc.parse_pgn("1. e4").error is None


def test_a_game_comes_as_soon_as_a_pipe_has_it():
    reading, writing = os.pipe()
    with open(reading, "rb") as pipe, open(writing, "wb", buffering=0) as writer:
        writer.write(b'[Event "1"]\n\n1. e4 *\n')
        assert next(mc.read_games(pipe)).moves == ["e2e4"]


def test_a_broken_game_warns_once_and_harms_no_other():
    first, second, third = mc.read_games(io.StringIO(BROKEN))
    with pytest.warns(mc.InputWarning, match="game 1: .*Ke3") as caught:
        assert first.moves == ["e2e4", "e7e5"] and first.clocks == [None, None]
    assert [warning.lineno for warning in caught] == [3]
    assert (first.error.line, first.error.column, first.error.code) == (3, 13, "illegal_move")
    assert second.error.code == "unsupported" and second.moves == second.plies() == []
    for refused in lambda: second.start, lambda: mc.to_pgn(first), lambda: mc.to_game(third):
        with pytest.raises(mc.Error):
            refused()
    assert third.moves[1].is_null() and third.final_position().board.piece_at("c4") == mc.Piece("P")

    with pytest.warns(mc.InputWarning) as caught:
        assert joined(mc.read_arrays(io.StringIO(BROKEN)))["games"].tolist() == [1, 1, 3, 3, 3]
    assert [warning.lineno for warning in caught] == [3, 5]


def test_a_file_of_other_text_is_not_silently_empty():
    with pytest.warns(mc.InputWarning, match="skipped") as caught:
        assert summary(io.StringIO("Some words.\n\n1. e4 *\n\n" * 500))[-1][1] == ["e2e4"]
    assert len(caught) == 100 and "only errors" in str(caught[-1].message)


@pytest.mark.parametrize("read", [mc.read_games, mc.read_arrays, mc.read_records])
def test_unreadable_files_raise(read, tmp_path):
    with pytest.raises(FileNotFoundError):
        next(read(tmp_path / "missing.pgn"))
    (tmp_path / "games.gz").write_bytes(gzip.compress(b"1. e4 *"))
    with pytest.raises(mc.Error, match=r"games\.gz: found gzip"):
        next(read(tmp_path / "games.gz"))
    assert list(read(io.BytesIO())) == []


@pytest.mark.parametrize("threads", [1, 2])
def test_games_before_the_damage_are_given(pgn_file, threads):
    packed = gzip.compress(pgn_file.read_bytes())
    games, rows = [], []
    with pytest.raises(EOFError):
        games.extend(mc.read_games(gzip.open(io.BytesIO(packed[: len(packed) // 2]))))
    with pytest.raises(EOFError):
        rows.extend(mc.read_arrays(gzip.open(io.BytesIO(packed[: len(packed) // 2])), threads=threads))
    assert len(games) > 10 and [game.moves for game in games] == [
        moves for _, moves, _ in summary(pgn_file)[: len(games)]
    ]
    assert len(joined(rows)["moves"]) == sum(len(game.moves) for game in games)


@pytest.mark.parametrize(
    "reading",
    ["sum(len(g.moves) for g in mc.read_games(file))", "sum(len(b['moves']) for b in mc.read_arrays(file, threads=2))"],
)
def test_memory_is_flat(python, pgn_file, reading):
    done = python(f"""
        import resource, matecore as mc

        class Repeated:
            def __init__(self, times):
                self.chunks = iter([open({str(pgn_file)!r}, "rb").read()] * times)
            def read(self, size):
                return next(self.chunks, b"")

        for times in 200, 1600:
            file = Repeated(times)
            print({reading}, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
    """)
    (few, first_peak), (many, peak) = (map(int, line.split()) for line in done.stdout.splitlines())
    assert many == 8 * few > 10_000_000 and peak < 1.5 * first_peak


def test_records_of_other_formats(root):
    (grid,) = mc.read_records(root / "docs/examples/mate-in-one.txt")
    assert grid.position.board.piece_at("c7") == mc.Piece("P") and grid.origin.source == "mate-in-one.txt:1"
    table = "id;fen;stip\nMüller;8/8/8/8/8/3K2R1/k7/N7;h#2\nbad;8/8/8/8/8/8/8/8;#2\nlast;k7/8/K7/8/8/8/8/7R;#1\n"
    with pytest.warns(mc.InputWarning, match="no white king") as caught:
        records = list(mc.read_records(io.BytesIO(table.encode("latin-1"))))
    assert [(record.id, str(record.stipulation), record.line) for record in records] == [
        ("Müller", "h#2", 2),
        ("last", "#1", 4),
    ]
    assert records[0].position.side_to_move == "black" and caught[0].lineno == 3


def test_warnings_can_be_made_errors():
    with warnings.catch_warnings(action="error"), pytest.raises(mc.InputWarning):
        list(mc.read_arrays(io.StringIO(BROKEN)))
