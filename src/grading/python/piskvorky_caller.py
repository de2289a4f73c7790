"""The ways in which a function could be called: where its board is, its marks and its arguments."""

import inspect
import itertools
import re
import types

from piskvorky_boards import flat, is_plain, is_sequence, is_text, mark_pairs, named_cells, shape_of
from piskvorky_guard import Fault, WantsInput, is_students, shown
from piskvorky_stand_ins import StandIn

MYPY = False
if MYPY:
    from typing import Any, Iterator  # noqa: F401

    from piskvorky_boards import Shape  # noqa: F401

SIZE = r"n$|size|len|width|velikost|delka|razmer|pocet"
COMPUTER = r"comp|(^|_)(ai|pc|me|my)(_|$)|^ai|bot|cpu|pocitac|machine|komp"
HUMAN = r"human|user|opp|enemy|other|souper|protivn|hrac|clovek"
# What a parameter may stand for, by its name. The first pattern that fits counts.
ROLES = [
    (r"board|^pole|plan|state|field|grid|desk|table|matri|^b$|^game$|^pos", ["board"]),
    (r"alpha|alfa", ["lowest"]),
    (r"beta", ["highest"]),
    (r"depth|glub", ["zero", "free count", "nine"]),
    (r"max|^is_?|^is[A-Z]", ["true", "false"]),
    (r"level|diffic|mode|hardness|obtiz", ["three", "two", "hard"]),
    (r"free|empty|avail|possible|valid|moves|voln", ["free cells"]),
    (HUMAN, ["other", "own"]),
    (COMPUTER, ["own", "other"]),
    (SIZE, ["size"]),
    (r"player|symb|mark|letter|sign|turn|char|znak|token|side|piece", ["own", "other", "true"]),
    (r"", ["own", "other", "size", "zero"]),
]
CONSTANTS = {"lowest": -1e9, "highest": 1e9, "true": True, "false": False, "hard": "hard"}  # type: dict[str, Any]
CONSTANTS.update(zero=0, two=2, three=3, nine=9)
MOST_ROLE_SETS = 9
PLACED, RETURNED = "1 placed", "0 board"


def unwrapped(function):
    # type: (Any) -> Any
    """What stands behind any decorators."""
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    return getattr(function, "__func__", function)


def parameters(function):
    # type: (Any) -> list[tuple[str, bool]]
    """Each with whether it is needed."""
    plain = unwrapped(function)
    code = plain.__code__
    names = code.co_varnames[: code.co_argcount]
    needed = len(names) - len(plain.__defaults__ or ())
    listed = [(name, index < needed) for index, name in enumerate(names)]
    if not listed and code.co_flags & inspect.CO_VARARGS:
        return [("board", True)]
    return listed[1:] if inspect.ismethod(function) else listed


def names_in(code):
    # type: (Any) -> set[str]
    inner = [names_in(part) for part in code.co_consts if isinstance(part, types.CodeType)]
    return set(code.co_names).union(*inner)


def is_students_function(value):
    # type: (Any) -> bool
    code = getattr(unwrapped(value), "__code__", None) if callable(value) else None
    return isinstance(code, types.CodeType) and is_students(code.co_filename)


def instance_of(kind, own="O", other="X"):
    # type: (Any, Any, Any) -> Any
    """An object of a student's class, with stand-ins for all that it needs but marks."""
    maker = getattr(kind, "__init__", None)
    needed = parameters(maker) if is_students_function(maker) else []
    names = [name for name, is_needed in needed if is_needed and name != "self"]
    arguments = []
    for name in names:
        roles = roles_for(name)
        is_mark = roles[0] in ("own", "other") and roles is not ROLES[-1][1]
        mark = own if roles[0] == "own" else other
        arguments.append(mark if is_mark else 3 if roles == ["size"] else StandIn())
    return kind(*arguments)


def roles_for(name):
    # type: (str) -> list[str]
    return next(roles for pattern, roles in ROLES if re.search(pattern, name.lower()))


