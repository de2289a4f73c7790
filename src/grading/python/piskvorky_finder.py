"""Finds a program's move function, and how to call it, by trying each way on known positions."""

import copy
import functools
import inspect
import re

import piskvorky_lots
from piskvorky_boards import is_plain, shape_of, usual_shapes
from piskvorky_caller import (
    COMPUTER,
    HUMAN,
    PLACED,
    RETURNED,
    Target,
    boards_in,
    conventions,
    instance_of,
    is_students_function,
    parameters,
    roles_for,
    unwrapped,
)
from piskvorky_guard import Fault, Steps, guarded, processor_time
from piskvorky_stand_ins import StandIn

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401

    from piskvorky_caller import Convention  # noqa: F401
    from piskvorky_loader import Loader  # noqa: F401

# Beside the first, the others would be its helpers.
ASSIGNED_NAMES = ["tah_pocitace", "strategie", "strategy"]
MOVE_NAME = re.compile(COMPUTER + r"|strateg|best|minimax|negamax|smart|hard", re.I)
CLEVER_NAME = re.compile(
    r"minimax|negamax|alpha|best|smart|hard|expert|block|fork|win.*move|score", re.I
)
NO_MOVE_NAME = re.compile(r"^(_|test|is_|print|draw|show|display|main$)|" + HUMAN, re.I)
MAKES_A_BOARD = re.compile(r"(new|init|creat|empty|make|reset).*(board|field|grid|state)", re.I)
MARK_NAME = re.compile(COMPUTER + "|" + HUMAN + r"|player|mark|char|cross|krest|nol|^[xo]?$", re.I)
NO_MARK_NAME = re.compile(r"score|count|win|depth|move", re.I)
MOST_NUMBERS = 4
# A window that is only made when the file is run as a program.
WINDOW_NAMES = ["root", "window", "screen", "canvas", "master"]
QUICK_STEPS, STEPS_FOR_A_FUNCTION, ALL_STEPS = 60000, 3000000, 15000000
PATIENT_PROBES, PATIENT_SECONDS = 8, 40
# Probes need not arise from a program's own moves, so it may fail on a few.
LEGAL_SHARE = 0.75
# So many wins taken, or blocks made, show that it reads the marks as we write them.
SEEING_SHARE = 0.85


def has_move_name(target):
    # type: (Target) -> bool
    owner = target.owner.__name__ if target.owner else ""
    return bool(MOVE_NAME.search(target.name) or MOVE_NAME.search(owner))


class Program(object):
    """A loaded program: its functions, and what it shows of its board and its marks."""

    def __init__(self, loader, family, size, attempt):
        # type: (Loader, str, int, Callable[[Callable[[], Any]], Any]) -> None
        self.family = family
        self.size = size
        self.has_skipped = loader.has_skipped
        sources = list(loader.sources.values())
        self.strings = {text for source in sources for text in source.strings()}
        stored = [pair for source in sources for pair in source.stored_numbers()]
        # Those with a name come first.
        stored.sort(key=lambda pair: not pair[0])
        self.numbers = []  # type: list[int]
        for name, number in stored:
            is_mark = MARK_NAME.search(name) and not NO_MARK_NAME.search(name)
            if is_mark and number not in self.numbers and len(self.numbers) < MOST_NUMBERS:
                self.numbers.append(number)
        self.assigned = set().union(*[source.assigned_names() for source in sources])  # type: set[str]
        self.spaces = [vars(loader.modules[path]) for path in sorted(loader.modules)]
        self.spaces.sort(key=lambda space: space["__file__"] != loader.path)
        for name in self.assigned.intersection(WINDOW_NAMES):
            self.spaces[0].setdefault(name, StandIn())
        self.targets = []  # type: list[Target]
        self.board_classes = []  # type: list[Any]
        self.global_boards = [one for space in self.spaces for one in boards_in(space, size)]
        own_shapes = [shape for _, shape in self.global_boards]
        for name, value in [item for space in self.spaces for item in sorted(space.items())]:
            if is_students_function(value) and not inspect.isclass(value):
                self.add(Target(name, value))
                if MAKES_A_BOARD.search(name):
                    own_shapes.append(attempt(lambda: shape_of(value(), size)))
            elif inspect.isclass(value) and value is not StandIn:
                self.add_class(value, attempt)
        own_shapes += [shape for _, _, shape in self.board_classes]
        self.shapes = [shape for shape in own_shapes if shape and family != "treblecross"]
        self.shapes += usual_shapes(family, self.strings)
        for _ in range(4):
            for target in self.targets:
                called = [other.names for other in self.targets if other.name in target.names]
                target.names = target.names.union(*called)
        self.start_values = [self.small_values(space) for space in self.spaces]

    def add(self, target):
        # type: (Target) -> None
        known = [(unwrapped(one.function), one.name) for one in self.targets]
        if (unwrapped(target.function), target.name) not in known:
            self.targets.append(target)

    def add_class(self, kind, attempt):
        # type: (Any, Callable[[Callable[[], Any]], Any]) -> None
        methods = [(name, getattr(kind, name, None)) for name in sorted(vars(kind))]
        methods = [(name, method) for name, method in methods if is_students_function(method)]
        boards = methods and attempt(lambda: boards_in(vars(instance_of(kind)), self.size))
        if boards is not None:
            self.board_classes += [(kind, name, shape) for name, shape in boards]
            for name, method in methods:
                self.add(Target(name, method, kind))

    def unset_globals(self, target):
        # type: (Target) -> list[str]
        """The marks and the size that it reads, and that only its opening questions would set."""
        unset = []
        for name in sorted(target.names & self.assigned):
            value = self.start_values[0].get(name, target.globals.get(name))
            is_empty = is_plain(value) and not value and value != 0
            is_mark = re.search(COMPUTER + "|player|" + HUMAN, name.lower())
            is_size = roles_for(name) == ["size"] and self.family in ("treblecross", "row")
            if is_empty and is_mark or is_size and (is_empty or type(value) is int):
                unset.append(name)
        return unset

    def small_values(self, space):
        # type: (dict[str, Any]) -> dict[str, Any]
        def is_small(value):
            # type: (Any) -> bool
            return is_plain(value) or isinstance(value, list) and all(map(is_plain, value))

        return {name: copy.copy(value) for name, value in space.items() if is_small(value)}

    def forget_the_game(self):
        # type: () -> None
        """Puts back the globals in which it may count moves, or remember the last one."""
        for space, values in zip(self.spaces, self.start_values):
            space.update((name, copy.copy(value)) for name, value in values.items())


