"""The installed package, its stubs, and the examples in the docs."""

import doctest
import importlib.metadata
import pydoc
import re
import shutil
import subprocess
import sys
from pathlib import Path

import matecore as mc
import pytest

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = {
    page.name: blocks
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    if (blocks := re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL))
}


def module(*arguments, folder):
    return subprocess.run([sys.executable, "-m", *arguments], cwd=folder, capture_output=True, text=True, check=False)


def test_the_package_has_the_version_of_the_library_and_needs_nothing():
    assert mc.__version__ == importlib.metadata.version("matecore")
    assert importlib.metadata.requires("matecore") == ['numpy; extra == "arrays"']


def test_every_public_name_is_exported():
    ours = {name for name, value in vars(mc).items() if getattr(value, "__module__", "").startswith("matecore")}
    assert {name for name in ours if not name.startswith("_")} <= set(mc.__all__) <= set(vars(mc))
    assert "solve_mate(position" in pydoc.plain(pydoc.render_doc(mc))


def test_neither_numpy_nor_python_chess_is_imported(python):
    done = python("""
        import io, sys, matecore as mc
        mc.solve_mate(next(mc.read_games(io.StringIO("1. e4 *"))).final_position(), max_length=1)
        print({"chess", "numpy"} & set(sys.modules))
    """)
    assert (done.stdout, done.stderr) == ("set()\n", "")


def test_the_stubs_match_the_module(tmp_path):
    done = module("mypy.stubtest", "matecore", folder=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_stubs_take_python_chess_and_refuse_mistakes(tmp_path):
    (tmp_path / "user.py").write_text("""\
import chess, gzip, matecore as mc
length: int | None = mc.solve_mate(chess.Board(), max_length=3).length
position: mc.Position = mc.Position("...").after(chess.Move.null())
squares: list[mc.Square] = list(position.board.attackers(chess.E4, chess.WHITE))
names: list[str] = [game.tags["White"] for game in mc.read_games(gzip.open("games.gz"))]
position.after(3)
mc.solve_mate(position, depth=3)
""")
    done = module("mypy", "--strict", "user.py", folder=tmp_path)
    assert re.findall(r"user.py:(\d+): error", done.stdout) == ["6", "7"], done.stdout


def test_the_docs_have_examples():
    assert {"README.md", "python.md"} <= EXAMPLES.keys()


@pytest.mark.parametrize("page", EXAMPLES)
def test_the_examples_of_a_page_run_in_order(page, python, tmp_path):
    shutil.copytree(ROOT / "docs/examples", tmp_path, dirs_exist_ok=True)
    done = python("\n".join(EXAMPLES[page]), "-X", "dev")
    assert (done.returncode, done.stderr) == (0, "")


def test_the_example_in_the_docstring_runs():
    assert doctest.testmod(mc) == (0, 2)
