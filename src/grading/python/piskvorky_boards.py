"""The forms in which programs keep a board, and in which they name a move."""

import numbers
import re
import sys

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401


def letter(code):
    # type: (int) -> str
    """In this Python's `str`."""
    text = ("\\u%04x" % code).encode("ascii").decode("unicode_escape")  # type: Any
    return text if isinstance(text, str) else text.encode("utf-8")


# The likeliest come first.
FREE = {"treblecross": ["_", ".", "-", " "], "row": ["-", "_", ".", " "]}
FREE_ON_A_GRID = [" ", "", "_", "-", ".", "*", "#", "+", "e", "E"]
CROSSES = ["X", "x", letter(0x425), letter(0x445)]
NOUGHTS = ["O", "o", "0", letter(0x41E), letter(0x43E)]
NUMBERS = [(1, 2), (1, -1), (-1, 1), (1, 0)]
# The lab counts a free cell as 1, the opponent's as 10 and its own as 100.
LAB = (1, (10, 100))


def is_whole(value):
    # type: (Any) -> bool
    return isinstance(value, numbers.Integral) and not isinstance(value, bool)


def is_text(value):
    # type: (Any) -> bool
    return hasattr(value, "isdigit")


def is_sequence(value):
    # type: (Any) -> bool
    return isinstance(value, (list, tuple)) or type(value).__name__ == "ndarray"


def is_plain(value):
    # type: (Any) -> bool
    return value is None or is_text(value) or isinstance(value, numbers.Real)


def flat(value):
    # type: (Any) -> list[Any]
    """The plain values within nested lists."""
    if isinstance(value, dict):
        value = list(value.values())
    return [part for item in value for part in flat(item)] if is_sequence(value) else [value]


class Shape(object):
    """A board's container. `free` has what each cell holds while it is free, or one value for all."""

    def __init__(self, kind, free, keys=()):
        # type: (str, list[Any], Any) -> None
        self.kind = kind
        self.free = free
        self.keys = keys

    def build(self, cells, width):
        # type: (list[Any], int) -> Any
        """`cells` has None for a free one."""
        free = self.free * len(cells)
        cells = [free[index] if cell is None else cell for index, cell in enumerate(cells)]
        rows = [cells[start : start + width] for start in range(0, len(cells), width)]
        if self.kind == "dict":
            return dict(zip(self.keys, cells))
        if self.kind == "padded":
            return list(self.keys or free[:1]) + cells
        if self.kind == "string":
            return "".join(cells)
        if self.kind.startswith("array"):
            return sys.modules["numpy"].array(rows if self.kind == "array of rows" else cells)
        return rows if self.kind == "rows" else cells

    def cells(self, board):
        # type: (Any) -> list[Any]
        if self.kind == "dict" and isinstance(board, dict):
            return [board.get(key) for key in self.keys]
        cells = list(board) if is_text(board) else flat(board)
        return cells[1:] if self.kind == "padded" else cells


def shape_of(value, size):
    # type: (Any, int) -> Shape | None
    """If the value is an empty board."""
    if not is_sequence(value) and not isinstance(value, dict) or len(value) > size + 1:
        return None
    cells = flat(value)
    if len(cells) not in (size, size + 1) or not all(map(is_plain, cells)):
        return None
    free = cells[-size:]
    if len(set(free)) not in (1, size):
        return None
    if isinstance(value, dict):
        keys = list(value)
        is_numbered = all(str(key).isdigit() for key in keys) or sys.version_info[0] == 2
        keys = sorted(keys)[-size:] if is_numbered else keys
        return Shape("dict", [value[key] for key in keys], keys)
    if len(cells) > size:
        return Shape("padded", free, cells[:1])
    is_flat = len(value) == size
    if type(value).__name__ == "ndarray":
        return Shape("array" if is_flat else "array of rows", free)
    return Shape("list" if is_flat else "rows", free)


