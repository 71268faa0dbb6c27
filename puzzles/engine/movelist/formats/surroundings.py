"""What stands around the moves, or in their place: a heading, a crash, the program itself."""

import re

from .tokens import tidy

EDGE_CHARACTERS = 5000
HEADING_CHARACTERS = 1000
# No one prints the moves of a taller tower: a heading with more tells the legend of the 64 disks.
TALLEST_ANNOUNCED = 30

_DISKS = r"(?:dis[ck]s|rings|plates|discos|disques|scheiben|dischi|schijven|дисков)"
_ANSWERED = re.compile(
    rf"(?:(?:{_DISKS}|枚数|段数|[盤板]の個?数|何[枚段]|[盘盤]子?的?[个個]?[数數]|[层層][数數]"
    r"|원[판반]의? ?개?수|\bheight)[^\n\d:=?]{0,30}"
    r"(?:\([^\n)]{0,20}\))?|\bn)"
    r" ?(?:[:=?]|>>|(?<=数)は)[-:=> ]{0,6}(\d{1,2})[ .:枚段です。]*$",
    re.IGNORECASE | re.MULTILINE,
)
_MENTIONED = re.compile(
    rf"(?<![-\w.~])(\d{{1,2}})(?: ?{_DISKS}\b|-dis[ck]\b)"
    r"|(?<![-\d.~])(\d{1,2}) ?[枚段](?![目階以]|まで)"
    r"|\bn ?= ?(\d{1,2})\b",
    re.IGNORECASE | re.ASCII,
)
# What was typed at a prompt: "?- hanoi(3).", "$ python hanoi.py 3".
_TYPED = re.compile(
    r"(?im)^(?:\(|\?-|#(?=.{0,80};;)|[^\n>$]{0,80}[>$]|In ?\[\d+\]:).{0,20}?"
    r"(?:hanoi|toh|move[-_]?(?:tower|stack|dis[ck]s)|(?<=\?- )move)[\w.:]{0,9}[ (\[](\d{1,2})\b"
)
_ARGUMENTS = re.compile(r"""(?m)(?:[ ,]{1,3}['":]?\w{1,12}['"]?){3}(?=[)\]]|;;|$)""")
# What a notebook or a console puts before a returned list: "Out[2]:", "val res0: List[Move] =".
_RETURNED = re.compile(r"(?m)^(?:Out ?\[\d+\]|(?:val )?res\d+: [^\n=]{1,80}= \w*)")
_METHOD = re.compile(r"(?i)(?<![\^*a-z])n ?[-−] ?1\)? ?(?:dis[ck]|ring|smaller|[枚个個])")
_CALL = re.compile(r"(?i)\bhanoi ?\( ?(\d{1,2})\b")
# "Moved 7 disks" counts the moves, so a last line gives the disks only beside a count of moves.
_TOTAL = re.compile(r"(?i)\d\W*(?:moves|steps|手|回)|(?:moves|steps|手数|回数)\b.{0,30}[:=] ?\d")
# Piped input is not echoed, so the first move follows the prompt on its line.
_ASKS_FOR_DISKS = re.compile(
    r"(?i)[^\d:=]{0,40}"
    r"(?:(?:number|num|no\.?|#) (?:of )?dis[ck]s?|dis[ck] count|height|[枚段の]数)"
    rf"[^\d:=]{{0,20}}[:=>]|(?:n|{_DISKS}) ?[:=>]"
)
_LIMIT = re.compile(r"(?i)\b(?:max|up to|at (?:most|least)|between|than|e\.g|example)|最大|例")
_LONE_NUMBER = re.compile(r"\s*(\d{1,9})\s*\n")
_OVERFLOW = re.compile(
    r"RecursionError|maximum recursion|stack ?overflow|call stack size|stack level too deep",
    re.IGNORECASE,
)
_CRASH = re.compile(r"Traceback|\w(?:Error|Exception)\b|Segmentation fault")
_CONSOLE_FRAME = r"\n  (?:File|\[Previous) .{0,300}(?:\n    .{0,300}){0,2}"
_NOTEBOOK_LINE = r"\n(?:(?: |-+> |<ipython|Cell In|File |/).{0,300}|$)"
_TRACEBACK = re.compile(
    r"(?m)Traceback \(most recent call last\)"
    rf"(?::(?:{_CONSOLE_FRAME}){{1,2000}}|(?:{_NOTEBOOK_LINE}){{1,4000}})"
    r"(?:\n\w{1,40}Error.{0,300})?"
)
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x1a\x1c-\x1f]")
_PRINTING = re.compile(
    r"\b(?:print|printf|println|puts|console\.log|writeline|writeln) ?[(\"]|cout ?<<", re.IGNORECASE
)
_CODE = re.compile(
    r"^[ \t]{0,40}(?:def |fn |func |fun |function\b|sub |void |int \w+ ?\(|public |static |class "
    r"|#include|import |procedure |\(def(?:un|ine|n) |if\b.{0,80}(?:[:{)]|then)$|else\b|return\b)"
    rf"|{_PRINTING.pattern}|\w ?\( ?\w{{1,12}} ?- ?1 ?[,)]| :- ?$| :: ",
    re.IGNORECASE | re.MULTILINE,
)