def mostly_solved(kind, probes, good):
    # type: (str, list[Any], list[Any]) -> bool
    asked = sum(probe["kind"] == kind for probe in probes)
    return asked > 0 and sum(probe["kind"] == kind for probe in good) >= SEEING_SHARE * asked


class Score(object):
    """How one convention, read in one way, did on the probes."""

    def __init__(self, index, convention, reading, probes, answers):
        # type: (int, Convention, str, list[Any], list[Any]) -> None
        self.index = index
        self.convention = convention
        self.reading = reading
        legal = [pair for pair in zip(probes, answers) if pair[1] and pair[1].is_legal(reading)]
        good = [probe for probe, answer in legal if answer.cells[reading] in probe["good"]]
        self.points = (2.0 * len(legal) + len(good)) / max(1, len(probes))
        self.is_flawless = len(good) == len(probes)
        self.is_legal = len(legal) >= LEGAL_SHARE * len(probes)
        self.takes_wins = mostly_solved("win", probes, good)
        self.blocks = mostly_solved("block", probes, good)

    def sees_marks(self, program):
        # type: (Program) -> bool
        """Wins show that it knows its own mark, and blocks the other. The source may vouch for one."""
        marks = self.convention.marks
        are_named = all(mark in program.strings or mark in program.numbers for mark in marks)
        knows_own = self.takes_wins or self.reading in (PLACED, RETURNED)
        is_given = "own" in self.convention.roles and "other" in self.convention.roles
        return (self.takes_wins or self.blocks) and (
            knows_own and self.blocks or are_named or is_given
        )


