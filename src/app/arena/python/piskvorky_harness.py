"""Runs one Python submission for the grader. The two exchange lines of JSON."""

import io
import json
import os
import random
import re
import sys
import time

from piskvorky_caller import best_convention
from piskvorky_guard import ROOT, Fault, WantsInput, Watchdog, fault_for, shown, text_of
from piskvorky_loader import BUILTINS, Loader, read, run_as_script

MYPY = False
if MYPY:
    from typing import Any, Callable, NoReturn  # noqa: F401

STRATEGIES = ["strategie", "strategy", "tah_pocitace"]
DIALOGUES = ["piskvorky", "tictactoe"]
HOLDS_DIALOGUE = re.compile(r"zadej|na tahu|prohr.l|your move", re.I)
READS_INPUT = re.compile(r"stdin|input\b")
MOST_OUTPUT = 1 << 18


class Keyboard(object):
    """Stands in for `input` and for standard input."""

    def __init__(self):
        # type: () -> None
        self.answer = None  # type: Callable[[], str] | None

    def type_line(self, prompt=""):
        # type: (Any) -> str
        if not self.answer:
            raise WantsInput()
        sys.stdout.write("%s" % (prompt,))
        return self.answer()

    def readline(self, *_):
        # type: (*Any) -> str
        return self.type_line() + "\n"

    read = readline
    readlines = readline
    __iter__ = readline


