"""The screen and the keyboard that a student's program has, and the line to the grader."""

import io
import json
import os
import sys

from piskvorky_guard import IS_PYTHON_2, WantsInput, native, text_of

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401

BUILTINS = sys.modules.get("builtins") or sys.modules["__builtin__"]  # type: Any
MOST_OUTPUT = 1 << 15


class Line(object):
    """The grader sends a word and its details on a line, and gets a line of JSON for each."""

    def __init__(self):
        # type: () -> None
        self.orders = os.fdopen(os.dup(0), "rb")
        self.replies = os.fdopen(os.dup(1), "wb")
        nothing = os.open(os.devnull, os.O_RDWR)
        os.dup2(nothing, 0)
        os.dup2(nothing, 1)

    def receive(self):
        # type: () -> tuple[str, str]
        line = self.orders.readline()
        if not line:
            os._exit(0)
        verb, _, details = text_of(line).rstrip("\r\n").partition(" ")
        return verb, details

    def send(self, reply):
        # type: (Any) -> None
        self.replies.write(json.dumps(reply).encode("ascii") + b"\n")
        self.replies.flush()


class Screen(io.RawIOBase):
    """Keeps the end of what is printed."""

    encoding = "utf-8"

    def __init__(self):
        # type: () -> None
        self.printed = bytearray()

    def writable(self):
        # type: () -> bool
        return True

    def write(self, data):
        # type: (Any) -> int
        self.printed += data.encode("utf-8") if isinstance(data, type(b"".decode())) else data
        if len(self.printed) > 2 * MOST_OUTPUT:
            del self.printed[:-MOST_OUTPUT]
        return len(data)

    def close(self):
        # type: () -> None
        """It outlasts the wrappers that a program puts around it."""


class Keyboard(io.RawIOBase):
    encoding = "utf-8"

    def __init__(self):
        # type: () -> None
        self.typist = None  # type: Callable[[], str] | None

    def readable(self):
        # type: () -> bool
        return True

    def readline(self, *_):
        # type: (*Any) -> bytes
        if not self.typist:
            raise WantsInput()
        return self.typist().encode("utf-8") + b"\n"

    def readinto(self, room):
        # type: (Any) -> int
        line = self.readline()
        room[: len(line)] = line
        return len(line)

    def close(self):
        # type: () -> None
        """As the screen."""


def input_of_python_2(prompt=""):
    # type: (Any) -> Any
    """A person would put quotes around a word, once it had failed without."""
    typed = BUILTINS.raw_input(prompt)
    return eval(typed, {}) if typed.replace(",", "").replace(" ", "").isdigit() else typed


class Console(object):
    def __init__(self):
        # type: () -> None
        self.screen = Screen()
        self.keyboard = Keyboard()
        self.reset()

    def reset(self):
        # type: () -> None
        if IS_PYTHON_2:
            sys.stdout = self.screen
            sys.stdin = self.keyboard
            BUILTINS.input = input_of_python_2
        else:
            sys.stdout = io.TextIOWrapper(self.screen, "utf-8", "replace", write_through=True)
            sys.stdin = io.TextIOWrapper(io.BufferedReader(self.keyboard), "utf-8")
        del self.screen.printed[:]

    def ask(self, prompt=""):
        # type: (Any) -> str
        sys.stdout.write(native(prompt))
        return native(text_of(self.keyboard.readline()).rstrip("\n"))

    def take_text(self):
        # type: () -> str
        """What was printed since the last call."""
        sys.stdout.flush()
        text = text_of(bytes(self.screen.printed))
        del self.screen.printed[:]
        return text
