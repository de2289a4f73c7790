"""Loads a student's modules for their functions, whatever else they do when imported."""

import ast
import io
import os
import re
import sys
import types

from piskvorky_guard import ROOT, Fault, WantsInput

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

BUILTINS = sys.modules.get("builtins") or sys.modules["__builtin__"]  # type: Any
BUILTINS.__piskvorky_stops__ = (WantsInput, Fault, KeyboardInterrupt)
DECLARED_ENCODING = re.compile(r"\A((?:.*\n)?\s*#.*?)coding[:=]")


def read(path):
    # type: (str) -> str
    """The grader has put the file into UTF-8, whatever it declares."""
    with io.open(path, encoding="utf-8") as file:
        return DECLARED_ENCODING.sub(r"\1", file.read())


def parse(path):
    # type: (str) -> ast.Module
    """The file's tree, changed so that a bare `except:` lets the harness stop the code."""
    tree = ast.parse(read(path), path)
    for node in list(ast.walk(tree)):
        if getattr(node, "handlers", None):
            guarded = ast.parse("try: pass\nexcept __piskvorky_stops__: raise").body[0]  # type: Any
            for part in ast.walk(guarded.handlers[0]):
                ast.copy_location(part, node)
            getattr(node, "handlers").insert(0, guarded.handlers[0])
    return tree


def constants(tree):
    # type: (ast.Module) -> list[str]
    values = (vars(node).get("value", vars(node).get("s")) for node in ast.walk(tree))
    return [value for value in values if isinstance(value, (str, type(b"".decode())))]


class Loader(object):
    """Takes over the import of modules that lie beside the student's file."""

    def __init__(self, path):
        # type: (str) -> None
        self.folders = [os.path.dirname(path), ROOT]
        self.strings = []  # type: list[str]
        self.plain_import = BUILTINS.__import__
        sys.path[:0] = self.folders
        BUILTINS.__import__ = self.import_module

    def import_module(self, name, globals=None, locals=None, fromlist=(), level=0):
        # type: (str, Any, Any, Any, int) -> Any
        is_students = (globals or {}).get("__file__", "").startswith(ROOT)
        if is_students and level > 0 and name:
            level = 0  # `from .util import x`, in a folder that is no package here
        for folder in self.folders if is_students and name not in sys.modules else []:
            path = os.path.join(folder, name + ".py")
            if os.path.isfile(path):
                return self.load(path, name)
        return self.plain_import(name, globals, locals, fromlist, level)

    def load(self, path, name):
        # type: (str, str) -> types.ModuleType
        """Runs one statement at a time, and leaves out those that ask for input or quit."""
        module = sys.modules[name] = types.ModuleType(name)
        module.__file__ = path
        tree = parse(path)
        self.strings += constants(tree)
        statements = tree.body
        futures = [one for one in statements if getattr(one, "module", None) == "__future__"]
        has_skipped = False
        for statement in statements:
            tree.body = futures if statement in futures else futures + [statement]
            try:
                exec(compile(tree, path, "exec"), vars(module))
            except (WantsInput, SystemExit):
                has_skipped = True
            except Exception:
                # It may only lack what a skipped statement would have set.
                if not has_skipped:
                    raise
        return module


def run_as_script(path, *arguments):
    # type: (str, *Any) -> None
    sys.argv = [path] + [str(argument) for argument in arguments]
    try:
        exec(compile(parse(path), path, "exec"), {"__name__": "__main__", "__file__": path})
    except SystemExit:
        pass
