"""Turns whatever stopped a program into a kind, a line and words for a beginner."""

import ast
import builtins
import re
import sys
from dataclasses import dataclass
from enum import StrEnum

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic_monty import MontyRuntimeError, MontySyntaxError

from .. import limits
from .sandbox import STUDENTS_FILE, Execution, TooMuchOutputError

LONGEST_QUOTE = 200


class Kind(StrEnum):
    SYNTAX = "syntax"
    EXCEPTION = "exception"
    ILLEGAL_MOVE = "illegal_move"
    RECURSION = "recursion"
    TIME = "time"
    MEMORY = "memory"
    OUTPUT = "output"
    UNSUPPORTED = "unsupported"


@dataclass(frozen=True)
class Fault:
    kind: Kind
    line: int | None
    message: str


# By a pattern for Python's own message. The first match counts.
SYNTAX_HELP = {
    "invalid (non-printable )?character": _(
        "This line has a character that Python does not use, such as a curly quote or a "
        "full-width space."
    ),
    "expected ':'": _("A colon (:) is missing at the end of this line."),
    "expected an indented block": _("After a line that ends in a colon, indent the next line."),
    "indent": _(
        "This line does not line up with the lines above it. Use four spaces for each level."
    ),
    "never closed|unmatched|does not match": _("The brackets here do not pair up."),
    "unterminated": _("A text begins with a quote here, and has no closing quote."),
    "'=='": _("To compare two things, write == with two signs."),
}
ELSE_WITH_A_TEST = re.compile(r"\s*(?:else ?if\b|elsif\b|else[ (][^:#]*[=<>][^#]*:\s*(?:#|$))")
EXCEPTION_HELP = {
    "NameError": _(
        "Python does not know a name on this line. Check its spelling. A peg's letter needs quotes."
    ),
    "UnboundLocalError": _(
        "A variable is read before it is given a value. Each call has its own variables."
    ),
    "TypeError.*NoneType": _(
        "A value here is None. A function gives None when it ends without returning a value."
    ),
    "TypeError.*argument": _("A call on this line does not have the arguments that it needs."),
    "TypeError": _("A value here is of the wrong kind, such as a text in place of a number."),
    "ModuleNotFoundError": _("The lab has no module of that name. Check its spelling."),
    "IndexError": _("This line asks for an item past the end of a list or a text."),
    "KeyError": _("This line asks for a key that is not there."),
    "ZeroDivisionError": _("This line divides by zero."),
    "ValueError": _("This line got a value that it cannot use."),
    "AttributeError": _("The value before the dot has nothing by that name. Check its spelling."),
}
# How the sandbox words what it has left out.
LEFT_OUT = re.compile(
    "(The monty syntax parser|Monty) does not|not supported in this environment|cannot suspend"
    "|^PermissionError"
)
MISSING_MODULE = re.compile(r"No module named '(\w+)")
# Any other module that is not Python's own is more likely a slip of the finger.
WELL_KNOWN_MODULES = {"matplotlib", "numpy", "pandas", "pygame", "sympy"}
MISSING_NAME = re.compile(r"NameError: name '(\w+)'")
MISSING_FROM_MODULE = re.compile(r"module '(?P<owner>[\w.]+)' has no attribute '(?P<name>\w+)'")
MISSING_IMPORT = re.compile(r"cannot import name '(?P<name>\w+)' from '(?P<owner>[\w.]+)'")
MISSING_METHOD = re.compile(r"'(?P<owner>[\w.]+)' object has no attribute '(?P<name>\w+)'")


def parse(source: str) -> ast.Module | Fault:
    """Python's own parser has the clearest messages. It runs nothing."""
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        if ELSE_WITH_A_TEST.match(error.text or ""):
            message = gettext("An else takes no condition. To test another one, write elif.")
            return Fault(Kind.SYNTAX, error.lineno, message)
        return _syntax_fault(error.lineno, error.msg)
    except (RecursionError, MemoryError):
        return Fault(Kind.SYNTAX, None, gettext("One line is too deeply nested. Split it up."))
    # The sandbox would take this for the end of the program.
    if line := _stray_return(tree):
        message = gettext("This return is outside every function. Indent it.")
        return Fault(Kind.SYNTAX, line, message)
    return tree


