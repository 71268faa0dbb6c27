"""Rewrites a program so that it reports each line, call and return. No verdict rests on this."""

import ast
from typing import Any, cast

LONGEST_SHOWN = 70
# `_lab_send` is the host's. Only plain values are shown, since an object's repr is more code.
PRELUDE = """
_lab_on = [{on}]
_lab_events = []

def _lab_flush(value=None):
    _lab_send(_lab_events)
    _lab_events.clear()
    return value

def _lab_event(kind, line, text, arguments):
    if _lab_on[0]:
        _lab_events.append((kind, line, text, arguments))
        if len(_lab_events) >= {batch}:
            _lab_flush()

def _lab_show(value):
    if value is None or isinstance(value, (int, float, str, list, tuple, dict, set)):
        return repr(value)[:{longest}]
    return "…"

def _lab_line(line):
    _lab_event("line", line, "", [])

def _lab_call(line, name, arguments):
    _lab_event("call", line, name, [[key, _lab_show(value)] for key, value in arguments])

def _lab_return(value):
    _lab_event("return", 0, _lab_show(value), [])
    return value

def _lab_raise():
    _lab_event("raise", 0, "", [])
"""
REPORTED_MOVE = """
def move(source, target):
    pegs = [peg if peg in ("A", "B", "C") else "?" for peg in (source, target)]
    _lab_event("move", 0, "".join(pegs), [])
"""
IGNORED_MOVE = "def move(source, target): pass\n"
TRACED_CALL = "_lab_on[0] = True\n_lab_flush({})"
FUNCTION_BODY = """
_lab_call({line}, {name!r}, [{arguments}])
try:
    pass
except BaseException:
    _lab_raise()
    raise
_lab_return(None)
"""
# Stepping through these would show nothing happening.
SILENT = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal)


def instrumented(source: str, on_from_start: bool, batch: int) -> str:
    try:
        rewritten = ast.unparse(_Reporter().visit(ast.parse(source)))
    except RecursionError:
        # A line with hundreds of operators still runs, but cannot be stepped through.
        rewritten = ""
    return PRELUDE.format(on=on_from_start, batch=batch, longest=LONGEST_SHOWN) + rewritten


class _Reporter(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> Any:
        is_reported = isinstance(node, ast.stmt) and not _is_silent(node)
        rewritten = super().visit(node)
        return [_line(node), rewritten] if is_reported else rewritten

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        # It would have to come before the prelude, and changes nothing here.
        return ast.Pass() if node.module == "__future__" else node

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.stmt:
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.stmt:
        """Only its methods are rewritten, since the sandbox allows little else in a class."""
        node.body = [
            self.visit(part) if isinstance(part, ast.FunctionDef) else part for part in node.body
        ]
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        # Showing an argument calls these, which would then report themselves.
        if node.name in ("__repr__", "__str__"):
            return node
        self.generic_visit(node)
        parameters = [*node.args.posonlyargs, *node.args.args, *node.args.kwonlyargs]
        arguments = ", ".join(f"({one.arg!r}, {one.arg})" for one in parameters)
        text = FUNCTION_BODY.format(line=node.lineno, name=node.name, arguments=arguments)
        entry, guarded, ending = ast.parse(text).body
        cast(ast.Try, guarded).body = node.body
        node.body = [entry, guarded, ending]
        return node

    def visit_Return(self, node: ast.Return) -> ast.stmt:
        value = node.value or ast.Constant(None)
        return ast.Return(ast.Call(ast.Name("_lab_return", ast.Load()), [value], []))

    def visit_While(self, node: ast.While) -> ast.stmt:
        return self._with_header_repeated(node)

    def visit_For(self, node: ast.For) -> ast.stmt:
        return self._with_header_repeated(node)

    def _with_header_repeated(self, loop: ast.While | ast.For) -> ast.stmt:
        self.generic_visit(loop)
        loop.body.append(_line(loop))
        return loop


def _is_silent(node: ast.stmt) -> bool:
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_docstring or isinstance(node, SILENT)


def _line(node: Any) -> ast.stmt:
    return ast.parse(f"_lab_line({node.lineno})").body[0]