def role_sets(function, has_board_argument):
    # type: (Any, bool) -> list[tuple[str, ...]]
    listed = parameters(function)
    choices = [roles_for(name) for name, _ in listed]
    if has_board_argument and ["board"] not in choices:
        choices[:1] = [["board"]]
    needed = sum(is_needed for _, is_needed in listed)
    if ["board"] in choices and has_board_argument:
        needed = max(needed, choices.index(["board"]) + 1)
    elif ["board"] in choices[:needed]:
        return []
    # A mark that has a default is tried both given and left out.
    takes_mark = choices[needed : needed + 1] and choices[needed][0] == "own"
    counts = [needed + 1, needed] if takes_mark else [needed]
    sets = [roles for count in counts for roles in itertools.product(*choices[:count])]
    return [roles for roles in sets if roles.count("own") < 2][:MOST_ROLE_SETS]


class Home(object):
    """A board that is no argument: a global, or an attribute of the method's object or of another."""

    def __init__(self, kind, name, owner=None):
        # type: (str, str, Any) -> None
        self.kind = kind
        self.name = name
        self.owner = owner


class Target(object):
    """A function, or a method of the class `owner`. `names` are those that it uses, also indirectly."""

    def __init__(self, name, function, owner=None):
        # type: (str, Any, Any) -> None
        self.name = name
        self.function = function
        self.owner = owner
        self.names = names_in(unwrapped(function).__code__)
        self.globals = unwrapped(function).__globals__
        self.instances = {}  # type: dict[Any, Any]

    def bound(self, own="O", other="X"):
        # type: (Any, Any) -> Any
        if not self.owner:
            return self.function
        if (own, other) not in self.instances:
            self.instances[own, other] = instance_of(self.owner, own, other)
        return getattr(self.instances[own, other], self.name)


class Convention(object):
    """One way to call a function. `view` is "as_is", or the mark that it always plays: "x" or "o"."""

    def __init__(self, target, home, shape, marks, view, roles, unset):
        # type: (Target, Home | None, Shape, tuple[Any, Any], str, tuple[str, ...], list[str]) -> None
        self.target = target
        self.home = home
        self.shape = shape
        self.marks = marks
        self.view = view
        self.roles = roles
        # Globals that the program's opening questions would have set.
        self.unset = unset
        self.expression = None  # type: str | None
        self.call_text = ""

    def own_and_other(self, mover):
        # type: (str) -> tuple[Any, Any]
        plays_x = mover == "X" if self.view == "as_is" else self.view == "x"
        return self.marks if plays_x else (self.marks[1], self.marks[0])

    def prepare(self, picture, mover):
        # type: (str, str) -> tuple[Any, Any]
        """Puts the position in place. Gives the call, and a function that gives the board after it."""
        own, other = self.own_and_other(mover)
        width = len(picture.split("/")[0])
        letters = picture.replace("/", "")
        cells = [None if cell == "." else own if cell == mover else other for cell in letters]
        board = self.shape.build(cells, width)
        free = [index for index, cell in enumerate(cells) if cell is None]
        values = dict(CONSTANTS, board=board, own=own, other=other, size=width)
        values.update({"free count": len(free), "free cells": free})
        function = self.target.bound(own, other)
        settings = []
        for name in self.unset:
            role = "size" if roles_for(name) == ["size"] else "other"
            role = "own" if re.search(COMPUTER, name.lower()) else role
            self.target.globals[name] = values[role]
            settings.append("%s = %s; " % (name, shown(values[role])))
        holder = {"board": board}
        if self.home:
            holder = self.put_at_home(self.home, function, values)
            holder[self.home.name] = board
            settings.append("%s = %s; " % (self.home.name, shown(board)))
        arguments = [values[role] for role in self.roles]
        listed = ["..." if hasattr(one, "__dict__") else shown(one) for one in arguments]
        self.call_text = "%s%s(%s)" % ("".join(settings), self.target.name, ", ".join(listed))
        name = self.home.name if self.home else "board"
        if self.expression:
            scope = dict(self.target.globals, board=board, mark=own, other=other, size=width)
            self.call_text = "board = %s; mark = %s; " % (shown(board), shown(own))
            self.call_text += self.expression
            return lambda: eval(self.expression or "", scope), lambda: board
        return lambda: function(*arguments), lambda: holder[name]

    def put_at_home(self, home, function, values):
        # type: (Home, Any, dict[str, Any]) -> dict[str, Any]
        if home.kind == "global":
            return self.target.globals  # type: ignore[no-any-return]
        holder = function.__self__ if home.kind == "self" else instance_of(home.owner)
        taken = len(flat(self.shape.cells(values["board"]))) - values["free count"]
        for name, value in list(vars(holder).items()):
            if type(value) is int and re.search(r"marked|count|filled|moves", name):
                setattr(holder, name, taken)
        if home.kind == "object":
            values["board"] = holder
        return vars(holder)  # type: ignore[no-any-return]

    def ask(self, picture, mover):
        # type: (str, str) -> Answer
        call, board_after = self.prepare(picture, mover)
        before = self.shape.cells(board_after())
        try:
            value = call()
        except WantsInput:
            # Some make their move, and then ask for the human's.
            if self.shape.cells(board_after()) == before:
                raise
            value = None
        return Answer(self, picture, mover, before, value, board_after())


