import copy
import doctest
import json
import pickle
import re
from pathlib import Path
from xml.dom import minidom

import lifekit
import pytest
from lifekit import Pattern

ROOT = Path(__file__).parents[3]
FLIP = "@RULE Flip\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n1,0,0,0,0,0,0,0,0,2\n"


def test_numbers_of_any_size():
    later = Pattern("gosper-gun").advance(3 * 10**30)
    assert (later.population, later.generation) == (36 + 5 * 10**29, 3 * 10**30)
    assert Pattern("block").move(-(2**63), 2**63).bounds == (-(2**63), 2**63, 2, 2)


def test_a_pattern_is_a_value(tmp_path):
    (tmp_path / "Flip.rule").write_text(FLIP)
    glider = Pattern("bo$2bo$3o!")
    assert glider.advance(4) == glider.move(1, 1) != glider
    assert glider != "glider"
    for pattern in (
        glider.advance(10**40),
        Pattern([[0, 1], [0, 0]]),
        Pattern("o!", tmp_path / "Flip.rule"),
        glider - glider,
    ):
        for twin in (pickle.loads(pickle.dumps(pattern)), copy.deepcopy(pattern)):
            assert len({pattern, twin}) == 1
            assert (twin.generation, twin.advance(1)) == (pattern.generation, pattern.advance(1))


def test_algebra_and_slices_agree_with_sets():
    a, b = lifekit.soup("a").move(-8, -8), lifekit.soup("b")
    x, y = set(a.cells()), set(b.cells())
    assert [set(p.cells()) for p in (a | b, a & b, a ^ b, a - b)] == [x | y, x & y, x ^ y, x - y]
    assert set(a[-3:2, :0].cells()) == {(i, j) for i, j in x if -3 <= i < 2 and j < 0}
    assert set(a[1, :].cells()) == {(i, j) for i, j in x if i == 1}
    assert not a[50:, :]
    assert all(a[i, j] == ((i, j) in x) for i in range(-9, 9) for j in range(-9, 9))
    assert Pattern.from_cells(x) == a


def test_rules_grids_and_turns():
    board = Pattern([[1, 1, 1, 0]], "HighLife")
    assert board.rule == "B36/S23:P4,1"
    assert board.with_grid("torus").rule == "B36/S23:T4,1"
    assert Pattern(board.with_grid("infinite"), "B2/S").rule == "B2/S"
    assert Pattern("glider").with_grid("T8,8").advance(32) == Pattern("glider").with_grid("T8,8")
    assert board.turn("clockwise").to_numpy().tolist() == [[1], [1], [1], [0]]


def test_find_replace_and_identify():
    ash = Pattern("r-pentomino").advance(1200)
    assert len(ash.find("glider")) == 6
    assert all(ash[cell] for match in ash.find("block") for cell in match.cells)
    assert ash.replace("glider", None).population == 116 - 30
    assert Pattern("r-pentomino").identify()["lifespan"] == 1103
    assert Pattern("glider").identify()["apgcode"] == "xq4_153"


def test_a_universe_and_a_series_agree_with_advance():
    acorn = Pattern("acorn")
    universe = lifekit.Universe(acorn, engine="tiles", threads=1)
    seen = []
    for _ in range(6):
        seen.append(universe.population)
        universe.advance(7)
    assert seen == acorn.populations(5, 7) == [acorn.advance(7 * i).population for i in range(6)]
    universe[1000, 0] = 1
    assert universe.snapshot() == acorn.advance(42) | Pattern.from_cells([(1000, 0)])
    assert (universe.generation, universe.bounds) == (42, universe.snapshot().bounds)