def heading_above(text: str, first_move: int) -> str:
    return tidy(text[max(0, first_move - HEADING_CHARACTERS) : first_move])


def announced_disks(text: str, first_move: int) -> int | None:
    """Return the number of disks in a heading such as "Number of disks: 4"."""
    heading = heading_above(text, first_move)
    if _is_program(heading):
        return None
    found = _ANSWERED.findall(heading) or _TYPED.findall(heading)
    if not found:
        for line in heading.split("\n"):
            if not _LIMIT.search(line):
                found += map("".join, _MENTIONED.findall(line))
    # A call that is printed only once is no trace, but the call that started the run.
    if not found and len(_CALL.findall(text[:EDGE_CHARACTERS])) == 1:
        found = _CALL.findall(heading)
    sizes = [int(size) for size in found if 0 < int(size) <= TALLEST_ANNOUNCED]
    return max(sizes, default=None)


def summed_up_disks(text: str, last_move: int) -> int | None:
    """Return the number of disks in a last line such as "Solved 4 disks in 15 moves"."""
    footer = tidy(text[last_move : last_move + HEADING_CHARACTERS]).split("\n")[1:]
    totals = "\n".join(line for line in footer if _TOTAL.search(line) and not _LIMIT.search(line))
    sizes = {int("".join(size)) for size in _MENTIONED.findall(totals)}
    if len(sizes) == 1 and 0 < min(sizes) <= TALLEST_ANNOUNCED:
        return min(sizes)
    return None


def asks_for_disks(line: str) -> bool:
    return _ASKS_FOR_DISKS.match(tidy(line)) is not None


def lone_number(text: str, first_move: int) -> int:
    """Return the number that stands alone above the moves, or 0."""
    match = (
        _LONE_NUMBER.fullmatch(text, 0, first_move) if first_move <= HEADING_CHARACTERS else None
    )
    return int(match[1]) if match else 0


def without_quoted_code(text: str) -> str:
    """Blot out what a console or a crash adds, where it could pass for moves or piles."""
    typed = _TYPED.search(text, 0, HEADING_CHARACTERS)
    arguments = typed and _ARGUMENTS.match(text, typed.end())
    returned = _RETURNED.search(text, 0, HEADING_CHARACTERS)
    for match in filter(None, (arguments, returned, _TRACEBACK.search(text))):
        text = text[: match.start()] + re.sub(r"\S", "!", match[0]) + text[match.end() :]
    return text


def explains_the_method(text: str) -> bool:
    return _METHOD.search(tidy(text[:EDGE_CHARACTERS])) is not None


def overflowed(text: str) -> bool:
    """Say whether the program died of endless recursion."""
    return any(map(_OVERFLOW.search, (text[:EDGE_CHARACTERS], text[-EDGE_CHARACTERS:])))


def crashed(text: str) -> bool:
    return _CRASH.search(text[-EDGE_CHARACTERS:]) is not None


def is_code(line: str) -> bool:
    """Say whether this is a print statement, as a traceback quotes it."""
    return _PRINTING.search(line) is not None


def looks_like_code(text: str) -> bool:
    return _is_program(text[:EDGE_CHARACTERS]) and not overflowed(text)


def looks_binary(text: str) -> bool:
    sample = text[:EDGE_CHARACTERS]
    return 20 * len(_CONTROL.findall(sample)) > len(sample)


def _is_program(text: str) -> bool:
    return len(_CODE.findall(text)) >= 2
