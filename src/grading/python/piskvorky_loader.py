"""Reads and runs a student's modules, as a program or only for their functions."""

import ast
import importlib
import io
import os
import re
import sys
import types

import piskvorky_lots
from piskvorky_console import BUILTINS
from piskvorky_guard import IS_PYTHON_2, ROOT, Stop, WantsInput, is_students, native
from piskvorky_stand_ins import StandIn, module_for

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

BUILTINS.__piskvorky_stop__ = Stop
DECLARED_ENCODING = re.compile(r"\A((?:.*\n)?\s*#.*?)coding[:=]")
CELL_START = re.compile(r"^(?=# %% cell$)", re.M)
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def parse(text, path):
    # type: (str, str) -> ast.Module
    """The tree, changed so that a bare `except:` lets the harness stop the code."""
    tree = ast.parse(native(text), path)
    for node in list(ast.walk(tree)):
        if getattr(node, "handlers", None):
            guarded = ast.parse("try: pass\nexcept __piskvorky_stop__: raise").body[0]  # type: Any
            for part in ast.walk(guarded.handlers[0]):
                ast.copy_location(part, node)
            getattr(node, "handlers").insert(0, guarded.handlers[0])
    return tree


class Statement(object):
    def __init__(self, node, futures, path, cell):
        # type: (Any, list[Any], str, int) -> None
        tree = ast.parse("")
        tree.body = futures if node in futures else futures + [node]
        self.code = compile(tree, path, "exec")
        self.cell = cell
        self.is_definition = isinstance(node, DEFINITIONS)
        self.calls = {
            getattr(part.func, "id", None) or getattr(part.func, "attr", None)
            for part in ast.walk(node)
            if isinstance(part, ast.Call)
        }


class Source(object):
    """A file, which the grader has put into UTF-8. A notebook has a comment before each cell."""

    def __init__(self, path):
        # type: (str) -> None
        with io.open(path, encoding="utf-8") as file:
            self.text = DECLARED_ENCODING.sub(r"\1", file.read())
        self.is_notebook = path.endswith(".ipynb")
        self.nodes = []  # type: list[Any]
        self.statements = []  # type: list[Statement]
        starts = [found.start() for found in CELL_START.finditer(self.text) if self.is_notebook]
        for cell, (start, end) in enumerate(zip([0] + starts, starts + [len(self.text)])):
            try:
                self.add("\n" * self.text.count("\n", 0, start) + self.text[start:end], path, cell)
            except SyntaxError:
                # A notebook goes on after a cell that fails.
                if not self.is_notebook:
                    raise

    def add(self, text, path, cell):
        # type: (str, str, int) -> None
        tree = parse(text, path)
        futures = [node for node in tree.body if getattr(node, "module", None) == "__future__"]
        self.statements += [Statement(node, futures, path, cell) for node in tree.body]
        self.nodes += ast.walk(tree)

    def names(self):
        # type: () -> list[str]
        return [node.id for node in self.nodes if isinstance(node, ast.Name)]

    def assigned_names(self):
        # type: () -> set[str]
        names = [node for node in self.nodes if isinstance(node, ast.Name)]
        return {node.id for node in names if isinstance(node.ctx, ast.Store)}

    def strings(self):
        # type: () -> list[str]
        values = (vars(node).get("value", vars(node).get("s")) for node in self.nodes)
        return [value for value in values if isinstance(value, (str, type(b"".decode())))]

    def stored_numbers(self):
        # type: () -> list[tuple[str, int]]
        """The whole numbers that it assigns, each with its name, or with "" if it goes into a list."""
        found = []
        for node in self.nodes:
            if isinstance(node, ast.Assign) and isinstance(
                node.targets[0], (ast.Name, ast.Subscript)
            ):
                try:
                    value = ast.literal_eval(node.value)
                except (ValueError, TypeError):
                    continue
                if type(value) is int:
                    found.append((getattr(node.targets[0], "id", ""), value))
        return found