def usual_shapes(family, strings):
    # type: (str, set[str]) -> list[Shape]
    """With the free cells that the source mentions or, failing those, the usual one."""
    frees = FREE.get(family, FREE_ON_A_GRID)  # type: list[Any]
    if family in FREE:
        letters = set("".join(text for text in strings if re.match(r"[-_. *xXoO0]+$", text)))
        frees = [free for free in frees if free in letters] or frees[:1]
        kinds = ["string", "list"] if family == "row" else ["list", "string"]
        numbers = [Shape("list", [0]), Shape("list", [False])]
        return [Shape(kind, [free]) for kind in kinds for free in frees] + numbers
    frees = [free for free in frees if free in strings] or frees[:1]
    kinds = ["rows", "list", "padded"]
    if "numpy" in sys.modules:
        kinds += ["array of rows", "array"]
    shapes = [Shape(kind, [free]) for free in frees + [0, None, LAB[0]] for kind in kinds]
    shapes += [Shape("string", [free]) for free in frees if free]
    if family == "tictactoe":
        for labels in list(range(1, 10)), list("123456789"), list(range(9)):
            shapes += [Shape("list", labels), Shape("rows", labels)]
        shapes += [Shape("dict", [free], range(1, 10)) for free in frees]
    return shapes


def mark_pairs(family, strings, values, shape):
    # type: (str, set[str], list[int], Shape) -> list[tuple[Any, Any]]
    """The crosses and noughts that could stand on a board of this shape, by the source's own values."""
    free = shape.free[0]
    is_labelled = len(set(shape.free)) > 1
    letters = strings | set("".join(text for text in strings if re.match(r"[-_. *xXoO]+$", text)))
    if family == "treblecross":
        marks = [mark for mark in ["X", "*", "x", "O", "o", "#"] if mark in letters] or ["X"]
        return [(mark, mark) for mark in marks] if is_text(free) else [(1, 1)]
    crosses = [mark for mark in CROSSES if mark in letters]
    noughts = [mark for mark in NOUGHTS if mark in letters]
    usual = ("x", "o") if family == "row" else ("X", "O")
    pairs = [(cross, nought) for cross in crosses for nought in noughts]  # type: list[Any]
    pairs.sort(key=lambda pair: pair != usual)
    if not pairs:
        is_lower = "x" in crosses or "o" in noughts
        is_upper = "X" in crosses or "O" in noughts
        pairs = [("x", "o") if is_lower else ("X", "O") if is_upper else usual]
    # Some name the sides by other letters, such as H for human and C for computer.
    others = sorted(text for text in strings if re.match(r"[A-NP-WZ]$", text))
    if len(others) <= 3:
        pairs += [(one, other) for one in others for other in others if one != other]
    if is_text(free) or is_labelled:
        return pairs
    named = [(one, other) for one in values for other in values if one != other]
    usual_numbers = [LAB[1]] if free == LAB[0] else NUMBERS
    numeric = [pair for pair in named if pair not in usual_numbers] + usual_numbers
    numeric = [pair for pair in numeric if free not in pair]
    return numeric if shape.kind.startswith("array") or free == LAB[0] else pairs + numeric


def named_cells(answer, shape, width, height):
    # type: (Any, Shape, int, int) -> dict[str, int]
    """The cell that an answer names, for each way to read it. The likeliest ways sort first."""
    if hasattr(answer, "__dict__") and not is_plain(answer):
        answer = vars(answer)
    parts = flat(answer)  # type: list[Any]
    parts = [int(part) if is_text(part) and part.isdigit() else part for part in parts]
    cells = {}
    for place, part in enumerate(parts if len(parts) <= 3 else []):
        if is_text(part) and part in shape.keys:
            cells["2 key %d" % place] = list(shape.keys).index(part)
        elif is_text(part) and height > 1 and re.match(r"[a-z]\d\d?$", part):
            column, row = ord(part[0]) - ord("a"), height - int(part[1:])
            cells["2 name %d" % place] = row * width + column if column < width else -1
        for base in (0, 1) if is_whole(part) else ():
            cells["4 index %d from %d" % (place, base)] = int(part) - base
            if height > 1 and place + 1 < len(parts) and is_whole(parts[place + 1]):
                one, other = int(part) - base, int(parts[place + 1]) - base
                for order, (row, column) in enumerate([(one, other), (other, one)]):
                    is_within = row >= 0 and 0 <= column < width
                    reading = "3 pair %d from %d order %d" % (place, base, order)
                    cells[reading] = row * width + column if is_within else -1
    return cells
