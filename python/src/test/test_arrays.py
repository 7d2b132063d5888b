import lifekit
import numpy
import pytest
from lifekit import Pattern


def stepped(board):
    """The four rules, in plain NumPy."""
    height, width = board.shape
    padded = numpy.pad(board.astype(int), 1)
    around = sum(padded[y : y + height, x : x + width] for y in range(3) for x in range(3)) - padded[1:-1, 1:-1]
    return (around == 3) | (around == 2) & (board == 1)


@pytest.mark.parametrize("width", [1, 7, 8, 9, 63, 64, 65, 129, 1000])
@pytest.mark.parametrize("height", [1, 64, 65])
def test_every_word_and_leaf_boundary(width, height):
    board = numpy.random.default_rng(width * height).integers(0, 2, (height, width))
    assert numpy.array_equal(Pattern(board).to_numpy(), board)
    assert numpy.array_equal(Pattern(board).advance(1), stepped(board))
    assert Pattern(board) == Pattern(str(board.tolist()))


@pytest.mark.parametrize(
    "dtype", ["bool", "int8", "uint8", ">u2", "int64", "float16", "float64", "complex64", "object"]
)
@pytest.mark.parametrize("view", [numpy.transpose, lambda a: a[::-1, ::-3], lambda a: a[5:40:2, 3:]])
def test_in_place_in_any_dtype_and_stride(dtype, view):
    board = view(numpy.random.default_rng(1).integers(0, 2, (50, 90)).astype(dtype))
    expected = stepped(board == 1)
    lifekit.game_of_life(board)
    assert board.dtype == dtype
    assert numpy.array_equal(board, expected)


def test_lists_change_in_place_and_hold_plain_integers():
    board = [[0, 1, 0], [0, 0, 1], [1, 1, 1], [0, 0, 0]]
    rows = list(board)
    assert lifekit.game_of_life(board) is None
    assert rows == [[0, 0, 0], [1, 0, 1], [0, 1, 1], [0, 1, 0]]
    assert type(rows[0][0]) is int


@pytest.mark.parametrize(("rule", "states"), [("345/2/4", 4), ("JvN29", 29), ("/2/256", 256)])
def test_all_states_cross(rule, states):
    board = numpy.random.default_rng(states).integers(0, states, (70, 130))
    pattern = Pattern(board, rule)
    assert numpy.array_equal(pattern.to_numpy(), board)
    assert pattern.cells() == {(x - 65, y - 35): state for (y, x), state in numpy.ndenumerate(board) if state}


@pytest.mark.parametrize(
    ("board", "words"),
    [
        ([[0, 1], [1]], r"board\[1\] has 1 cells"),
        ([[0, 2]], r"board\[0\]\[1\] is 2"),
        ([[0], [None]], r"board\[1\]\[0\] is None"),
        ([["0", "1"]], "is '0'"),
        (numpy.array([[0, 256]]), "is 256"),
        (numpy.array([[0, -1]]), "is -1"),
        (numpy.array([[0.5, numpy.nan]]), "is 0.5"),
        (numpy.zeros((2, 2, 3)), "shape"),
        ([], "shape"),
        ([[1, 1]] * 2, "one list for several rows"),
    ],
)
def test_a_bad_board_is_named_and_left_alone(board, words):
    before = repr(board)
    with pytest.raises(ValueError, match=words):
        lifekit.game_of_life(board)
    assert repr(board) == before


def test_the_plane_gives_its_bounding_box():
    glider = Pattern("glider").move(10**30, -(10**30))
    assert glider.to_numpy().tolist() == [[0, 1, 0], [0, 0, 1], [1, 1, 1]]
    assert (glider - glider).to_numpy().shape == (0, 0)
    with pytest.raises(lifekit.LimitError):
        (glider | Pattern("block")).to_numpy()
