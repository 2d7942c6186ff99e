"""Mates, endings, winnability, puzzles and queens, against plain searches on python-chess and published values."""

import csv
import html.parser
import io
import itertools

import chess
import chess.pgn
import matecore as mc
import pytest

MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"
SCHOLAR = '[White "<b>Ann</b>"]\n[Black "Bo"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. d3 *'


def after(board, moves):
    board = chess.Board(board) if isinstance(board, str) else board.copy(stack=False)
    for move in moves:
        board.push_uci(str(move))
    return board


def keys_in(board, length):
    """The moves that force mate within so many."""

    def wins(move):
        board.push(move)
        lost = board.is_checkmate() or (
            length > 1 and not board.is_stalemate() and all(map(loses, list(board.legal_moves)))
        )
        board.pop()
        return lost

    def loses(defence):
        board.push(defence)
        keys = keys_in(board, length - 1)
        board.pop()
        return keys

    return {move.uci() for move in list(board.legal_moves) if wins(move)}


def test_mates_in_one_agree(boards):
    mates = 0
    for board in boards[::3]:
        expected = keys_in(board, 1)
        assert set(mc.mates_in_one(board)) == expected
        mates += bool(expected)
        for check in mc.Position(board).legal_checks():
            replies = {reply.move for reply in mc.explain_check(board, check).replies}
            assert replies == {move.uci() for move in after(board, [check]).legal_moves}
    assert mates > 10


def test_mates_in_two_agree(games):
    lengths = set()
    for game in filter(chess.Board.is_checkmate, games):
        board = game.copy()
        for _ in range(4):
            board.pop()
            solution = mc.solve_mate(board, max_length=2)
            length, keys = next(((n, keys) for n in (1, 2) if (keys := keys_in(board, n))), (None, set()))
            assert (solution.length, set(solution.keys), bool(solution)) == (length, keys, bool(keys))
            assert after(board, solution.line).is_checkmate() if keys else solution.no_mate_within == 2
            lengths.add(length)
    assert lengths == {None, 1, 2}


def test_the_tree_answers_every_defence():
    play = mc.solution_tree(MORPHY).play
    (key,) = play.keys
    assert play.complete and {variation.defence for variation in key.variations} == {
        move.uci() for move in after(MORPHY, [key.move]).legal_moves
    }
    for variation in key.variations:
        assert after(MORPHY, [key.move, variation.defence, variation.answer.move]).is_checkmate()
    assert play.tries
    for attempt in play.tries:
        assert not keys_in(after(MORPHY, [attempt.move, attempt.refutation]), 1)


def test_a_long_mate_has_a_proof():
    fen = "8/8/8/2k5/8/8/PPP5/R3K3 w - - 0 1"
    solution = mc.find_mate(fen, with_proof=True, threads=2)
    assert solution.length > 5 and after(fen, solution.line).is_checkmate()
    assert after(fen, mc.replay_proof(solution.proof)).is_checkmate()
    for faulty in solution.proof[:-1], []:
        with pytest.raises(mc.Error):
            mc.replay_proof(faulty)


def test_a_limit_gives_an_unknown_verdict():
    for limit in {"node_limit": 1000}, {"time_limit": 0}:
        solution = mc.solve_mate(mc.Position(), max_length=30, **limit)
        assert (solution.verdict, solution.length, bool(solution)) == ("unknown", None, False)


def test_helpmates_are_the_published_shortest_games():
    solution = mc.solve_helpmate(mc.Position(), max_length=2)
    assert solution.solutions == len(solution.play.lines) == 8
    assert all(after(chess.STARTING_FEN, line).is_checkmate() for line in solution.play.lines)
    assert mc.solve_problem(mc.Position(), "h#2").keys == solution.keys
    assert mc.solve_helpmate(mc.Position(), "mating_side", max_length=3).solutions == 347


def test_a_selfmate_ends_with_the_attacker_mated():
    fen = "KB3N2/P1P1p1P1/5P1k/4P2p/7P/8/6B1/7b w - - 0 1"  # Wolfgang Pauly, 1912
    solution = mc.solve_selfmate(fen, max_length=2, with_tree=True)
    assert solution.keys == ("c7c8n",) and after(fen, solution.line).outcome().winner == chess.BLACK


def test_the_judges():
    ladder = "7k/8/R7/8/8/8/8/1R4K1 w"
    assert mc.judge_claim(MORPHY, "#2", claimed_keys=["Ra6"]) and mc.judge_move(MORPHY, "#2", "Ra6")
    assert mc.judge_claim(MORPHY, mc.Stipulation(length=3)).verdict == "too_long"
    assert mc.judge_claim(ladder, line="1. Rb7 Kg8 2. Ra8#").fault_text == "Ra7 mates as quickly as 1. Rb7"
    for line in "Ra6 bxa6 Qh9", ["Ra6", "bxa6", "Rb1"]:
        judgement = mc.judge_claim(MORPHY, line=line)
        assert (judgement.verdict, judgement.ply) == ("illegal_move", 2)
    assert mc.judge_move(MORPHY, "#2", "Qh5").verdict == "illegal_move"


