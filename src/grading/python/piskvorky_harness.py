"""Runs one Python submission for the grader, which sends orders a line each."""

import json
import os
import sys

import piskvorky_lots
import piskvorky_stand_ins
from piskvorky_console import Console, Line
from piskvorky_dialogue import Dialogue, entries
from piskvorky_finder import Finder
from piskvorky_guard import ROOT, Fault, guarded, native, processor_time, shown, text_of
from piskvorky_loader import Loader

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401


class Harness(object):
    def __init__(self, line, file):
        # type: (Line, str) -> None
        self.line = line
        self.console = Console()
        self.loader = Loader(os.path.join(ROOT, *native(file).split("/")))
        piskvorky_stand_ins.install(self.console)

    def inspect(self, order):
        # type: (dict[str, Any]) -> Any
        """Reads the program without running it."""
        is_treblecross = order["family"] == "treblecross"
        return {"entries": guarded(order["seconds"], lambda: entries(self.loader, is_treblecross))}

    def find(self, order):
        # type: (dict[str, Any]) -> Any
        piskvorky_lots.seed(0)
        return Finder(self.loader, order).find()

    def choose(self, order):
        # type: (dict[str, Any]) -> Any
        """Loads the program afresh, to call it as `find` found."""
        piskvorky_lots.seed(0)
        finder = Finder(self.loader, order)
        target, index, self.reading = order["choice"]
        self.program = finder.program
        self.convention = finder.conventions(self.program.targets[target])[index]
        example = order["example"]
        guarded(0, lambda: self.convention.prepare(example["picture"], example["mover"]))
        return {
            "kind": "function",
            "file": text_of(self.convention.target.globals["__file__"][len(ROOT) :]),
            "example": self.convention.call_text,
            "view": "as_is" if order["family"] == "treblecross" else self.convention.view,
            "own": shown(self.convention.own_and_other(example["mover"])[0]),
        }

    def move(self, order):
        # type: (dict[str, Any]) -> Any
        if order["is_new_game"]:
            self.program.forget_the_game()
        piskvorky_lots.seed(order["seed"])
        lots = piskvorky_lots.state()
        start = processor_time()
        reply = {}  # type: dict[str, Any]
        try:
            answer = guarded(
                order["seconds"], lambda: self.convention.ask(order["picture"], order["mover"])
            )
            reply["index"] = answer.cell(self.reading)
        except Fault as fault:
            reply["fault"] = fault.report
        reply["call"] = self.convention.call_text
        marks = self.convention.own_and_other(order["mover"])
        reply["marks"] = [text_of(str(mark)) for mark in marks]
        reply["drew_lots"] = piskvorky_lots.state() != lots
        reply["seconds"] = processor_time() - start
        return reply

    def serve(self):
        # type: () -> None
        while True:
            verb, details = self.line.receive()
            if verb == "start":
                Dialogue(self.line, self.console, self.loader).serve(details)
            try:
                self.line.send(getattr(self, verb)(json.loads(details)))
            except Fault as fault:
                self.line.send(fault.report)


def main():
    # type: () -> None
    # The harness's own modules are loaded, and a student's of the same name must not be.
    del sys.path[0]
    line = Line()
    harness = Harness(line, line.receive()[1])
    line.send({})
    harness.serve()


if __name__ == "__main__":
    main()
