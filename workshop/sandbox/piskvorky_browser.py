"""The grader's Python harness, for a browser, where no code can wait for the next order.

A function's move is one call, as in a process. A dialogue is run from its start for every step,
with all the answers so far, and is stopped at its next question.
"""

import builtins
import getpass
import json
import os
import random
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

# Python is about so much slower here. Its time is counted as the command would have measured it.
SLOWDOWN = 2
setattr(time, "process_time", lambda: time.perf_counter() / SLOWDOWN)

import piskvorky_guard  # noqa: E402

# The worker puts in a function that has SIGINT raised after so many seconds.
alarm: Callable[[float], None] = print
setattr(piskvorky_guard, "allow", lambda seconds: alarm(seconds))
signal.signal(signal.SIGINT, piskvorky_guard.interrupt)

import piskvorky_lots  # noqa: E402
from piskvorky_dialogue import Dialogue, NewGame  # noqa: E402
from piskvorky_guard import Fault, guarded  # noqa: E402
from piskvorky_harness import Harness  # noqa: E402
from piskvorky_memory import MEMORY  # noqa: E402

MOST_PRINTED = 4000
NO_LINE: Any = None
PRINT = builtins.print
PLAIN_CALL = subprocess.call
PLAIN_BUILTINS = dict(vars(builtins))
RECURSION_LIMIT = sys.getrecursionlimit()


class Lots(random.Random):
    """One that is given no seed is the seeded one, so that a replay takes the same course."""

    def __new__(cls, seed: Any = None, *_: Any, **__: Any) -> Any:
        is_plain = cls is Lots and seed is None
        return getattr(random, "_inst") if is_plain else super().__new__(cls)

    def seed(self, a: Any = None, version: int = 2) -> None:
        super().seed(random.getrandbits(64) if a is None else a, version)


def seed_every_source() -> None:
    setattr(random, "Random", Lots)
    setattr(getattr(random, "_inst"), "seed", lambda *_, **__: None)
    setattr(random, "_urandom", random.randbytes)
    setattr(os, "urandom", random.randbytes)


seed_every_source()


def print_nothing(*_: Any, **__: Any) -> None:
    pass


class Replay(Dialogue):
    def __init__(self, harness: Harness, start: dict[str, Any]) -> None:
        super().__init__(NO_LINE, harness.console, harness.loader)
        self.start = start
        self.answers: list[str] = []
        self.given = 0
        self.seconds = 0.0
        self.question: dict[str, Any] | None = None

    def typed(self) -> str:
        if not self.question and self.given == len(self.answers):
            alarm(0)
            self.question = self.screen("waiting")
        if self.question:
            raise NewGame()
        answer = self.answers[self.given]
        self.given += 1
        MEMORY.follow(answer, is_live=self.given == len(self.answers))
        if self.given == len(self.answers):
            setattr(builtins, "print", PRINT)
            self.console.take_text()
            self.begin_step()
            alarm(self.seconds)
        return answer

    def run(self, seconds: float) -> dict[str, Any]:
        self.given = 0
        self.seconds = seconds
        self.question = None
        self.console.reset()
        piskvorky_lots.seed(self.start["seed"])
        MEMORY.begin(self.start, self.console.screen.printed, is_live=not self.answers)
        self.begin_step()
        fault = None
        if self.answers:
            setattr(builtins, "print", print_nothing)
        try:
            guarded(self.start["seconds"], lambda: self.play_to_its_end(self.start))
        except NewGame:
            pass
        except Fault as error:
            fault = error.report
        finally:
            setattr(builtins, "print", PRINT)
        return self.question or dict(self.screen("ended"), fault=fault)


class Process:
    """Several may take turns in the one interpreter, so each keeps what it has changed there."""

    def __init__(self, file: str) -> None:
        vars(builtins).update(PLAIN_BUILTINS)
        setattr(subprocess, "call", PLAIN_CALL)
        sys.setrecursionlimit(RECURSION_LIMIT)
        self.harness = Harness(NO_LINE, file)
        self.replay: Replay | None = None
        self.suspend()

    def suspend(self) -> None:
        self.builtins = dict(vars(builtins))
        self.streams = sys.stdin, sys.stdout, getpass.getpass
        self.folder = os.getcwd()

    def resume(self) -> None:
        vars(builtins).update(self.builtins)
        sys.stdin, sys.stdout, getpass.getpass = self.streams
        os.chdir(self.folder)

    def obey(self, verb: str, details: str) -> tuple[Any, str]:
        """The answer, and what the program has printed."""
        if verb == "start":
            if not self.replay:
                MEMORY.watch(self.harness.loader)
            self.replay = Replay(self.harness, json.loads(details))
            screen = self.replay.run(0)
            return screen, screen["text"]
        if verb == "type" and self.replay:
            seconds, _, text = details.partition(" ")
            self.replay.answers.append(text)
            screen = self.replay.run(float(seconds))
            return screen, f"{text}\n{screen['text']}"
        try:
            answer = getattr(self.harness, verb)(json.loads(details))
        except Fault as fault:
            answer = fault.report
        return answer, self.harness.console.take_text()


class Interpreter:
    def __init__(self) -> None:
        self.processes: dict[int, Process] = {}
        self.active: Process | None = None
        self.printed = ""

    def order(self, runner: int, line: str) -> str:
        verb, _, details = line.partition(" ")
        process = None if verb == "open" else self.processes[runner]
        if self.active and process is not self.active:
            self.active.suspend()
        if not process:
            self.active = self.processes[runner] = Process(details)
            self.printed = ""
            return "{}"
        if process is not self.active:
            process.resume()
        self.active = process
        answer, printed = process.obey(verb, details)
        earlier = "" if verb == "start" else self.printed
        self.printed = (earlier + printed)[-MOST_PRINTED:]
        return json.dumps(answer)

    def take_printed(self) -> str:
        printed = self.printed
        self.printed = ""
        return printed
