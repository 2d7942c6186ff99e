"""Positions, moves and games, against python-chess."""

import chess
import chess.polyglot
import matecore as mc
import pytest

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"


def uci(moves):
    return sorted(str(move) for move in moves)


def test_the_games_hold_every_kind_of_move(boards):
    kinds = {(move.kind, board.chess960) for board in boards for move in mc.Position(board).legal_moves()}
    assert kinds == {(kind, is_960) for kind in mc.MoveKind for is_960 in (False, True)}


def test_positions_agree(boards):
    for board in boards:
        position = mc.Position(board)
        assert position.fen() == board.fen(shredder=board.chess960)
        assert mc.to_fen(position, counters=False, castling="x_fen") == board.epd()
        assert uci(position.legal_moves()) == uci(board.legal_moves)
        assert uci(position.legal_captures()) == uci(board.generate_legal_captures())
        assert position.count_legal_moves() == board.legal_moves.count()
        assert (position.in_check(), position.is_checkmate()) == (board.is_check(), board.is_checkmate())
        assert position.is_stalemate() == board.is_stalemate()
        assert position.checkers().bits == board.checkers_mask()
        assert position.castling_rooks.bits == board.clean_castling_rights()
        assert position.king(board.turn) == board.king(board.turn)
        assert mc.polyglot_key(position) == chess.polyglot.zobrist_hash(board)
        assert mc.has_insufficient_material(position, chess.BLACK) == board.has_insufficient_material(chess.BLACK)
        assert mc.validate(board)


def test_moves_agree(boards):
    for board in boards[::12]:
        position = mc.Position(board)
        for move in position.legal_moves():
            theirs = board.parse_uci(str(move))
            assert mc.to_san(position, move) == board.san(theirs)
            assert mc.parse_san(position, board.san(theirs), strict=True) is move
            assert position.is_capture(move) == board.is_capture(theirs)
            assert position.gives_check(move) == board.gives_check(theirs) == (move in position.legal_checks())
            assert move.from_square == theirs.from_square
            assert move.promoted_to == (theirs.promotion and chess.piece_name(theirs.promotion))
            board.push(theirs)
            expected = board.fen(shredder=board.chess960)
            board.pop()
            assert {position.after(form).fen() for form in (move, theirs, str(move), board.san(theirs))} == {expected}


def test_boards_agree(boards):
    for board in boards[::40]:
        position = mc.Position(board)
        ours = position.board
        for square in chess.SQUARES:
            piece = board.piece_at(square)
            assert ours.piece_at(square) == (piece and mc.Piece(piece))
            assert list(ours.attacks_from(square)) == list(board.attacks(square))
            assert list(ours.attackers(square, chess.BLACK)) == list(board.attackers(chess.BLACK, square))
            if piece:
                assert (square in position.pinned(piece.color)) == board.is_pinned(piece.color, square)
        assert ours.pieces(chess.WHITE, chess.ROOK) == mc.Bitboard(board.pieces(chess.ROOK, chess.WHITE))
        assert ours.mirrored().fen() == board.mirror().board_fen()
        assert mc.parse_grid(str(board)) == ours
        assert mc.unpack(mc.pack(position), position.variant) == position


def test_outcomes_agree(games):
    results = set()
    for board in games:
        game, expected = mc.Game(board), board.outcome()
        assert uci(game.moves) == uci(board.move_stack) and game.position == mc.Position(board)
        if expected is None:
            assert game.outcome() is None
        else:
            assert game.outcome().result == expected.result()
            assert game.outcome().termination.replace("_", "") == expected.termination.name.lower().replace("_", "")
            results.add(expected.result())
    assert len(results) > 1


def test_a_board_brings_its_repetitions():
    board = chess.Board()
    for san in ["Nf3", "Nf6", "Ng1", "Ng8"] * 2:
        board.push_san(san)
    game = mc.Game(board)
    assert game.occurrences() == 3 and game.outcome() is None
    assert game.outcome(claim_draw=True) == ("threefold_repetition", None, "1/2-1/2")
    assert game.undo() == "f6g8" and game.draw_claiming_moves() == ["f6g8"]


def test_a_game_is_unchanged_by_an_illegal_move_and_by_its_copies():
    game = mc.Game(moves=["e4"])
    position = game.position
    with pytest.raises(mc.Error) as caught:
        game.play("e4")
    assert caught.value.code == "illegal_move"
    game.moves.clear()
    assert game.moves == ["e2e4"] and game.history == [mc.Position()]
    game.play("e5")
    assert position.side_to_move == "black"


def test_perft_has_the_published_counts():
    assert [mc.perft(KIWIPETE, depth) for depth in range(6)] == [1, 48, 2039, 97862, 4085603, 193690690]
    assert mc.perft_divide(mc.Position(), 3, threads=2)["e2e4"] == 600


def test_every_move_can_be_taken_back(games):
    board = games[1].copy()
    while board.move_stack:
        position = mc.Position(board)
        move = board.pop()
        assert (mc.Position(board), move.uci()) in mc.unmoves(position)


def test_chess960_starts_agree():
    for number in range(0, 960, 7):
        board = chess.Board.from_chess960_pos(number)
        assert mc.chess960_start(number) == mc.Position(board) == mc.Position(board.fen(), "chess960")
        assert mc.chess960_number(board) == number


def test_moves_between_squares():
    position = mc.Position(KIWIPETE)
    assert position.legal_moves_between("e1", "h1") == ["e1g1"]
    assert uci(position.legal_moves_between(to_squares=["d7", "f7"])) == ["e5d7", "e5f7"]


def test_a_setup_is_edited_in_place_and_repaired():
    setup = mc.Position().setup()
    setup.remove(["h1", "g1"])
    setup.put(chess.E4, chess.Piece(chess.QUEEN, chess.BLACK))
    setup.en_passant = None
    with pytest.raises(mc.Error, match="castling right K"):
        mc.Position(setup)
    assert [fault.code for fault in setup.repair()] == ["stale_castling_right"]
    assert mc.Position(setup).fen() == "rnbqkbnr/pppppppp/8/8/4q3/8/PPPPPPPP/RNBQKB2 w Qkq - 0 1"


def test_the_validator_gives_reasons():
    assert mc.validate("8/8/8/8/8/8/8/8 w").verdict == "unplayable"
    validation = mc.validate("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w")
    assert not validation and validation.verdict == "unreachable"
    assert validation.faults[0].code == "too_many_pawns" and "a3" in validation.faults[0].squares


def test_epd_agrees():
    line = mc.to_epd(KIWIPETE, {"bm": ["Qxf6", "O-O"], "id": "a; b"})
    board, operations = chess.Board.from_epd(line)
    assert board.fen() == KIWIPETE and uci(operations["bm"]) == ["e1g1", "f3f6"] and operations["id"] == "a; b"
    assert mc.parse_epd(board.epd(dm=2)).operations == (("dm", ("2",)),)
    with pytest.raises(mc.Error, match="opcode"):
        mc.to_epd(KIWIPETE, {"bm e4; id": "x"})


def test_a_pasted_fen_says_what_was_dropped():
    read = mc.parse_fen_leniently("Puzzle 3: 4k3/8/8/8/8/8/8/4K3 w K -")
    assert (read.before, read.dropped[0].code) == ("Puzzle 3", "stale_castling_right")
