"""Reads a text that shows positions in place of moves: each move is a difference."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, islice, pairwise

from ...position import MAX_DISKS, pile
from ..listing import LONGEST_QUOTE, LONGEST_RECORD, Listing, Written
from ..question import Question
from ..reading import LineKind, Reading
from ..report import Problem
from .cutters import LINE
from .labels import chosen_order, natural_order
from .pictures import picture_finders
from .piles import Frame, FrameFinder, padded_pile_finders, pile_finders
from .tokens import RIGHT_ARROW

SAMPLE_CHARACTERS = 12_000
SAMPLE_FRAMES = 32
CACHED_PILES = 20_000
# Room for 20 disks with two other lines to each position.
MOST_LINES = 3_200_000

Board = tuple[int, ...]
"""For each peg, a bit for each disk on it."""

_NUMBERS = re.compile(r"[0-9]{1,18}")
_DIGITS = re.compile(r"[0-9]")
_WORD = re.compile(r"(?i)\b(?!empty\b)[a-z]{2}|[^\W\da-z]")
_PILE = re.compile(
    r"^[A-Z] +\[[\d, ]{0,200}\]$"
    r"|(?:\b\w{1,12}['\"]? ?[:=] ?|\b[A-Za-z]{1,12})?[\[(][\d, ]{0,200}[\])]"
)
_THE_END = re.compile(r"(?i)goal|final|target|\bend|after|result|目標|目的|ゴール|最終|終了|結果")
_UP_TO_THE_PILES = re.compile(
    rf".{{0,{LONGEST_QUOTE}}}?(?:{RIGHT_ARROW}|\b(?:from|to)\b|から)"
    r".{0,80}?(?=[|/]|\b\w+ ?[:=][\d\s,]*\w+ ?[:=]|$)"
)


@dataclass(frozen=True)
class Layout:
    """How a text shows its positions."""

    find: FrameFinder
    labels: tuple[str, ...]  # As first printed.
    numbers: re.Pattern[str]
    names: tuple[int, ...]  # Of the disks, smallest first.
    top_first: bool
    changes: int = 0  # How many of the sample's positions differ from the last by one disk.


def find_layout(text: str, question: Question) -> Layout | None:
    """Positions are known by holding the same disks each time, whether or not legally."""
    sample, pegs = text[:SAMPLE_CHARACTERS], len(question.rules.pegs)
    layouts = []
    # Of two that fit equally well, the earlier is kept.
    kinds = (pile_finders, picture_finders, padded_pile_finders)
    for find in chain.from_iterable(finders(sample, pegs) for finders in kinds):
        frames = list(islice(find(sample), SAMPLE_FRAMES))
        # "321" may be three disks.
        for numbers in (_NUMBERS, _DIGITS):
            layouts.append(_layout(sample, find, frames, numbers, question))
    return max(
        filter(None, layouts),
        key=lambda layout: (layout.changes, natural_order(layout.labels, pegs) is not None),
        default=None,
    )


def _layout(
    sample: str,
    find: FrameFinder,
    frames: list[Frame],
    numbers: re.Pattern[str],
    question: Question,
) -> Layout | None:
    whole = [frame.piles for frame in frames if len(frame.piles) == len(question.rules.pegs)]
    boards = [[list(map(int, numbers.findall(p))) for p in piles.values()] for piles in whole]
    # Arrays of a fixed size show an empty place as 0.
    if any(sum(disks.count(0) for disks in board) > 1 for board in boards):
        boards = [[[disk for disk in disks if disk] for disks in board] for board in boards]
    sets = Counter(tuple(sorted(chain(*board))) for board in boards)
    names, count = next(iter(sets.most_common(1)), ((), 0))
    if 2 * count <= len(frames) or not 0 < len(set(names)) == len(names) <= MAX_DISKS:
        return None
    tallest = next((max(board, key=len) for board in boards if max(map(len, board)) > 1), [0])
    layout = Layout(find, tuple(whole[0]), numbers, names, top_first=tallest[0] < tallest[-1])
    if len(frames) == 1 and question.starts_solved:
        return layout
    changes, from_the_top = _count_changes(layout, frames)
    if not changes or (count < len(frames) and (changes == 1 or 4 * changes < count)):
        # The tower may be shown only at the start and the end, or be all there is before a crash.
        is_whole = len(names) > 1 and names == tuple(range(1, len(names) + 1))
        if len(set(map(str.isdecimal, layout.labels))) > 1:
            return None  # The headings and numbers of a table of moves can look like labels.
        if layout.labels[0].isdecimal() and list(layout.labels) != sorted(layout.labels):
            return None  # A total above moves such as "3 2" and "2 1".
        has_known_pegs = natural_order(layout.labels, len(layout.labels)) is not None
        # "red: 321" is a tower, but "ID: 12345" and "Group: 21" are not, unless moves go there.
        may_be_an_id = numbers is _DIGITS and (layout.top_first or len(names) < 3)
        is_tower = len(tallest) == len(names)
        if is_tower and may_be_an_id and not has_known_pegs:
            is_tower = _are_in_moves(layout.labels, sample[frames[0].end :])
        is_only = len(frames) == 1 and has_known_pegs and [] in boards[0]
        if any(map(_WORD.search, whole[0].values())):
            # "~/cs1/lab2" and "Lab 2 | Part 1 | Hanoi" are parted as piles are.
            is_tower, is_only = is_tower and not may_be_an_id, False
        return layout if is_whole and len(frames) <= 2 and (is_tower or is_only) else None
    # The end of a pile where disks come and go is its top, so the disk there is the smallest.
    upside_down = replace(layout, names=names[::-1], top_first=not layout.top_first)
    starts_so = _count_changes(upside_down, frames[:2]) == (1, 1)
    # With two disks and no tower to start from, that is as likely to be a bug.
    can_tell = len(names) > 2 or _is_tower(boards[0])
    if (
        starts_so
        and can_tell
        and _count_changes(upside_down, frames)[1] > max(from_the_top, changes / 2)
    ):
        layout = upside_down
    return replace(layout, changes=changes)


def _are_in_moves(labels: Sequence[str], text: str) -> bool:
    """Say whether each label shares a line with another, as the pegs of a move do."""
    lines = [set(re.findall(r"\w+", line)) & set(labels) for line in text.splitlines()]
    return set(labels) <= set(chain(*(named for named in lines if len(named) == 2)))


def _count_changes(layout: Layout, frames: list[Frame]) -> tuple[int, int]:
    """Count the changes by one disk, and those in which it is the smallest on both of its pegs."""
    boards = [board for board, _ in map(BoardReader(layout).read, frames) if board]
    changes = from_the_top = 0
    for before, after in pairwise(boards):
        moved = moved_disks(before, after)
        if moved.bit_count() == 1:
            touched = [old for old, new in zip(before, after, strict=True) if old != new]
            changes += 1
            from_the_top += not any(old & (moved - 1) for old in touched)
    return changes, from_the_top


def home_before(text: str, layout: Layout, first_move: int) -> str | None:
    """Return the label of the peg on which the whole tower is shown before the first move."""
    heading = text[: min(first_move, SAMPLE_CHARACTERS)]
    frame = None if _THE_END.search(heading) else next(layout.find(heading), None)
    board = BoardReader(layout).read(frame)[0] if frame else ()
    label = layout.labels[board.index(max(board))] if _is_tower(board) else ""
    # The piles' numbers need not be those of the moves, which may count from 0.
    return label if label and not label.isdecimal() else None


def without_positions(text: str, layout: Layout) -> str:
    """Blank the positions out, so that the moves among them can be read where they stand."""
    pieces, end = [], 0
    blank = lru_cache(CACHED_PILES)(_without_piles)
    for frame in islice(layout.find(text), MOST_LINES):
        start = max(frame.start, end)
        pieces.append(text[end:start])
        end = max(frame.end, end)
        pieces.append("\n".join(map(blank, text[start:end].split("\n"))))
    return "".join(pieces) + text[end:]


def _without_piles(line: str) -> str:
    if len(line) > LONGEST_RECORD:
        return line
    rest, piles = _PILE.subn(lambda match: " " * len(match[0]), line)
    if piles:
        return rest
    move = _UP_TO_THE_PILES.match(line)
    return (move[0] if move else "").ljust(len(line))


def moved_disks(before: Board, after: Board) -> int:
    moved = 0
    for old, new in zip(before, after, strict=True):
        moved |= old ^ new
    return moved


class BoardReader:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.bits = {name: 1 << index for index, name in enumerate(layout.names)}
        self.full = (1 << len(layout.names)) - 1
        self.pile = lru_cache(CACHED_PILES)(self._pile)

    def read(self, frame: Frame) -> tuple[Board, bool]:
        """Return the board, empty unless it has every disk once, and whether it is in order."""
        if len(frame.piles) != len(self.layout.labels):
            return (), False
        piles = [self.pile(frame.piles.get(label, "")) for label in self.layout.labels]
        board, counts, in_order = zip(*piles, strict=True)
        # With as many bits as disks, they add up to a full board only if no two are the same.
        if sum(board) != self.full or sum(counts) != len(self.bits):
            return (), False
        return board, all(in_order)

    def _pile(self, text: str) -> tuple[int, int, bool]:
        names = map(int, self.layout.numbers.findall(text))
        bits = [self.bits.get(name, 0) for name in names if name or 0 in self.bits]
        return sum(bits), len(bits), bits == sorted(bits, reverse=not self.layout.top_first)


def read_positions(text: str, layout: Layout, question: Question) -> Listing:
    listing = Listing(Reading(LineKind.POSITIONS), disks=len(layout.names))
    reader = BoardReader(layout)
    before: Board | None = None
    end = 0
    repeat: int | None = None  # A position shown again is a fault only if more follow.
    for frame in layout.find(text):
        if repeat is not None:
            return listing.stopped(repeat, Problem.NOT_ONE_MOVE, changed=0)
        _ignore_between(listing, text, end, frame.start)
        after, in_order = reader.read(frame)
        if listing.count + listing.ignored > MOST_LINES:
            return listing.stopped(frame.start, Problem.TOO_MUCH_TEXT)
        if _starts_again(layout, frame, listing, before, after):
            return listing.stopped(frame.start, Problem.SEVERAL_RUNS)
        if not after or question.disks not in (None, listing.disks):
            return listing.stopped(frame.start, Problem.BAD_POSITION)
        before = before or _start(listing, layout, question, after)
        changed = moved_disks(before, after).bit_count()
        if changed == 1:
            listing.add(_difference(layout, before, after), frame.start)
        elif changed:
            return listing.stopped(frame.start, Problem.NOT_ONE_MOVE, changed=changed)
        elif end and not _is_tower(after):
            repeat = frame.start
        if not in_order:
            return listing.stopped(frame.start, Problem.BAD_POSITION)
        before, end = after, frame.end
    _ignore_between(listing, text, end, len(text))
    return listing


def _ignore_between(listing: Listing, text: str, start: int, end: int) -> None:
    for match in LINE.finditer(text, start, end):
        listing.ignore(match.start())


def _is_tower(board: Sequence[object]) -> bool:
    """A program may show the whole tower twice, before its first move or after its last."""
    return sum(map(bool, board)) == 1


def _starts_again(
    layout: Layout, frame: Frame, listing: Listing, before: Board | None, after: Board
) -> bool:
    """Say whether this is the tower of another run: a new one, or one of another height."""
    piles = [pile for pile in frame.piles.values() if pile.strip("0, ") and _DIGITS.search(pile)]
    if len(piles) != 1 or len(frame.piles) != len(layout.labels):
        return False
    if before is None:
        return not after
    return listing.count > 0 and _is_tower(before) and after != before and len(layout.names) > 1


def _start(listing: Listing, layout: Layout, question: Question, first: Board) -> Board:
    """Return the board before any move. The first one shown may be that, or one move later."""
    pegs = question.rules.pegs
    order = chosen_order(question.overrides.labels, layout.labels, len(pegs))
    if order is None or set(order) != set(layout.labels):
        order = natural_order(layout.labels, len(pegs)) or list(layout.labels)
    listing.label_order = order
    if question.start:
        piles = {label: pile(question.start, peg) for label, peg in zip(order, pegs, strict=True)}
        return tuple(sum(1 << (disk - 1) for disk in piles.get(x, ())) for x in layout.labels)
    home = first.index(max(first))
    listing.start_label = layout.labels[home]
    return tuple(sum(first) if index == home else 0 for index in range(len(first)))


def _difference(layout: Layout, before: Board, after: Board) -> Written:
    gains = [new - old for old, new in zip(before, after, strict=True)]
    bit = max(gains)
    labels = layout.labels
    return Written(str(bit.bit_length()), labels[gains.index(-bit)], labels[gains.index(bit)])
