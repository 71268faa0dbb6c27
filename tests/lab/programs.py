"""Right answers to the exercises, in the styles that students write them."""

TEXTBOOK = """\
def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    move(source, target)
    hanoi(n - 1, spare, target, source)
"""
FROM_ONE = """\
def hanoi(n, source, target, spare):
    if n == 1:
        move(source, target)
        return
    hanoi(n - 1, source, spare, target)
    move(source, target)
    hanoi(n - 1, spare, target, source)
"""
COUNT = (
    "def count_moves(n):\n    if n == 0:\n        return 0\n    return 2 * count_moves(n - 1) + 1\n"
)
ADJACENT = """\
def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, target, spare)
    move(source, spare)
    hanoi(n - 1, target, source, spare)
    move(spare, target)
    hanoi(n - 1, source, target, spare)
"""
GATHER = """\
def gather(position, target):
    if position == "":
        return
    here, rest = position[0], position[1:]
    if here == target:
        return gather(rest, target)
    spare = ({"A", "B", "C"} - {here, target}).pop()
    gather(rest, spare)
    move(here, target)
    gather(spare * len(rest), target)
"""
POSITION = """\
def position_after(n, k, source="A", target="C", spare="B"):
    if n == 0:
        return ""
    half = 2 ** (n - 1)
    if k < half:
        return source + position_after(n - 1, k, source, spare, target)
    return target + position_after(n - 1, k - half, spare, target, source)
"""
SCRIPT = """\
def hanoi(n, a, b, c):
    if n > 0:
        hanoi(n - 1, a, c, b)
        print(f"Move disk {n} from {a} to {b}")
        hanoi(n - 1, c, b, a)


if __name__ == "__main__":
    hanoi(int(input("How many disks? ")), "A", "C", "B")
"""

RIGHT = {
    "tower: base case 0": TEXTBOOK,
    "tower: base case 1": FROM_ONE,
    "tower: Windows line ends and a byte order mark": "\ufeff" + TEXTBOOK.replace("\n", "\r\n"),
    "tower: tabs": TEXTBOOK.replace("    ", "\t"),
    "tower: its own trial below": TEXTBOOK + 'hanoi(4, "A", "B", "C")\nprint("done")',
    "tower: asks at the top level": TEXTBOOK + 'hanoi(int(input("n? ")), "A", "C", "B")',
    "tower: a guarded trial": TEXTBOOK + 'if __name__ == "__main__":\n    hanoi(30, 1, 2, 3)',
    "tower: keywords, types and a docstring": '''\
from __future__ import annotations

def hanoi(n: int, source: str, target: str, spare: str) -> None:
    """Move a tower."""
    if n > 0:
        hanoi(n=n - 1, source=source, spare=target, target=spare)
        move(target=target, source=source)
        hanoi(n - 1, spare=source, source=spare, target=target)
''',
    "tower: Japanese names": """\
def 運ぶ(枚数, 元, 先, 予備):
    if 枚数:  # まだ円盤がある
        運ぶ(枚数 - 1, 元, 予備, 先)
        move(元, 先)
        運ぶ(枚数 - 1, 予備, 先, 元)

def hanoi(枚数, 元, 先, 予備):
    運ぶ(枚数, 元, 先, 予備)
""",
    "tower: a list of moves first": """\
def plan(n, a, b, c):
    return plan(n - 1, a, c, b) + [(a, b)] + plan(n - 1, c, b, a) if n else []

def hanoi(n, source, target, spare):
    step = move
    [step(*pair) for pair in plan(n, source, target, spare)]
""",
    "tower: by counting in binary": """\
def hanoi(n, source, target, spare):
    pegs = [source, spare, target] if n % 2 else [source, target, spare]
    for k in range(1, 1 << n):
        move(pegs[(k & k - 1) % 3], pegs[((k | k - 1) + 1) % 3])
""",
    "tower: a stack of its own, and a global": """\
work = []
def hanoi(n, source, target, spare):
    global calls
    calls = 0
    work.append((n, source, target, spare))
    while work:
        k, a, b, c = work.pop()
        if k == 1:
            move(a, b)
        else:
            work.extend([(k - 1, c, b, a), (1, a, b, c), (k - 1, a, c, b)])
""",
    "tower: a class": """\
class Solver:
    made = 0
    def __init__(self):
        self.moves = []
    def __repr__(self):
        return "Solver"
    def solve(self, n, a, b, c):
        if n:
            self.solve(n - 1, a, c, b)
            move(a, b)
            self.solve(n - 1, c, b, a)

hanoi = lambda n, s, t, v: Solver().solve(n, s, t, v)
""",
    "mend: mended": TEXTBOOK,
    "count: recursive": COUNT,
    "count: two calls": COUNT.replace(
        "2 * count_moves(n - 1)", "count_moves(n - 1) + count_moves(n - 1)"
    ),
    "count: a formula": "import math\ndef count_moves(n):\n    return math.pow(2, n) - 1",
    "count: cached": "from functools import cache\n@cache\n" + COUNT,
    "adjacent: recursive": ADJACENT,
    "scattered: recursive": GATHER,
    "position: recursive": POSITION,
    "free: a script": SCRIPT,
    "free: calls move": TEXTBOOK + 'hanoi(4, "left", "right", "middle")\nexit()\nprint("A B")',
}
