"""Runs a student's code with a time limit, and says what went wrong in the student's terms.

All of the harness keeps to what Python 2.7 and 3 share, so its types are in comments.
"""

import os
import re
import sys
import threading
import time

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401

SLEEP = time.sleep
CLOCK = getattr(time, "monotonic", time.time)
ROOT = os.getcwd() + os.sep
LONGEST_TEXT = 200
PYTHON_2_NAME = re.compile(r"name '(raw_input|xrange|unicode|basestring|long)' is not")
PYTHON_2_SYNTAX = re.compile(r"^\s*(print\s+[^\s(=]|except\s+\w+\s*,\s*\w+\s*:)|<>", re.M)


class WantsInput(BaseException):
    """The code called input() when nobody was to answer."""


class Fault(BaseException):
    """Something that the grader reports. Its fields are those of `Forfeit` in Rust."""

    def __init__(self, kind, place=None, **fields):
        # type: (str, Any, **Any) -> None
        BaseException.__init__(self)
        self.kind = kind
        self.report = {"reason": dict(fields, kind=kind), "place": place}


def text_of(value):
    # type: (Any) -> str
    return value.decode("utf-8", "replace") if isinstance(value, bytes) else value


def shown(value):
    # type: (Any) -> str
    return text_of(repr(value))[:LONGEST_TEXT]


def place_in(file, line):
    # type: (str, int) -> dict[str, Any]
    with open(file, "rb") as source:
        lines = source.read().splitlines()
    code = lines[line - 1] if 0 < line <= len(lines) else b""
    return {"file": text_of(file[len(ROOT) :]), "line": line, "code": text_of(code).strip()}


def students_place():
    # type: () -> dict[str, Any] | None
    """The innermost line of the student's own in the exception being handled."""
    _, error, trace = sys.exc_info()
    places = []
    while trace:
        places.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
        trace = trace.tb_next
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1))
    for file, line in reversed(places):
        if file.startswith(ROOT) and ".piskvorky" not in file and os.path.isfile(file):
            return place_in(file, line)
    return None


def fault_for(error):
    # type: (BaseException) -> Fault
    place = students_place()
    text = text_of("%s: %s" % (type(error).__name__, error))[:LONGEST_TEXT]
    is_old_syntax = (
        isinstance(error, SyntaxError) and place and PYTHON_2_SYNTAX.search(place["code"])
    )
    if sys.version_info[0] > 2 and (is_old_syntax or PYTHON_2_NAME.search(text)):
        return Fault("python2", place)
    return Fault("raised", place, text=text)


class Watchdog(object):
    """Interrupts the main thread when its time is up, on any system."""

    def __init__(self):
        # type: () -> None
        self.deadline = None  # type: float | None
        thread = threading.Thread(target=self.watch)
        thread.daemon = True
        thread.start()

    def watch(self):
        # type: () -> None
        threads = sys.modules.get("_thread") or sys.modules["thread"]
        while True:
            SLEEP(0.02)
            deadline = self.deadline
            if deadline is not None and CLOCK() > deadline:
                self.deadline = None
                threads.interrupt_main()

    def allow(self, seconds):
        # type: (float | None) -> None
        self.deadline = None if seconds is None else CLOCK() + seconds

    def run(self, seconds, job):
        # type: (float, Callable[[], Any]) -> Any
        """Gives the job's result, or raises a Fault."""
        try:
            try:
                self.allow(seconds)
                return job()
            finally:
                self.allow(None)
        except KeyboardInterrupt:
            raise Fault("hung", students_place(), milliseconds=int(seconds * 1000))
        except WantsInput:
            raise Fault("asked_for_input", students_place())
        except (Exception, SystemExit) as error:
            raise fault_for(error)