def test_endings_have_the_published_longest_mates():
    endings = mc.Endings()
    for fen, length in ("7K/8/8/8/8/8/2k5/1R6 w", 16), ("8/8/8/8/2r5/8/2k5/K6Q w", 35):
        solution = endings.solve(fen)
        assert solution.value == endings.value(fen) == ("win", length) and str(solution.value) == f"#{length}"
        assert len(solution.line) == 2 * length - 1 and after(fen, solution.line).is_checkmate()
        assert len(solution.moves) == chess.Board(fen).legal_moves.count()
        assert mc.solve_mate(fen, max_length=40, endings=endings).keys == solution.keys
    assert mc.Endings(max_bytes=1).solve(fen).bytes_needed > 0


def test_a_side_that_mates_can_mate(games):
    for game in filter(chess.Board.is_checkmate, games):
        board = game.copy()
        for _ in range(min(9, len(board.move_stack))):
            board.pop()
        answer = mc.winnability(board, not game.turn, time_limit=None)
        assert answer and after(board, answer.line).outcome().winner != game.turn
        assert not mc.is_proved_unwinnable(board, not game.turn)
        assert mc.adjudicate_flag_fall(board, game.turn, time_limit=None) == "loss"


def test_the_audit():
    audit = mc.audit_game(mc.parse_pgn("1. f3 e5 2. g4 Qh4# 1-0"))
    assert audit.verdict == "contradicted" and audit.ruling[:3] == ("checkmate", "0-1", 4)


def test_a_scan_finds_the_missed_mates(pgn_file, pgn_games):
    missed = 0
    for ours, theirs in itertools.islice(zip(mc.read_games(pgn_file), pgn_games, strict=True), 12):
        board, expected = theirs.board(), []
        for ply, move in enumerate(theirs.mainline_moves()):
            if (keys := keys_in(board, 1)) and move.uci() not in keys:
                expected.append((ply, keys, move.uci()))
            board.push(move)
        found = mc.scan_game(ours, only_missed=True, max_length=1)
        assert [(mate.ply, set(mate.solution.keys), mate.origin.played) for mate in found] == expected
        missed += len(expected)
    assert missed > 0


class Page(html.parser.HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.text = ""
        self.feed(text)

    def handle_data(self, data):
        self.text += data


def test_a_missed_mate_becomes_a_sheet_a_study_and_a_row():
    (mate,) = mc.scan_game(mc.parse_pgn(SCHOLAR), max_length=1)
    assert (mate.missed, mate.allowed, mate.blunder.move) == (True, True, "g8f6") and "g7g6" in mate.blunder.defences
    puzzle = mc.make_puzzle(mate.position, origin=mate.origin)
    named, anonymous = mc.PuzzleSheet(), mc.PuzzleSheet()
    named.add(puzzle)
    anonymous.add(mc.anonymized(puzzle))
    assert all(part in Page(named.to_html("<i>Mine")).text for part in ("<i>Mine", "<b>Ann</b>", "Qxf7#"))
    assert "Ann" not in anonymous.to_html()

    assert chess.pgn.read_game(io.StringIO(mc.to_pgn(mc.study_chapter(puzzle)))).end().board().is_checkmate()
    (row,) = csv.DictReader(io.StringIO(mc.LICHESS_CSV_HEADER + mc.lichess_csv_row(puzzle)))
    assert after(row["FEN"], row["Moves"].split()).is_checkmate()


def test_no_puzzle_is_lost_in_silence():
    with pytest.raises(mc.Error, match="none within 2"):
        mc.make_puzzle(mc.Position(), "#2")
    puzzle, sheet = mc.make_puzzle("6rk/6pp/7N/8/8/8/8/6K1 w"), mc.PuzzleSheet()
    assert puzzle.patterns() == ["smothered"] and mc.theme_name("smothered") == "smotheredMate"
    for _ in range(500):
        sheet.add(puzzle)
    with pytest.raises(mc.Error, match="at most 500"):
        sheet.add(puzzle)


def test_queens_agree_with_brute_force():
    solutions = 0
    for columns in itertools.product(range(1, 6), repeat=5):
        queens = list(enumerate(columns, 1))
        attacks = [b == d or abs(a - c) == abs(b - d) for (a, b), (c, d) in itertools.combinations(queens, 2)]
        assert (mc.first_fault(queens, "classic") is None) == (not any(attacks))
        assert (mc.first_fault(queens, "mutual") is None) == all(attacks)
        solutions += mc.verdict_text(queens, "classic") == "Valid\n"
    assert solutions == mc.count_queens(5) == 10
    assert (mc.count_queens(8, unique=True), bool(mc.complete_queens(3))) == (12, False)
    eight = mc.complete_queens(8, [(1, 1)]).queens
    assert mc.is_eight_queens_solution(chess.square(column - 1, row - 1) for row, column in eight)
    assert not mc.is_queens_solution_fen("Q7/1Q6/2Q5/3Q4/4Q3/5Q2/6Q1/7Q")
