"""Remembers what a program's searches gave, since a dialogue is run again for every step.

The same start and the same answers lead to the same calls. So a call of a recursive function is
known by what was typed before it and by its number, and its result and effects can be repeated.
"""

import ast
import builtins
import copy
import json
import random
import types
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import piskvorky_loader
from piskvorky_guard import is_students
from piskvorky_loader import Loader

PARSE = piskvorky_loader.parse
HOOK = "__piskvorky_remember__"
ATOMS = (type(None), bool, int, float, str, bytes)
MOST_CALLS = 200_000


def name_of(call: ast.Call) -> str:
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def searches_in(tree: ast.Module) -> set[str]:
    """The functions that lead back to themselves, and never to a question."""
    reached: dict[str, set[str]] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            calls = (part for part in ast.walk(node) if isinstance(part, ast.Call))
            reached.setdefault(node.name, set()).update(map(name_of, calls))
    for middle in reached:
        for names in reached.values():
            if middle in names:
                names |= reached[middle]
    return {name for name, names in reached.items() if name in names and "input" not in names}


class Hooks(ast.NodeTransformer):
    """Sends the calls of searches through the memory, but for those within a search."""

    def __init__(self, searches: set[str]) -> None:
        self.searches = searches

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        return node if node.name in self.searches else self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if name_of(node) in self.searches:
            node.args.insert(0, node.func)
            node.func = ast.copy_location(ast.Name(HOOK, ast.Load()), node)
        return node


def parts_of(value: Any) -> list[Any]:
    if isinstance(value, dict):
        return [part for name, part in value.items() if name != "__builtins__"]
    if isinstance(value, (list, tuple)):
        return list(value)
    if isinstance(value, types.MethodType):
        return [value.__self__, value.__func__]
    if isinstance(value, types.FunctionType):
        is_own = is_students(value.__code__.co_filename)
        return [value.__globals__, value.__defaults__, value.__closure__] if is_own else []
    if isinstance(value, types.ModuleType):
        return [vars(value)] if is_students(vars(value).get("__file__") or "") else []
    if isinstance(value, type):
        return list(vars(value).values()) if is_mutable(value) else []
    if isinstance(value, types.CellType):
        return [value.cell_contents]
    return [vars(value), type(value)] if is_mutable(type(value)) else []


def is_mutable(value: Any) -> bool:
    if isinstance(value, type):
        return value.__module__.startswith(("__main__", "module"))
    return isinstance(value, (list, dict, set, types.CellType))


def contents(holder: Any) -> Any:
    if isinstance(holder, types.CellType):
        return [holder.cell_contents]
    return dict(vars(holder)) if isinstance(holder, type) else holder.copy()


def holders(roots: list[Any]) -> list[Any]:
    """All that a call could change, in an order that is the same in every run."""
    found = []
    seen = set()
    due = list(roots)
    while due:
        value = due.pop()
        if isinstance(value, ATOMS) or id(value) in seen:
            continue
        seen.add(id(value))
        if is_mutable(value):
            found.append(value)
        due += parts_of(value)
    return found


def is_data(value: Any, known: set[int]) -> bool:
    """Whether a copy of it is as good as itself."""
    if type(value) in (list, tuple, dict) and id(value) not in known:
        return all(is_data(part, known) for part in parts_of(value))
    return isinstance(value, ATOMS)


@dataclass
class Outcome:
    result: Any
    # By a holder's number, the items that the call has set.
    changes: dict[int, dict[Any, Any]]
    lots: Any


def changes_in(found: list[Any], before: list[Any]) -> dict[int, dict[Any, Any]] | None:
    """None if they cannot be repeated."""
    changes = {}
    for number, (holder, old) in enumerate(zip(found, before)):
        new = contents(holder)
        if new == old:
            continue
        if isinstance(holder, list) and len(new) == len(old):
            old, new = dict(enumerate(old)), dict(enumerate(new))
        elif not isinstance(holder, dict) or not old.keys() <= new.keys():
            return None
        changes[number] = {
            key: new[key] for key in new if key not in old or new[key] is not old[key]
        }
    return changes


class Memory:
    def __init__(self) -> None:
        self.outcomes: dict[Any, Outcome] = {}
        self.trail: Any = ()
        self.calls = 0
        self.seed = 0
        self.first_lots: Any = None
        self.printed = bytearray()
        self.is_live = False
        self.is_inside = False
        setattr(builtins, HOOK, self.call)

    def watch(self, loader: Loader) -> None:
        """From now on, this loader's modules get the hooks."""
        plain_source = loader.source

        def parse(text: str, path: str) -> Any:
            tree = PARSE(text, path)
            return Hooks(searches_in(tree)).visit(tree)

        def source(path: str) -> Any:
            setattr(piskvorky_loader, "parse", parse)
            try:
                return plain_source(path)
            finally:
                setattr(piskvorky_loader, "parse", PARSE)

        loader.sources = {}
        setattr(loader, "source", source)
        self.path = loader.path

    def begin(self, start: dict[str, Any], printed: bytearray, is_live: bool) -> None:
        self.seed = start["seed"]
        self.first_lots = random.getstate()
        self.printed = printed
        self.trail = ()
        self.follow(self.path + json.dumps(dict(start, seed=0)), is_live)

    def follow(self, typed: str, is_live: bool) -> None:
        """A step is live if it has not been run before, and its prints are kept."""
        self.trail += (typed,)
        self.calls = 0
        self.is_live = is_live

    def call(self, function: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
        if self.is_inside:
            return function(*arguments, **options)
        self.calls += 1
        roots = [function, arguments, options]
        key = (self.trail, self.calls)
        outcome = self.outcomes.get(key) or self.outcomes.get((key, self.seed))
        if not outcome:
            return self.learn(key, roots, lambda: function(*arguments, **options))
        found = holders(roots) if outcome.changes else []
        for number, items in outcome.changes.items():
            for place, value in copy.deepcopy(items).items():
                found[number][place] = value
        if outcome.lots:
            random.setstate(outcome.lots)
        return copy.deepcopy(outcome.result)

    def learn(self, key: Any, roots: list[Any], job: Callable[[], Any]) -> Any:
        try:
            found = holders(roots)
            before = [contents(holder) for holder in found]
        except (TypeError, ValueError):
            return job()
        trail = self.trail
        printed = len(self.printed)
        lots_before = random.getstate()
        self.is_inside = True
        try:
            result = job()
        finally:
            self.is_inside = False
        changes = changes_in(found, before)
        is_quiet = self.is_live and len(self.printed) == printed and self.trail is trail
        if is_quiet and changes is not None and is_data([result, changes], set(map(id, found))):
            lots = random.getstate()
            if len(self.outcomes) == MOST_CALLS:
                self.outcomes.clear()
            # Once lots have been drawn, it holds for this seed alone.
            self.outcomes[key if lots == self.first_lots else (key, self.seed)] = Outcome(
                copy.deepcopy(result), copy.deepcopy(changes), lots if lots != lots_before else None
            )
        return result


MEMORY = Memory()