class Finder(object):
    def __init__(self, loader, order):
        # type: (Loader, dict[str, Any]) -> None
        self.order = order
        self.steps = Steps()
        guarded(order["seconds"], loader.load)
        self.deadline = processor_time() + PATIENT_SECONDS
        self.is_cut_short = False
        self.program = Program(loader, order["family"], order["size"], self.attempt)

    def run(self, job):
        # type: (Callable[[], Any]) -> Any
        return guarded(self.order["seconds"], lambda: self.steps.run(QUICK_STEPS, job))

    def attempt(self, job):
        # type: (Callable[[], Any]) -> Any
        try:
            return self.run(job)
        except Fault:
            return None

    def conventions(self, target):
        # type: (Target) -> list[Convention]
        listed = list(conventions(target, self.program))
        for convention in listed:
            convention.expression = self.order["expression"]
        return [one for one in listed if not (one.expression and one.home)]

    def answer(self, job, is_patient):
        # type: (Callable[[], Any], bool) -> tuple[Any, bool]
        """The answer or None, and whether it was too slow."""
        try:
            return guarded(self.order["move_seconds"], job) if is_patient else self.run(job), False
        except Fault as fault:
            return None, fault.kind == "hung"

    def score(self, index, convention, is_patient):
        # type: (int, Convention, bool) -> Score | None
        """With the best reading; None if it is too slow to tell."""
        probes = self.order["probes"][: PATIENT_PROBES if is_patient else None]
        answers = []  # type: list[Any]
        for number, probe in enumerate(probes):
            self.program.forget_the_game()
            piskvorky_lots.seed(number)
            job = functools.partial(convention.ask, probe["picture"], probe["mover"])
            answer, is_slow = self.answer(job, is_patient)
            if is_slow and len(answers) < 2 and all(answers):
                return None
            # It has earned more time by its answers so far.
            if is_slow and all(answers) and len(answers) >= 2 and processor_time() < self.deadline:
                answer, is_slow = self.answer(job, True)
            answers.append(answer)
            misses = sum(not (one and any(map(one.is_legal, one.cells))) for one in answers)
            is_hopeless = misses == len(answers) > (0 if is_patient else 2)
            if is_hopeless or misses > (1 - LEGAL_SHARE) * len(probes):
                break
        readings = sorted({reading for one in answers if one for reading in one.cells})
        usual = RETURNED if self.program.family == "row" else PLACED
        scores = [Score(index, convention, one, probes, answers) for one in readings or [usual]]
        return max(scores, key=lambda score: score.points)

    def best_score(self, target):
        # type: (Target) -> Score | None
        """A first pass allows few steps. What is slower gets its time only if nothing else works."""
        best = None  # type: Score | None
        listed = list(enumerate(self.conventions(target)))
        start = self.steps.taken
        for is_patient in False, True:
            slow = []  # type: list[tuple[int, Convention]]
            for index, convention in listed:
                if best and best.is_flawless:
                    return best
                is_spent = self.steps.taken > min(ALL_STEPS, start + STEPS_FOR_A_FUNCTION)
                if processor_time() > self.deadline if is_patient else is_spent:
                    self.is_cut_short = True
                    break
                # A search for a free cell never ends on a board whose free cells it does not know.
                is_slow = any(convention.shape is other.shape for _, other in slow)
                score = None if is_slow else self.score(index, convention, is_patient)
                if not score:
                    slow.append((index, convention))
                elif not best or (score.is_legal, score.points) > (best.is_legal, best.points):
                    best = score
            is_worth_it = has_move_name(target) or target.name == self.order["function"]
            listed = slow if is_worth_it and not (best and best.is_legal) else []
        return best

    def named_target(self):
        # type: () -> Target | None
        """The one that the teacher or the assignment names."""
        wanted = self.order["function"]
        # Treblecross's assignment asks for the strategy itself.
        step = -1 if self.program.family == "treblecross" else 1
        for name in [wanted] if wanted else ASSIGNED_NAMES[::step]:
            for target in self.program.targets:
                if target.name == name:
                    return target
        if wanted:
            raise Fault("no_such_function", name=wanted)
        return None

    def likeliest(self):
        # type: () -> Score | None
        """Of the functions that move legally, the best that is no mere part of another."""
        targets = [one for one in self.program.targets if not NO_MOVE_NAME.search(one.name)]
        targets.sort(key=lambda one: (not has_move_name(one), not CLEVER_NAME.search(one.name)))
        scores = []  # type: list[Score | None]
        for target in targets:
            # Once one is flawless, only a function that uses it can take its place.
            flawless = [one.convention.target.name for one in scores if one and one.is_flawless]
            if not flawless or target.names.intersection(flawless) and not self.order["has_levels"]:
                scores.append(self.best_score(target))
        legal = [score for score in scores if score and score.is_legal]
        outermost = []
        for score in legal:
            target = score.convention.target
            others = [one.convention.target for one in legal if one is not score]
            callers = [
                one for one in others if target.name in one.names and one.name not in target.names
            ]
            if self.order["has_levels"] or not callers:
                outermost.append(score)
        if not outermost:
            return None
        best = max(outermost, key=lambda score: score.points)
        # A blind mover may be only the fallback of something that we could not call.
        is_plain_program = not any(CLEVER_NAME.search(one.name) for one in self.program.targets)
        is_whole = is_plain_program and MOVE_NAME.search(best.convention.target.name)
        return best if best.sees_marks(self.program) or is_whole else None

    def find(self):
        # type: () -> dict[str, Any]
        """Its fields are those of `Found` in Rust."""
        target = self.named_target()
        score = self.best_score(target) if target else self.likeliest()
        is_assigned = self.program.family in ("treblecross", "row")
        if not score or not score.is_legal:
            # It fails however it is called. If it has the assignment's form, that is how we call it.
            needed = sum(is_needed for _, is_needed in parameters(target.bound())) if target else 0
            most = 2 if self.program.family == "row" else 1
            if not target or not is_assigned or not 0 < needed <= most:
                raise Fault("no_move_function")
            if not score or score.points == 0:
                listed = self.conventions(target)
                index = [one.home for one in listed].index(None)
                score = Score(index, listed[index], score.reading if score else PLACED, [], [])
            score.is_legal = False
        chosen = score.convention.target
        is_main = target is not None or is_assigned and bool(MOVE_NAME.search(chosen.name))
        may_be_our_fault = self.program.has_skipped or self.is_cut_short
        return {
            "choice": [self.program.targets.index(chosen), score.index, score.reading],
            "is_evident": score.is_legal,
            "is_main": is_main and (score.is_legal or not may_be_our_fault),
        }
