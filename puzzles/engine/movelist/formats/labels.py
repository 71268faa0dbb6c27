"""What the pegs' names say about where they stand."""

from collections import Counter
from collections.abc import Collection, Iterator

from .tokens import is_letter, place_of, tokenize
from .vocabulary import PEG_SERIES


def likeliest_labels(uses: Counter[str], pegs: int) -> list[str]:
    """Return one label for each peg at most. Any rarer one is a mistake in the list."""
    common = [label for label, _ in uses.most_common(pegs)]
    has_a_peg_word = any(place_of(label) is not None and not is_letter(label) for label in uses)
    if len(uses) == pegs and has_a_peg_word:
        return common
    # A short list may never use a peg, or use a wrong label as often as a right one.
    for likely in (common, [label for label in common if uses[label] > 1], common[:2]):
        series = _series(likely, pegs) if len(likely) > 1 else None
        if series and all(uses[label] <= 1 for label in uses if label not in series):
            return series
    return common


def chosen_order(
    chosen: tuple[str, ...] | None, seen: Collection[str], pegs: int
) -> list[str] | None:
    """Spell the user's labels as the text does: "peg a" finds "A". None if they are unusable."""
    spellings = {label.lower(): label for label in seen}
    labels = []
    for text in chosen or ():
        tokens = tokenize(text[:100])
        guesses = [*tokens, " ".join(tokens)]
        found = [spellings[guess.lower()] for guess in guesses if guess.lower() in spellings]
        labels += (found or list(tokens))[-1:]
    return labels if len(set(labels)) == len(labels) == pegs else None


def natural_order(labels: Collection[str], pegs: int) -> list[str] | None:
    """Return the labels from left to right, with "" for an unnamed peg, if their names tell."""
    if series := _series(labels, pegs):
        return series
    for places in _placings(labels):
        if len(places) == len(labels):
            unplaced = places.pop(None, "")
            if places.keys() <= set(range(pegs)) and len(places) >= pegs - 1:
                return [places.get(place, unplaced) for place in range(pegs)]
    if len(labels) != pegs:
        return None
    if all(map(str.isdecimal, labels)):
        return sorted(labels, key=int)
    # "i, j, k" or "P1, P2, P3".
    endings = sorted(ord(label[-1]) for label in labels)
    if len({label[:-1] for label in labels}) == 1 and endings[-1] - endings[0] == pegs - 1:
        return sorted(labels)
    return None


def _placings(labels: Collection[str]) -> Iterator[dict[int | None, str]]:
    """Yield the labels by place. Beside words, a letter has its place in a series: "A, temp, C"."""
    yield {place_of(label): label for label in labels}
    letters = {label: label.strip().lower() for label in labels if is_letter(label)}
    words = {place_of(label): label for label in labels if label not in letters}
    if not words or None in words:
        return
    fitting = [series for series in PEG_SERIES if set(letters.values()) <= set(series)]
    # Where their places clash, as in "A, B, temp", the word takes the one that is left.
    for placed in (words, {None: next(iter(words.values()))}):
        for series in fitting:
            yield placed | {series.index(letter): label for label, letter in letters.items()}


def _series(labels: Collection[str], pegs: int) -> list[str] | None:
    for series in PEG_SERIES:
        for spelling in (series, series.upper()):
            members = list(spelling[:pegs])
            if len(members) == pegs and set(labels) <= set(members):
                return members
    return None