class Answer(object):
    """What a call gave, with the cell that each way of reading it finds."""

    def __init__(self, convention, picture, mover, before, value, board):
        # type: (Convention, str, str, list[Any], Any, Any) -> None
        shape, rows = convention.shape, picture.split("/")
        self.letters = "".join(rows)
        self.value = value
        self.board = board
        self.cells = named_cells(value, shape, len(rows[0]), len(rows))
        own = convention.own_and_other(mover)[0]
        if isinstance(value, tuple) and value and not is_plain(value[0]) and len(value) < 3:
            value = value[0]
        self.is_board = (is_text(value) or is_sequence(value)) and len(value) >= len(rows) + 2
        self.is_changed = shape.cells(board) != before
        for reading, after in (RETURNED, value), (PLACED, board):
            cells = shape.cells(after)
            is_marked = [
                cell != "." or new in convention.marks for cell, new in zip(self.letters, cells)
            ]
            changed = [i for i, is_so in enumerate(is_marked) if is_so and cells[i] != before[i]]
            if len(cells) == len(before) and len(changed) == 1 and cells[changed[0]] == own:
                self.cells[reading] = changed[0]

    def is_legal(self, reading):
        # type: (str) -> bool
        index = self.cells.get(reading, -1)
        return 0 <= index < len(self.letters) and self.letters[index] == "."

    def cell(self, reading):
        # type: (str) -> int
        """The free cell that it names, in the picture's order."""
        if self.is_legal(reading):
            return self.cells[reading]
        if reading == PLACED and self.is_changed:
            raise Fault("bad_board", text=shown(self.board))
        if self.is_board:
            raise Fault("bad_board", text=shown(self.value))
        raise Fault("bad_cell" if reading in self.cells else "no_move", text=shown(self.value))


def boards_in(variables, size):
    # type: (dict[str, Any], int) -> list[tuple[str, Shape]]
    found = [(name, shape_of(value, size)) for name, value in sorted(variables.items())]
    return [(name, shape) for name, shape in found if shape and not name.startswith("__")]


def conventions(target, program):
    # type: (Target, Any) -> Iterator[Convention]
    """The likeliest first."""
    function = target.bound()
    homes = []  # type: list[tuple[Home | None, Shape]]
    if parameters(function):
        for kind, name, shape in program.board_classes:
            if name in target.names and kind is not target.owner:
                homes.append((Home("object", name, kind), shape))
        homes += [(None, shape) for shape in program.shapes]
    if inspect.ismethod(function):
        boards = boards_in(vars(function.__self__), program.size)
        homes = [(Home("self", name), shape) for name, shape in boards] + homes
    boards = [(name, shape) for name, shape in program.global_boards if name in target.names]
    homes = [(Home("global", name), shape) for name, shape in boards] + homes
    unset = program.unset_globals(target)
    for home, shape in homes:
        for roles in role_sets(function, home is None or home.kind == "object"):
            views = ["as_is", "o", "x"] if "own" in roles or unset else ["o", "x", "as_is"]
            for marks in mark_pairs(program.family, program.strings, program.numbers, shape):
                for view in ["x"] if program.family == "treblecross" else views:
                    yield Convention(target, home, shape, marks, view, roles, unset)
