"""Stand-ins for what does not bear on a move: windows, sound, colours, pauses and the shell."""

import getpass
import os
import random
import re
import subprocess
import sys
import time
import zlib

from piskvorky_guard import WantsInput

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

    from piskvorky_console import Console  # noqa: F401

WINDOWS_AND_SOUND = """tkinter Tkinter tkMessageBox tkFont ttk customtkinter pygame turtle PyQt4
PyQt5 PyQt6 PySide2 PySide6 kivy wx arcade pyglet easygui PySimpleGUI PIL matplotlib seaborn
ipywidgets IPython google winsound playsound pyttsx3 webbrowser replit""".split()
COLOURS = "colorama termcolor colored sty art pyfiglet tqdm".split()
WAITS_FOR_A_PERSON = "mainloop exec_ exec get wait poll done exitonclick MainLoop run tick".split()


class StandInType(type):
    def __getattr__(cls, name):
        # type: (str) -> Any
        if name.startswith("__"):
            raise AttributeError(name)
        return StandIn(name)


def attribute(self, name):
    # type: (Any, str) -> Any
    if name.startswith("__"):
        raise AttributeError(name)
    # A name with a capital may be a base class.
    return StandIn if name[:1].isupper() and not name.isupper() else StandIn(name)


def call(self, *_, **__):
    # type: (Any, *Any, **Any) -> Any
    if vars(self).get("_stands_for") in WAITS_FOR_A_PERSON:
        raise WantsInput()
    return StandIn()


def initialise(self, *arguments, **_):
    # type: (Any, *Any, **Any) -> None
    self._stands_for = arguments[0] if arguments and isinstance(arguments[0], str) else ""


def itself(self, *_):
    # type: (Any, *Any) -> Any
    return self


OPERATORS = "getitem setitem enter add radd sub rsub mul rmul truediv floordiv div or neg".split()
MEMBERS = {"__%s__" % operator: itself for operator in OPERATORS}  # type: dict[str, Any]
MEMBERS.update(__getattr__=attribute, __call__=call, __init__=initialise)
MEMBERS.update(__iter__=lambda _: iter(()), __exit__=lambda *_: None)
MEMBERS.update(__int__=lambda _: 0, __index__=lambda _: 0, __float__=lambda _: 0.0)
StandIn = StandInType("StandIn", (object,), MEMBERS)  # type: Any


class NoColour(str):
    """Every code of a colour library is empty, and its functions leave a text as it is."""

    def __getattr__(self, name):
        # type: (str) -> Any
        if name.startswith("__"):
            raise AttributeError(name)
        if name in ("colored", "stylize"):
            return lambda text, *_, **__: "%s" % (text,)
        if name == "tqdm":
            return lambda items, *_, **__: items
        if name == "cprint":
            return lambda text, *_, **options: sys.stdout.write(
                "%s%s" % (text, options.get("end", "\n"))
            )
        return self

    def __call__(self, *_, **__):
        # type: (*Any, **Any) -> Any
        return self


class Keys(object):
    """Windows's `msvcrt`. A key is the start of a line, as in C's stand-in for `conio.h`."""

    @staticmethod
    def getwch():
        # type: () -> str
        return sys.stdin.readline().rstrip("\n")[:1] or "\r"

    @staticmethod
    def getch():
        # type: () -> bytes
        return Keys.getwch().encode("utf-8")

    @staticmethod
    def kbhit():
        # type: () -> bool
        return True

    getwche, getche = getwch, getch


class Emoji(object):
    """The package `emoji`. Each name gets a picture of its own, though not the right one."""

    @staticmethod
    def emojize(text, *_, **__):
        # type: (str, *Any, **Any) -> str
        def picture(name):
            # type: (Any) -> str
            return chr(0x1F300 + zlib.crc32(name.group().encode()) % 0x300)

        return re.sub(r":[\w-]+:", picture, text)


def module_for(name, names_used):
    # type: (str, list[str]) -> Any
    """A stand-in, or None. `import *` from it gives the names that the program uses."""
    package = name.split(".")[0]
    if package == "msvcrt":
        return Keys
    if package == "emoji":
        return Emoji
    if package not in WINDOWS_AND_SOUND + COLOURS:
        return None
    module = NoColour() if package in COLOURS else StandIn()  # type: Any
    module.__all__ = names_used
    return module


def clear():
    # type: () -> int
    sys.stdout.write("\n")
    return 0


def install(console):
    # type: (Console) -> None
    plain_call = subprocess.call

    def call_unless_clearing(command, *arguments, **options):
        # type: (Any, *Any, **Any) -> Any
        is_clearing = command in ("cls", "clear", ["cls"], ["clear"])
        return clear() if is_clearing else plain_call(command, *arguments, **options)

    setattr(time, "sleep", lambda *_: None)
    setattr(os, "system", lambda *_: clear())
    setattr(subprocess, "call", call_unless_clearing)
    setattr(getpass, "getpass", console.ask)
    # A seed from the time would make a game impossible to replay.
    setattr(random, "seed", lambda *_, **__: None)
