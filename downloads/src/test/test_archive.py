"""The archive in LIFEKIT_ARCHIVE, in a read-only folder with an awkward name, and with no other Java to be found.

An archive for Windows is run under Wine on any other system.
"""

import json
import os
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

ARCHIVE = Path(os.environ["LIFEKIT_ARCHIVE"])
FOR_WINDOWS = ARCHIVE.suffix == ".zip"
WINE = [shutil.which("wine")] if FOR_WINDOWS and sys.platform != "win32" else []


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("Users") / "张三" / "My Files"
    shutil.unpack_archive(ARCHIVE, folder, **({} if FOR_WINDOWS else {"filter": "tar"}))
    paths = list(folder.rglob("*"))
    for path in paths:
        path.chmod(path.stat().st_mode & ~0o222)
    yield next(folder.iterdir())
    assert sorted(folder.rglob("*")) == sorted(paths)
    for path in paths:
        path.chmod(path.stat().st_mode | 0o200)


@pytest.fixture
def start(home, tmp_path):
    def start(*arguments, typed="", options=""):
        variables = os.environ | {
            "JAVA_HOME": "absent",
            "LIFE_JAVA_OPTS": options,
            "LC_ALL": "C.UTF-8",
            "WINEDEBUG": "-all",
        }
        command = [*WINE, home / "bin" / ("life.exe" if FOR_WINDOWS else "life"), *arguments]
        pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
        # Wine cannot look ahead in a pipe that comes from outside it.
        (tmp_path / "typed").write_text(typed, encoding="utf-8")
        with (tmp_path / "typed").open() as keys:
            return subprocess.Popen(command, cwd=tmp_path, env=variables, encoding="utf-8", stdin=keys, **pipes)

    return start


@pytest.fixture
def life(start):
    def life(*arguments, typed="", options=""):
        process = start(*arguments, typed=typed, options=options)
        out, errors = process.communicate(timeout=300)
        assert (process.returncode, errors) == (0, "")
        return out

    return life


def test_it_is_under_100_megabytes():
    assert ARCHIVE.stat().st_size < 100e6


def test_the_first_example_starts_from_the_class_archive(life):
    out = life("run", "[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]", options="-Xlog:class+load")
    assert "[[0,0,0],[1,0,1],[0,1,1],[0,1,0]]" in out
    assert "org.lifekit.Pattern source: shared objects file" in out


def test_long_runs_use_vectors(life):
    assert "GeneratedVectorWindow" in life("run", "acorn", "-n", "2e6", "--engine", "tiles", options="-Xlog:class+load")


def test_chinese_in_arguments_paths_files_and_a_pipe(life, tmp_path):
    life("run", "滑翔机", "-n", "4", "-o", "我的 图案.rle")
    assert "飞船" in life("identify", "我的 图案.rle", "--lang", "zh")
    (tmp_path / "gbk.rle").write_text("#N 这是我在生命游戏里发现的图案\no!", encoding="gbk")
    assert "这是我在" in life("convert", "gbk.rle")


def test_check_compiles_java_and_has_no_colours_in_a_pipe(life, home):
    out = life("check", home / "examples/Solution.java")
    assert out.startswith("Passed") and "in place" in out


def test_scripts_and_the_shell(life):
    statement = 'System.out.println(Life.advance(Patterns.named("acorn").get(), 5206).population());\n'
    assert life("script", "-", typed=statement) == "633\n"
    assert "633" in life("shell", typed=statement + "/exit\n")


def test_pictures_and_searches(life, tmp_path):
    life("render", "pulsar", "-o", "pulsar.gif")
    assert (tmp_path / "pulsar.gif").read_bytes().startswith(b"GIF8")
    life("series", "acorn", "-n", "50", "-o", "acorn.svg")
    assert "<svg" in (tmp_path / "acorn.svg").read_text(encoding="utf-8")
    found = life("search", "periodic", "--size", "4x4", "--period", "4", "--move", "1,1", "--json")
    assert json.loads(found)["outcome"] == "found"


def test_the_studio_is_served(start):
    with start("serve", "--port", "0", "--no-browser") as server:
        try:
            address = server.stdout.readline().strip()
            fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            for name in ("", "internal/main.js", "internal/uplot/uPlot.esm.js", "internal/bundles/editor.js"):
                assert fetch(address + name).read()
        finally:
            server.terminate()
