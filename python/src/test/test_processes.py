"""Each test has a Python of its own, with no Java to be found."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

import nbclient
import nbformat
import pytest

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither fork nor alarms")


@pytest.fixture
def run(tmp_path):
    def run(code):
        (tmp_path / "main.py").write_text(textwrap.dedent(code), encoding="utf-8")
        variables = {name: value for name, value in os.environ.items() if "JAVA" not in name} | {"PATH": str(tmp_path)}
        done = subprocess.run(
            [sys.executable, "-W", "ignore::DeprecationWarning", "main.py"],
            cwd=tmp_path,
            env=variables,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.split()

    return run


def test_java_starts_on_first_use_with_vectors_and_its_class_archive(run):
    code = """
        import os, sys, lifekit
        print("jpype" in sys.modules)
        os.environ["LIFE_JAVA_OPTS"] = "-Xshare:on"
        print(lifekit.Pattern("block").population, lifekit._jvm.java("Life").usesVectors())
        """
    assert run(code) == ["False", "4", "True"]


@on_posix
def test_ctrl_c_stops_every_long_call_and_leaves_it_usable(run):
    code = """
        import signal, lifekit, numpy
        soup = lifekit.Pattern(numpy.random.default_rng(1).random((200, 200)) < 0.5, "B34/S34")
        universe = lifekit.Universe(soup.with_grid("infinite"))
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        for endless in (
            lambda: soup.with_grid("infinite").advance(10**30),
            lambda: universe.advance(10**30),
            lambda: soup.populations(10**9),
            lambda: lifekit.census("a", 10**12),
            lambda: lifekit.search_periodic(30, 30, 19),
            lambda: lifekit.check(code="void gameOfLife(int[][] board) { while (true) {} }"),
        ):
            signal.setitimer(signal.ITIMER_REAL, 0.5)
            try:
                endless()
            except KeyboardInterrupt:
                print("stopped")
        universe.advance(1)
        print(universe.snapshot() == soup.with_grid("infinite").advance(universe.generation))
        """
    assert run(code) == ["stopped"] * 6 + ["True"]


def test_other_threads_run_during_a_long_call_which_does_not_hold_up_the_exit(run):
    code = """
        import threading, lifekit
        block = lifekit.Pattern("block")
        threading.Thread(target=lifekit.census, args=("a", 10**12), daemon=True).start()
        print(sum(block.advance(n).population for n in range(500)))
        """
    assert run(code) == ["2000"]


@pytest.mark.parametrize(("method", "answer"), [("spawn", "7"), pytest.param("fork", "True", marks=on_posix)])
def test_a_pool_answers(run, method, answer):
    code = f"""
        import multiprocessing, lifekit

        def later(pattern):
            return pattern.advance(2)

        if __name__ == "__main__":
            start = lifekit.Pattern("r-pentomino")
            with multiprocessing.get_context("{method}").Pool(1) as pool:
                try:
                    print(pool.map(later, [start])[0].population)
                except RuntimeError as error:
                    print("spawn" in str(error))
        """
    assert run(code) == [answer]


@on_posix
def test_a_fork_that_ends_by_itself_does_not_hang(run):
    assert run("import os, lifekit; lifekit.Pattern('block'); print(os.wait()[1] if os.fork() else '')") == ["0"]


def test_life_is_on_the_path():
    life = Path(sys.executable).with_name("life")
    assert subprocess.check_output([life, "run", "[[1,1],[1,0]]"], text=True) == "[[1,1],[1,1]]\n"


def test_the_example_notebook_runs(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent) + os.pathsep + os.environ["PATH"])
    notebook = nbformat.read(Path(__file__).parents[3] / "examples/notebooks/tour.ipynb", as_version=4)
    nbclient.NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    shown = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("<svg" in data.get("image/svg+xml", "") for data in shown)
    assert any("&lt;life-viewer" in data.get("text/html", "") for data in shown)