def test_files_follow_the_working_folder(tmp_path, monkeypatch):
    glider = Pattern("glider").advance(4)
    monkeypatch.chdir(tmp_path)
    glider.save("滑翔机.mc.gz")
    assert lifekit.read(tmp_path / "滑翔机.mc.gz") == glider
    assert Pattern(glider.to_text("mc")) == glider
    with pytest.raises(FileNotFoundError):
        lifekit.read("absent.rle")
    Path("bad.rle").write_text("x = 1, y = 1\no?!")
    with pytest.raises(ValueError, match="bad.rle: line 2, column 2"):
        lifekit.read("bad.rle")
    with pytest.warns(lifekit.LifekitWarning) as notes:
        Pattern("Look at this!\nIt flies.\nx = 3, y = 3\nbo$2bo$3o!")
    assert notes[0].filename == __file__


def test_census_searches_and_checker():
    assert sum(entry["count"] for entry in lifekit.census("a", 20)["objects"]) > 100
    ship = lifekit.search_periodic(4, 4, 4, move=(1, 1)).patterns[0]
    assert ship.advance(4) == ship.move(1, 1)
    assert lifekit.search_periodic(2, 2, 2) == ("none", [], True)
    assert lifekit.search_predecessor("glider").patterns[0].advance(1) == Pattern("glider")
    assert lifekit.check(code="def gameOfLife(board): pass")["cause"] == "unchanged"
    assert lifekit.check(ROOT / "examples/Solution.java")["passed"] is True


def test_building_with_gliders():
    (recipe,) = lifekit.search_collision(1, target="block").patterns
    assert sorted(part.name for part in recipe.split()) == ["block", "glider"]
    assert recipe.rewind(10**20).advance(10**20) == recipe
    assert recipe.identify()["synthesis"] == {"gliders": 1, "fromInfinity": True}


def test_ships_and_rules_with_a_state(tmp_path):
    ask = {"width": 12, "symmetry": "D2_+", "state": tmp_path / "state"}
    assert lifekit.search_ship(1, 3, time_limit=0, **ask).outcome == "undecided"
    (ship,) = lifekit.search_ship(1, 3, **ask).patterns
    assert ship.advance(3) == ship.move(0, -1)
    with pytest.raises(ValueError, match="another question"):
        lifekit.search_ship(1, 4, **ask)
    assert lifekit.search_ship(1, 3, width=6).ruled_out == [("C1", 6)]
    assert lifekit.search_rules("glider", totalistic=True, moving=True).rules == [("B3/S23", "B3678/S0235678", 4, 1, 1)]


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: Pattern("glidr"),
        lambda: Pattern("o!", "B9/S"),
        lambda: Pattern("block").advance(-1),
        lambda: Pattern("block").advance(1.5),
        lambda: Pattern("block").turn("left"),
        lambda: Pattern("block").with_grid("Q1"),
        lambda: Pattern("block").with_grid(3),
        lambda: Pattern("block").populations("many"),
        lambda: Pattern("glider") | Pattern("o!", "B2/S") | 3,
        lambda: Pattern.from_cells([(2**70, 0)]),
        lambda: Pattern.from_cells([(0, 0, 2**40)]),
        lambda: lifekit.Universe(Pattern("block"), threads=0),
        lambda: lifekit.Universe(Pattern("block"), memory="4g"),
        lambda: lifekit.census(1, 10),
        lambda: lifekit.census(None, 10),
        lambda: lifekit.soup("a", "Z9"),
        lambda: lifekit.search_periodic(4.0, 4, 4),
    ],
)
def test_no_error_speaks_of_java(mistake):
    with pytest.raises((ValueError, TypeError)) as caught:
        mistake()
    assert not re.search(r"(?i)java|org\.|jpype|overload", f"{caught.type} {caught.value}")
    assert caught.value.__context__ is None


def test_results_are_pythons_own():
    gun = Pattern("gosper-gun")
    json.dumps([gun.bounds, gun.name, gun.rule, gun.find("block"), list(gun.cells().items()), lifekit.built_in()])
    assert {type(n) for n in (*gun.bounds, gun[0, 4], gun.population, *next(iter(gun.cells())))} == {int}
    minidom.parseString(Pattern("#N <b>\no!")._repr_svg_())


def test_the_manuals_examples_are_true(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "docs/python.md").read_text(encoding="utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", "python.md", 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert failed == 0 < tried
