"""No call crashes, blocks other threads, outlasts Ctrl-C or leaks. Each script has an interpreter of its own."""

import pytest

# Each would run for years, or at least for minutes.
LONG_CALLS = [
    "mc.perft(start, 20)",
    "mc.solve_mate(start, max_length=50, threads=2)",
    "mc.find_mate(start)",
    "mc.solve_selfmate(start, max_length=50)",
    "mc.solve_problem('4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/B1B1K3 b', 'h#99', hash_bytes=0)",
    "mc.judge_claim(start, '#50')",
    "mc.judge_move(start, '#50', 'e4')",
    "mc.make_puzzle(start, '#50')",
    "mc.scan_game(mc.parse_pgn('1. e4 e5 *'), max_length=50)",
    "mc.Endings().value('8/8/4k3/4p3/8/3PP3/4K3/8 w')",
    "mc.count_queens(20)",
    "sum(map(bool, mc.read_games(Endless())))",
    "list(mc.read_arrays(Endless(), where=operator.not_))",
    "sum(map(len, mc.read_arrays(Endless(), threads=2)))",
    "sum(map(len, mc.read_records(Endless())))",
]

PRELUDE = """
        import _thread, operator, signal, threading, time, matecore as mc

        # A shell starts its background jobs with Ctrl-C ignored.
        signal.signal(signal.SIGINT, signal.default_int_handler)

        class Endless:
            def read(self, size):
                return b'[Event "?"]\\n\\n1. e4 e5 *\\n\\n' * 100

        start = mc.Position()
"""


@pytest.mark.parametrize("call", LONG_CALLS)
def test_a_long_call_lets_threads_run_and_stops_at_ctrl_c(python, call):
    # The timer is a Python thread, so it fires only if the GIL is free.
    done = python(
        f"""{PRELUDE}
        threading.Timer(0.3, _thread.interrupt_main).start()
        try:
            {call}
        except KeyboardInterrupt:
            print("stopped", mc.solve_mate("kbK5/pp6/1P6/8/8/8/8/R7 w"))
    """,
        "-X",
        "dev",
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "stopped #2 Ra6\n", "")


@pytest.mark.parametrize("call", ["mc.perft(start, 20)", "mc.solve_mate(start, max_length=2)", *LONG_CALLS[-4:-2]])
def test_python_may_exit_during_a_call(python, call):
    done = python(f"""{PRELUDE}
        def work():
            while True:
                {call}

        class Slow:
            def __del__(self, sleep=time.sleep):
                sleep(0.2)

        threading.Thread(target=work, daemon=True).start()
        time.sleep(0.3)
        slow = Slow()
    """)
    assert (done.returncode, done.stderr) == (0, "")


KEEPS_EVERYTHING = """
        import ctypes, io, matecore as mc

        games = mc.read_games(io.StringIO("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. d3 *\\n1. d4 *\\n"))
        game = next(games)
        game.tags["Itself"] = game
        arrays = mc.read_arrays(io.StringIO("1. e4 *\\n" * 9), batch_games=1)
        kept = [next(arrays), game.plies(), mc.solution_tree("kbK5/pp6/1P6/8/8/8/8/R7 w"), mc.Game(), mc.Endings()]
        kept.append(kept)
"""


def test_nothing_leaks_at_exit(python):
    done = python(KEEPS_EVERYTHING, "-X", "dev")
    assert (done.returncode, done.stderr) == (0, "")
    done = python(KEEPS_EVERYTHING + "        ctypes.pythonapi.Py_IncRef(ctypes.py_object(mc.Game()))", "-X", "dev")
    assert "leaked" in done.stderr


def test_no_argument_crashes_any_call(python, root):
    done = python((root / "tests/python/storm.py").read_text(), "-X", "dev")
    assert (done.returncode, done.stderr) == (0, "")


def test_threads_share_games_and_endings(python):
    done = python("""
        import matecore as mc
        from concurrent.futures import ThreadPoolExecutor

        endings, game = mc.Endings(), mc.parse_pgn("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. d3 *")

        def work(_):
            value = endings.value("8/8/8/8/2r5/8/2k5/K6Q w")
            return value.length, len(mc.scan_game(game, max_length=1)), len(game.clocks)

        with ThreadPoolExecutor(8) as pool:
            print(set(pool.map(work, range(200))))
    """)
    assert (done.stdout, done.stderr) == ("{(35, 1, 7)}\n", "")
