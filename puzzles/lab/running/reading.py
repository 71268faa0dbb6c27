"""What a program's text shows, without running it."""

import ast
from itertools import pairwise


def function_named(tree: ast.Module, name: str) -> ast.FunctionDef | None:
    functions = (node for node in tree.body if isinstance(node, ast.FunctionDef))
    return next((node for node in functions if node.name == name), None)


def mentions(tree: ast.AST, name: str) -> int:
    return sum(isinstance(node, ast.Name) and node.id == name for node in ast.walk(tree))


def is_return(tree: ast.Module, line: int) -> bool:
    return any(isinstance(node, ast.Return) and node.lineno == line for node in ast.walk(tree))


def line_after_return(tree: ast.Module) -> int | None:
    """Return the first line that calls something, but follows a `return` in its own block."""
    for node in ast.walk(tree):
        if not isinstance(node, ast.FunctionDef | ast.If):
            continue
        for before, statement in pairwise(node.body):
            calls = any(isinstance(part, ast.Call) for part in ast.walk(statement))
            if isinstance(before, ast.Return) and before.value is None and calls:
                return statement.lineno
    return None


def line_with_caret(tree: ast.Module) -> int | None:
    sums = (node for node in ast.walk(tree) if isinstance(node, ast.BinOp))
    return next((node.lineno for node in sums if isinstance(node.op, ast.BitXor)), None)


def loop_around_both_calls(tree: ast.Module) -> int | None:
    function = function_named(tree, "hanoi")
    for node in ast.walk(function) if function else []:
        if isinstance(node, ast.While | ast.For) and mentions(node, "hanoi") > 1:
            return node.lineno
    return None


def first_test_in(tree: ast.Module, name: str) -> int | None:
    function = function_named(tree, name)
    tests = [node for node in function.body if isinstance(node, ast.If)] if function else []
    return tests[0].lineno if tests else None