def _stray_return(tree: ast.Module) -> int | None:
    unseen: list[ast.AST] = [tree]
    while unseen:
        node = unseen.pop()
        if isinstance(node, ast.Return):
            return node.lineno
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            unseen.extend(ast.iter_child_nodes(node))
    return None


def fault_of(execution: Execution) -> Fault:
    error = execution.error
    if isinstance(error, TooMuchOutputError):
        message = gettext(
            "Your program printed over %(limit)s characters. Look for a loop that never ends, or "
            "use fewer disks."
        )
        return Fault(Kind.OUTPUT, None, message % {"limit": f"{limits.OUTPUT_CHARACTERS:,}"})
    if isinstance(error, MontySyntaxError):
        return _syntax_fault(_line_of(error), error.display("msg"))
    if execution.timed_out:
        message = gettext(
            "Your program was still running after %(limit)s seconds. Look for a loop that never "
            "ends, or for a way to do less work."
        )
        return Fault(Kind.TIME, None, message % {"limit": limits.SECONDS_FOR_A_CASE})
    if execution.called_too_often:
        message = gettext(
            "Your program called move() or input() over %(limit)s times. Look for a loop that "
            "never ends, or use fewer disks."
        )
        return Fault(Kind.TIME, None, message % {"limit": f"{limits.HOST_CALLS:,}"})
    if isinstance(error, MontyRuntimeError):
        return _runtime_fault(error)
    message = gettext("Your program crashed the lab's Python. Try again, or with smaller values.")
    return Fault(Kind.MEMORY, None, message)


def _syntax_fault(line: int | None, said: str) -> Fault:
    matching = (text for pattern, text in SYNTAX_HELP.items() if re.search(pattern, said))
    explanation = next(matching, gettext("Python cannot read this line."))
    return Fault(Kind.SYNTAX, line, _with_quote(str(explanation), said))


def _runtime_fault(error: MontyRuntimeError) -> Fault:
    line, said = _line_of(error), error.display("type-msg")[:LONGEST_QUOTE]
    if said.startswith("RecursionError"):
        message = gettext("The calls went %(limit)s deep, the limit, without reaching a base case.")
        return Fault(Kind.RECURSION, line, message % {"limit": f"{limits.DEPTH:,}"})
    if said.startswith("MemoryError"):
        message = gettext(
            "Your program needed over %(limit)s MB of memory. Look for a list or a number that "
            "keeps growing."
        )
        return Fault(Kind.MEMORY, line, message % {"limit": limits.MEGABYTES})
    if _is_left_out(said):
        message = gettext(
            "The lab's Python does not have what this line uses. Write it another way, or run the "
            "program on your own computer and paste what it prints into the checker (/check/)."
        )
        said = re.sub("The monty syntax parser|Monty", "The lab", said)
        return Fault(Kind.UNSUPPORTED, line, _with_quote(message, said))
    matching = (text for pattern, text in EXCEPTION_HELP.items() if re.match(pattern, said))
    explanation = next(matching, gettext("Your program stopped with an error."))
    return Fault(Kind.EXCEPTION, line, _with_quote(str(explanation), said))


def _is_left_out(said: str) -> bool:
    """Say whether ordinary Python has the thing that the sandbox says is missing."""
    if LEFT_OUT.search(said):
        return True
    if missing := MISSING_MODULE.search(said):
        return missing[1] in sys.stdlib_module_names | WELL_KNOWN_MODULES
    if missing := MISSING_NAME.match(said):
        return hasattr(builtins, missing[1])
    if missing := MISSING_FROM_MODULE.search(said) or MISSING_IMPORT.search(said):
        return missing["name"] in dir(sys.modules.get(missing["owner"]))
    if missing := MISSING_METHOD.search(said):
        if missing["owner"] in ("function", "_io.TextIOWrapper"):
            return True
        return missing["name"] in dir(getattr(builtins, missing["owner"], None))
    return False


def _line_of(error: MontyRuntimeError | MontySyntaxError) -> int | None:
    lines = [frame.line for frame in error.traceback() if frame.filename == STUDENTS_FILE]
    return lines[-1] if lines else None


def _with_quote(explanation: str, said: str) -> str:
    return gettext("%(explanation)s Python says: %(said)s") % {
        "explanation": explanation,
        "said": said[:LONGEST_QUOTE],
    }
