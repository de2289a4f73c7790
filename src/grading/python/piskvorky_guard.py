"""Runs a student's code within limits, and says what went wrong in the student's terms.

All of the harness keeps to what Python 2.7 and 3 share, so its types are in comments.
"""

import errno
import os
import signal
import sys
import time

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401

ROOT = os.getcwd() + os.sep
LONGEST_TEXT = 200
IS_PYTHON_2 = sys.version_info[0] == 2
processor_time = getattr(time, "process_time", None) or getattr(time, "clock")  # type: Any


class Stop(BaseException):
    """Ends the student's code. The loader sees to it that no `except:` catches this."""


class WantsInput(Stop):
    """The code waits for a person when nobody is to answer."""


class Overtime(Stop):
    """The code has used up its time or its steps."""


class Fault(Stop):
    """Something that the grader reports. Its fields are those of `Forfeit` in Rust."""

    def __init__(self, kind, place=None, **fields):
        # type: (str, Any, **Any) -> None
        Stop.__init__(self)
        self.kind = kind
        self.report = {"reason": dict(fields, kind=kind), "place": place}


def text_of(value):
    # type: (Any) -> str
    return value.decode("utf-8", "replace") if isinstance(value, bytes) else value


def native(text):
    # type: (Any) -> str
    """A text as this Python's `str`."""
    return text.encode("utf-8") if IS_PYTHON_2 and not isinstance(text, str) else text  # type: ignore[no-any-return]


def shown(value):
    # type: (Any) -> str
    return " ".join(text_of(repr(value)).split("\n"))[:LONGEST_TEXT]


def is_students(file):
    # type: (str) -> bool
    return file.startswith(ROOT) and ".piskvorky" not in file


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
        places.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno or 1))
        trace = trace.tb_next
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1))
    for file, line in reversed(places):
        if is_students(file) and os.path.isfile(file):
            return place_in(file, line)
    return None


def fault_for(error):
    # type: (BaseException) -> Fault
    """Only `raised` is the student's fault. The other kinds come of how it is run here."""
    place = students_place()
    try:
        text = text_of("%s: %s" % (type(error).__name__, error))[:LONGEST_TEXT]
    except Exception:
        text = shown(error)
    text = text.replace(text_of(ROOT), "")
    if isinstance(error, ImportError) and "No module" in text:
        return Fault("missing_module", place, name=text.split()[-1].strip("'"))
    refusals = (errno.EACCES, errno.EPERM, errno.ENOENT, errno.ENOSPC, errno.EAGAIN)
    lacks = (errno.ENOSYS, errno.EOPNOTSUPP)
    signs = ("StandIn", "f-string", "can't start new thread")
    if getattr(error, "errno", None) in refusals + lacks or any(sign in text for sign in signs):
        return Fault("hindered", place, text=text)
    return Fault("raised", place, text=text)


def interrupt(*_):
    # type: (*Any) -> None
    raise Overtime()


def allow(seconds):
    # type: (float) -> None
    """Interrupts after so much processor time; 0 is never. Without timers, the grader does."""
    if hasattr(signal, "setitimer") and sys.platform != "emscripten":
        signal.signal(signal.SIGPROF, interrupt)
        signal.setitimer(signal.ITIMER_PROF, seconds, 0.1)


def guarded(seconds, job):
    # type: (float, Callable[[], Any]) -> Any
    """Gives the job's result, or raises a Fault."""
    try:
        try:
            allow(seconds)
            return job()
        finally:
            allow(0)
    except Overtime:
        raise Fault("hung", students_place(), milliseconds=int(seconds * 1000))
    except WantsInput:
        raise Fault("asked_for_input", students_place())
    except (Exception, SystemExit, KeyboardInterrupt) as error:
        raise fault_for(error)


class Steps(object):
    """Counts the lines that run. Unlike time, that is the same on every machine."""

    def __init__(self):
        # type: () -> None
        self.taken = 0
        self.limit = 0

    def count(self, *_):
        # type: (*Any) -> Any
        self.taken += 1
        if self.taken > self.limit:
            raise Overtime()
        return self.count

    def run(self, steps, job):
        # type: (int, Callable[[], Any]) -> Any
        self.limit = self.taken + steps
        sys.settrace(self.count)
        try:
            return job()
        finally:
            sys.settrace(None)