class Loader(object):
    """Takes over the student's imports: of the modules beside the file, and of stand-ins."""

    def __init__(self, path):
        # type: (str) -> None
        self.path = path
        self.folders = [os.path.dirname(path), os.path.dirname(os.path.dirname(path)), ROOT]
        self.folders = [folder for folder in self.folders if is_students(folder + os.sep)]
        self.sources = {}  # type: dict[str, Source]
        self.modules = {}  # type: dict[str, types.ModuleType]
        # When modules are loaded for their functions, statements that wait for a person are left out.
        self.is_skipping = False
        self.has_skipped = False
        self.plain_import = BUILTINS.__import__
        BUILTINS.__import__ = self.import_module
        BUILTINS.display = lambda *values: sys.stdout.write(" ".join(map(str, values)) + "\n")
        os.chdir(os.path.dirname(path))

    def source(self, path):
        # type: (str) -> Source
        if path not in self.sources:
            self.sources[path] = Source(path)
        return self.sources[path]

    def find(self, name, folders):
        # type: (str, list[str]) -> str | None
        """A module's file or a package's folder. Case is ignored, as on the student's Windows."""
        for folder in folders:
            for entry in sorted(os.listdir(folder), key=lambda entry: not entry.startswith(name)):
                path = os.path.join(folder, entry)
                is_package = entry == name and os.path.isdir(path)
                is_other_case = entry.lower() == name.lower() + ".py" and name not in sys.modules
                if is_package or entry == name + ".py" or is_other_case:
                    return None if path == self.path and name in sys.modules else path
        return None

    def import_module(self, name, globals=None, locals=None, fromlist=(), level=0):
        # type: (str, Any, Any, Any, int) -> Any
        importer = (globals or {}).get("__file__") or ""
        if not is_students(importer):
            return self.plain_import(name, globals, locals, fromlist, level)
        parts = name.split(".")
        beside = os.path.dirname(importer)
        path = self.find(parts[0], [beside] + self.folders) if name else beside
        if not path:
            return self.import_library(name, fromlist, importer)
        first = last = self.module(path)
        for part in parts[1:]:
            last = self.member(last, part)
            if last is None:
                raise ImportError("No module named " + name)
        for part in fromlist or ():
            self.member(last, part)
        return last if fromlist else first

    def import_library(self, name, fromlist, importer):
        # type: (str, Any, str) -> Any
        source = self.source(importer)
        unknown = set(source.names()) - set(dir(BUILTINS)) if "*" in (fromlist or ()) else set()
        stand_in = module_for(name, sorted(unknown - set(sys.modules) - {"random", "math"}))
        if stand_in is not None:
            return stand_in
        try:
            module = self.plain_import(name, {}, {}, fromlist, 0)
        except ImportError:
            # What is only imported, and never used, cannot bear on a move.
            if fromlist or re.search(r"\b%s\s+as\b" % re.escape(name), source.text):
                raise
            if name.split(".")[0] in source.names():
                raise
            return StandIn()
        if name.startswith("numpy") and "random" in source.text:
            importlib.import_module("numpy.random")
            piskvorky_lots.seed_numpy()
        return module

    def member(self, package, name):
        # type: (Any, str) -> Any
        path = self.find(name, getattr(package, "__path__", []))
        if path and not hasattr(package, name):
            setattr(package, name, self.module(path))
        return getattr(package, name, None)

    def new_module(self, path, name):
        # type: (str, str) -> Any
        module = types.ModuleType(native(name))
        module.__file__ = path
        # Data classes and pickle look a class's module up there.
        sys.modules[name] = module
        return module

    def module(self, path):
        # type: (str) -> Any
        if path not in self.modules:
            module = self.modules[path] = self.new_module(path, "module%d" % len(self.modules))
            if os.path.isdir(path):
                module.__path__ = [path]
                module.__file__ = os.path.join(path, "__init__.py")
            if os.path.isfile(module.__file__):
                source = self.source(module.__file__)
                self.execute(source, source.statements, module)
        return self.modules[path]

    def execute(self, source, statements, module):
        # type: (Source, list[Statement], Any) -> None
        for statement in statements:
            try:
                exec(statement.code, vars(module))
            except (WantsInput, SystemExit):
                if not self.is_skipping:
                    raise
                self.has_skipped = True
            except Exception:
                # It may only lack what a skipped statement would have set.
                if not self.is_skipping or not (self.has_skipped or source.is_notebook):
                    raise

    def load(self):
        # type: () -> Any
        """The program's module, with its functions, whatever else it does when imported."""
        self.modules = {}
        self.is_skipping = True
        try:
            return self.module(self.path)
        finally:
            self.is_skipping = False

    def main_module(self, arguments):
        # type: (list[str]) -> Any
        self.modules = {}
        sys.argv = [self.path] + arguments
        # Python 2 clears a module's globals with its last reference, and this is the harness's.
        if IS_PYTHON_2:
            sys.modules.setdefault("piskvorky_harness", sys.modules["__main__"])
        return self.new_module(self.path, "__main__")