class Harness(object):
    def __init__(self):
        # type: () -> None
        # The student's prints and reads must not reach the grader's pipes.
        self.orders, self.reports = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        self.keyboard, self.watchdog = Keyboard(), Watchdog()
        self.order = self.receive()
        random.seed(self.order["seed"])
        time.sleep = lambda _: None

    def receive(self):
        # type: () -> Any
        line = self.orders.readline()
        if not line:
            os._exit(0)
        return json.loads(text_of(line))

    def send(self, report):
        # type: (Any) -> None
        self.reports.write(json.dumps(report).encode("ascii") + b"\n")
        self.reports.flush()

    def take_over_console(self):
        # type: () -> None
        nothing = os.open(os.devnull, os.O_RDWR)
        os.dup2(nothing, 0)
        os.dup2(nothing, 1)
        sys.stdin = self.keyboard
        if hasattr(BUILTINS, "raw_input"):
            BUILTINS.raw_input = self.keyboard.type_line
        else:
            BUILTINS.input = self.keyboard.type_line

    def find(self, names):
        # type: (list[str]) -> tuple[str, str] | None
        """The file that defines one of these functions, and the function's name."""
        files = sorted(self.paths(), key=lambda path: os.path.basename(path) != "ai.py")
        for name in names:
            pattern = re.compile(r"^(def\s+%s\s*\(|%s\s*=)" % ((re.escape(name),) * 2), re.M)
            for path in files:
                if pattern.search(read(path)):
                    return path, name
        return None

    def paths(self):
        # type: () -> list[str]
        files = [
            file if sys.version_info[0] > 2 else file.encode("utf-8")
            for file in self.order["files"]
        ]
        return [os.path.join(ROOT, file) for file in files]

    def load(self, path, name):
        # type: (str, str) -> tuple[Any, list[str]]
        loader = Loader(path)
        stem = os.path.splitext(os.path.basename(path))[0]
        module_name = "submission" if stem in sys.modules else stem
        module = self.watchdog.run(
            self.order["seconds_to_load"], lambda: loader.load(path, module_name)
        )
        if not callable(getattr(module, name, None)):
            raise Fault("no_such_function", name=name)
        return getattr(module, name), loader.strings

    def announce(self, kind, path, **details):
        # type: (str, str, **Any) -> None
        self.send({"calling": dict(details, kind=kind, file=text_of(path[len(ROOT) :]))})

    def serve(self):
        # type: () -> None
        wanted, is_treblecross = self.order["function"], self.order["family"] == "treblecross"
        strategy = self.find([wanted] if wanted else STRATEGIES)
        dialogue = self.find(DIALOGUES) if is_treblecross and not wanted else None
        scripts = [path for path in self.paths() if READS_INPUT.search(read(path))]
        talking = [path for path in scripts if HOLDS_DIALOGUE.search(read(path))]
        if strategy or dialogue or talking:
            self.take_over_console()
        if strategy:
            function, strings = self.load(*strategy)
            convention, points = best_convention(function, self.order, strings, self.watchdog)
            if points or not dialogue:
                self.serve_strategy(strategy, function, convention)
        if dialogue:
            self.serve_dialogue_function(*dialogue)
        if talking and is_treblecross and not wanted:
            self.announce("dialogue", talking[0])
            Loader(talking[0])
            self.serve_dialogue(lambda start: run_as_script(talking[0], start["size"]))
        if scripts and not talking and not wanted:
            self.serve_lines(scripts[0])
        raise Fault("no_such_function", name=wanted or ", ".join(STRATEGIES))

    def serve_strategy(self, found, function, convention):
        # type: (tuple[str, str], Any, Any) -> NoReturn
        path, name = found
        samples = {"treblecross": ("X...", "X"), "row": ("X...", "O")}
        picture, mover = samples.get(self.order["family"], ("X../.../...", "O"))
        example = "%s(%s)" % (name, ", ".join(map(shown, convention.arguments(picture, mover))))
        view = "as_is" if self.order["family"] == "treblecross" else convention.view
        self.announce(
            "function", path, example=example, view=view, own=shown(convention.own(mover))
        )
        while True:
            board = self.receive()
            arguments = function, board["picture"], board["mover"]
            index = self.watchdog.run(
                self.order["seconds_to_move"], lambda: convention.call(*arguments)
            )
            self.send({"index": index})

    def serve_dialogue_function(self, path, name):
        # type: (str, str) -> NoReturn
        function, _ = self.load(path, name)
        count = min(2, function.__code__.co_argcount)
        arguments = ", ".join(["15", "True"][:count])
        # Without an argument it chooses its own size, as a whole program does.
        self.announce(
            "dialogue_function" if count else "dialogue", path, example="%s(%s)" % (name, arguments)
        )
        self.serve_dialogue(lambda start: function(*[start["size"], start["human_starts"]][:count]))

    def serve_dialogue(self, play):
        # type: (Callable[[Any], Any]) -> NoReturn
        screen = io.FileIO(os.path.join(ROOT, ".piskvorky", "screen"), "w+")
        seconds = self.order["seconds_to_move"]
        sys.stdout.flush()
        os.dup2(screen.fileno(), 1)

        def tell(is_waiting):
            # type: (bool) -> None
            sys.stdout.flush()
            screen.seek(max(0, screen.tell() - MOST_OUTPUT))
            self.send({"text": text_of(screen.read()), "is_waiting": is_waiting})
            screen.seek(0)
            screen.truncate()

        def answer():
            # type: () -> str
            self.watchdog.allow(None)
            tell(True)
            typed = str(self.receive()["typed"])
            # As a terminal would show it.
            sys.stdout.write("\n")
            self.watchdog.allow(seconds)
            return typed

        def play_out(start):
            # type: (Any) -> None
            try:
                play(start)
            except SystemExit:
                pass

        self.keyboard.answer = answer
        while True:
            start = self.receive()
            self.watchdog.run(seconds, lambda: play_out(start))
            tell(False)

    def serve_lines(self, path):
        # type: (str) -> None
        """From here on the program has the pipes to itself."""
        Loader(path)
        self.announce("lines", path)
        sys.stdout = os.fdopen(os.dup(1), "w", 1)
        try:
            run_as_script(path)
        except Exception as error:
            self.send(fault_for(error).report)
        sys.stdout.flush()
        os._exit(0)


def main():
    # type: () -> None
    harness = Harness()
    try:
        harness.serve()
    except Fault as fault:
        harness.send(fault.report)
    os._exit(0)


if __name__ == "__main__":
    main()
