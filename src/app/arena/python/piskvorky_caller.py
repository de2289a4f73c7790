"""Calls a strategy on the kind of board that it expects, which trying shows."""

import itertools
import numbers
import re

from piskvorky_guard import CLOCK, Fault, WantsInput, shown

MYPY = False
if MYPY:
    from typing import Any, Iterator  # noqa: F401

    from piskvorky_guard import Watchdog  # noqa: F401

SECONDS_FOR_A_PROBE = 0.4
NAMES_A_SIZE = re.compile(r"n$|size|len|width|velikost|delka|razmer")
# The likeliest come first.
FREE = {"treblecross": "_.- ", "row": "-_. "}
CROSSES = [("X", "X"), ("*", "*"), ("x", "x")]
PAIRS = [("x", "o"), ("X", "O"), ("X", "0")]
# A free cell, X and O. The last are the lab's, where the mover's own marks count 100.
NUMBERS = [(0, 1, 2), (0, 1, -1), (1, 100, 10)]


def is_whole(value):
    # type: (Any) -> bool
    return isinstance(value, numbers.Integral) and not isinstance(value, bool)


def is_text(value):
    # type: (Any) -> bool
    return hasattr(value, "isdigit")


def flat(board):
    # type: (Any) -> list[Any]
    is_nested = not is_text(board) and all(isinstance(row, (list, tuple)) for row in board)
    return [cell for row in board for cell in row] if is_nested else list(board)


class Convention(object):
    """One way to call a function.

    `container` is "string", "list" or "rows". `marks` are a free cell, X and O. `view` is "as_is",
    or the mark that the function always plays: "x" or "o". `second` is "size", "mark" or None.
    """

    def __init__(self, container, marks, view, second):
        # type: (str, tuple[Any, ...], str, str | None) -> None
        self.container, self.marks, self.view, self.second = container, marks, view, second

    def own(self, mover):
        # type: (str) -> Any
        plays_x = mover == "X" if self.view == "as_is" else self.view == "x"
        return self.marks[1 if plays_x else 2]

    def arguments(self, picture, mover):
        # type: (str, str) -> list[Any]
        free, cross, nought = self.marks
        own = self.own(mover)
        other = nought if own == cross else cross
        rows = [
            [free if cell == "." else own if cell == mover else other for cell in row]
            for row in picture.split("/")
        ]
        board = rows if self.container == "rows" else flat(rows)  # type: Any
        if self.container == "string":
            board = "".join(board)
        return [board] + {"size": [len(rows[0])], "mark": [own], None: []}[self.second]

    def call(self, function, picture, mover):
        # type: (Any, str, str) -> int
        """The free cell that the function chooses, in the picture's order."""
        arguments = self.arguments(picture, mover)
        before = flat(arguments[0])
        try:
            answer = function(*arguments)
        except WantsInput:
            # Some make their move, and then ask for the human's.
            if flat(arguments[0]) == before:
                raise
            answer = None
        if (answer is None or isinstance(answer, bool)) and flat(arguments[0]) != before:
            answer = arguments[0]
        index = self.index_in(answer, before, picture.split("/"), mover)
        if not 0 <= index < len(before) or before[index] != self.marks[0]:
            raise Fault("bad_cell", text=shown(answer))
        return index

    def index_in(self, answer, before, rows, mover):
        # type: (Any, list[Any], list[str], str) -> int
        width, height = len(rows[0]), len(rows)
        is_sequence = is_text(answer) or isinstance(answer, (list, tuple))
        if is_whole(answer) or is_text(answer) and answer.isdigit() and len(answer) < len(before):
            return int(answer)
        if height > 1 and is_text(answer) and re.match(r"[a-z]\d\d?$", answer):
            answer = (height - int(answer[1:]), ord(answer[0]) - ord("a"))
        if height > 1 and is_sequence and len(answer) == 2 and all(map(is_whole, answer)):
            return int(answer[0] * width + answer[1]) if 0 <= answer[1] < width else -1
        if not is_sequence:
            raise Fault("no_move", text=shown(answer))
        after = flat(answer)
        changed = [index for index, pair in enumerate(zip(before, after)) if pair[0] != pair[1]]
        if len(after) != len(before) or len(changed) != 1 or after[changed[0]] != self.own(mover):
            raise Fault("bad_board", text=shown(answer))
        return changed[0]


def mark_sets(family, strings):
    # type: (str, list[str]) -> list[tuple[Any, ...]]
    """The marks that the source mentions or, failing those, the usual ones."""
    mentioned = set("".join(text for text in strings if re.match(r"[-_. *xXoO0]+$", text)))
    frees = FREE.get(family, " _.-")
    pairs = CROSSES if family == "treblecross" else PAIRS
    frees = "".join(free for free in frees if free in mentioned) or frees[0]
    pairs = [pair for pair in pairs if mentioned.intersection(pair)] or pairs[:1]
    marks = [(free,) + pair for pair in pairs for free in frees]  # type: list[tuple[Any, ...]]
    if family == "treblecross":
        return marks + [(0, 1, 1)]
    return marks if family == "row" else marks + NUMBERS + [("",) + pairs[0], (None,) + pairs[0]]


def conventions(function, family, strings):
    # type: (Any, str, list[str]) -> Iterator[Convention]
    code = getattr(function, "__code__", None)
    count = code.co_argcount if code else 1
    needed = count - len(getattr(function, "__defaults__", None) or ())
    seconds = [None]  # type: list[Any]
    views = ["o", "x"]
    if family == "treblecross":
        seconds, views = (["size", "mark"] if needed > 1 else seconds), ["x"]
    elif count > 1:
        is_size = needed > 1 and NAMES_A_SIZE.match(function.__code__.co_varnames[1])
        seconds = ["size"] if is_size else ["mark"] if needed > 1 else ["mark", None]
        views = views if is_size else ["as_is"] + views
    containers = {"treblecross": ["list", "string"], "row": ["string", "list"]}
    every = itertools.product(
        seconds,
        containers.get(family, ["rows", "list", "string"]),
        mark_sets(family, strings),
        views,
    )
    for second, container, marks, view in every:
        if container != "string" or is_text(marks[0]) and marks[0]:
            yield Convention(container, marks, view, second)


def best_convention(function, order, strings, watchdog):
    # type: (Any, dict[str, Any], list[str], Watchdog) -> tuple[Convention, int]
    """The first that does best on the probes, with its points: one if legal, two if sensible."""
    give_up = CLOCK() + order["seconds_to_load"]
    scored = []  # type: list[tuple[Convention, int]]
    for convention in conventions(function, order["family"], strings):
        points = 0
        for probe in order["probes"]:
            arguments = function, probe["picture"], probe["mover"]
            try:
                index = watchdog.run(SECONDS_FOR_A_PROBE, lambda: convention.call(*arguments))
                points += 1 + (index in probe["good"])
            except Fault as fault:
                if fault.kind == "hung":
                    break
        scored.append((convention, points))
        if points == 2 * len(order["probes"]) or CLOCK() > give_up:
            break
    return max(scored, key=lambda pair: pair[1])
