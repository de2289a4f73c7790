"""Runs a whole program again and again, while the grader reads its screen and types."""

import ast
import json
import os
import random

import piskvorky_lots
from piskvorky_guard import Fault, Stop, allow, guarded, processor_time

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

    from piskvorky_console import Console, Line  # noqa: F401
    from piskvorky_loader import Loader, Source  # noqa: F401

DIALOGUES = ["piskvorky", "tictactoe"]
MOST_CELLS = 4
# A step that took so many seconds is not worked out again for each game that shares it.
WORTH_A_CHECKPOINT = 0.01
BACK, DROP = 71, 72


class NewGame(Stop):
    """The grader has seen enough of this one."""


def asking_names(source):
    # type: (Source) -> set[str]
    """The functions and classes whose call may lead to a question."""
    definitions = [one for one in source.nodes if isinstance(one, (ast.FunctionDef, ast.ClassDef))]
    asking = {"input", "raw_input", "readline"}
    known = 0
    while len(asking) > known:
        known = len(asking)
        for definition in definitions:
            parts = ast.walk(definition)
            if any(getattr(one, "id", getattr(one, "attr", None)) in asking for one in parts):
                asking.add(definition.name)
    return asking


def entries(loader, is_treblecross):
    # type: (Loader, bool) -> list[dict[str, Any]]
    """The ways to start the program, the likeliest first. Their fields are those of `Entry` in Rust."""
    source = loader.source(loader.path)
    functions = [node for node in source.nodes[1:] if isinstance(node, ast.FunctionDef)]
    functions = [node for node in functions if node.col_offset == 0]
    found = []  # type: list[dict[str, Any]]
    for node in functions:
        if is_treblecross and node.name in DIALOGUES:
            found.append({"function": node.name, "arguments": min(2, len(node.args.args))})
    asking = asking_names(source)
    calls = [one for one in source.statements if one.calls & asking and not one.is_definition]
    if source.is_notebook:
        cells = sorted({statement.cell for statement in calls}, reverse=True)
        found += [{"cell": cell} for cell in cells[:MOST_CELLS]]
    found.append({})
    # A game that the file defines but never starts.
    used = source.names()
    for node in reversed(functions):
        needed = len(node.args.args) - len(node.args.defaults)
        if node.name not in used and needed == 0:
            found.append({"function": node.name, "arguments": 0})
    return found


class Dialogue(object):
    def __init__(self, line, console, loader):
        # type: (Line, Console, Loader) -> None
        self.line = line
        self.console = console
        self.loader = loader
        self.next_start = None  # type: str | None
        self.lots = None  # type: Any
        self.since = 0.0

    def begin_step(self):
        # type: () -> None
        self.lots = piskvorky_lots.state()
        self.since = processor_time()

    def screen(self, state):
        # type: (str) -> dict[str, Any]
        return {
            "text": self.console.take_text(),
            "state": state,
            "drew_lots": piskvorky_lots.state() != self.lots,
            "seconds": processor_time() - self.since,
        }

    def keep_checkpoint(self):
        # type: () -> bool
        """Returns True in a copy of the process, again after each `back`. After `drop` it goes on itself."""
        lots = random.getstate()
        is_first = True
        while True:
            child = os.fork()
            if not child:
                random.setstate(lots)
                return is_first
            is_first = False
            status = os.waitpid(child, 0)[1]
            if status == DROP << 8:
                return False
            if status != BACK << 8:
                os._exit(1)

    def typed(self):
        # type: () -> str
        """Shows the screen, and gives the line that the grader types."""
        allow(0)
        if self.next_start:
            raise NewGame()
        screen = self.screen("waiting")
        screen["is_kept"] = screen["seconds"] > WORTH_A_CHECKPOINT and hasattr(os, "fork")
        is_news = not screen["is_kept"] or self.keep_checkpoint()
        self.line.send(screen if is_news else {})
        verb, details = self.receive()
        if verb == "start":
            self.next_start = details
            raise NewGame()
        seconds, _, text = details.partition(" ")
        self.begin_step()
        allow(float(seconds))
        return text

    def receive(self):
        # type: () -> tuple[str, str]
        while True:
            verb, details = self.line.receive()
            if verb in ("back", "drop"):
                os._exit(BACK if verb == "back" else DROP)
            if verb != "seed":
                return verb, details
            piskvorky_lots.seed(int(details))
            self.line.send({})

    def play(self, start):
        # type: (dict[str, Any]) -> None
        entry, loader = start["entry"], self.loader
        source = loader.source(loader.path)
        statements = source.statements
        self.console.keyboard.typist = None
        if entry.get("function"):
            function = getattr(loader.load(), entry["function"])
            self.console.reset()
            self.console.keyboard.typist = self.typed
            function(*[start["size"], start["human_starts"]][: entry["arguments"]])
            return
        module = loader.main_module([str(start["size"])] if start["takes_size"] else [])
        if entry.get("cell") is not None:
            later = [one for one in statements if one.cell > entry["cell"] and one.is_definition]
            earlier = [one for one in statements if one.cell < entry["cell"]]
            loader.is_skipping = True
            loader.execute(source, later + earlier, module)
            self.console.reset()
            statements = [one for one in statements if one.cell == entry["cell"]]
        loader.is_skipping = False
        self.console.keyboard.typist = self.typed
        loader.execute(source, statements, module)

    def play_to_its_end(self, start):
        # type: (dict[str, Any]) -> None
        try:
            self.play(start)
        except SystemExit:
            pass

    def serve(self, details):
        # type: (str) -> None
        while True:
            start = json.loads(details)
            self.next_start = None
            self.console.reset()
            piskvorky_lots.seed(start["seed"])
            self.begin_step()
            fault = None
            try:
                guarded(start["seconds"], lambda: self.play_to_its_end(start))
            except NewGame:
                pass
            except Fault as error:
                fault = error.report
            if not self.next_start:
                self.line.send(dict(self.screen("ended"), fault=fault))
            details = self.next_start or self.receive()[1]
