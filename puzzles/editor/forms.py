from random import SystemRandom

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from puzzles.engine import generator
from puzzles.engine.errors import MalformedError
from puzzles.engine.puzzle import Puzzle, read_puzzle
from puzzles.engine.rulesets import rules_named
from puzzles.levels.forms import PositionField, RulesField, WholeNumberField
from puzzles.levels.wording import flaw_message

from .services import LONGEST_TITLE

USUAL_DISKS = 4


def in_short(puzzle: Puzzle) -> str:
    return f"{puzzle.rules.name} {puzzle.start} {puzzle.goal}"


class LevelForm(forms.Form):
    """One form for every button. `action` says which was pressed, and only "save" needs a title."""

    title = forms.CharField(label=_("Title"), max_length=LONGEST_TITLE, required=False)
    rules = RulesField()
    disks = forms.TypedChoiceField(
        label=_("Disks"),
        choices=[(count, count) for count in range(1, generator.MAX_DISKS + 1)],
        coerce=int,
        required=False,
    )
    length = WholeNumberField(label=_("Optimal count"), required=False)
    start = PositionField(label=_("Start"), required=False)
    goal = PositionField(label=_("Goal"), required=False)
    action = forms.CharField(required=False)
    # The stored puzzle as this page showed it.
    shown = forms.CharField(required=False)

    puzzle: Puzzle | None = None

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.puzzle = self._puzzle()
        except MalformedError as error:
            raise forms.ValidationError(flaw_message(error)) from error
        if self.puzzle.start == self.puzzle.goal:
            raise forms.ValidationError(gettext("The start and the goal are the same."))
        if self.cleaned_data["action"] == "save" and not self.cleaned_data["title"]:
            self.add_error("title", gettext("Give your level a title."))

    def arranged(self) -> Puzzle | None:
        """Return what is on the boards, so that a mistake in another field does not clear them."""
        try:
            return self._on_the_boards()
        except MalformedError:
            return None

    def _on_the_boards(self) -> Puzzle:
        parts = {name: self.cleaned_data.get(name, "") for name in ("rules", "start", "goal")}
        return read_puzzle(**parts, disks=None, max_disks=generator.MAX_DISKS)

    def _puzzle(self) -> Puzzle:
        data = self.cleaned_data
        if data["action"] == "random":
            return self._random_puzzle()
        if data["action"] == "set_up":
            disks, pegs = data["disks"] or USUAL_DISKS, set(rules_named(data["rules"]).pegs)
            fits = all(
                len(data[end]) == disks and set(data[end]) <= pegs for end in ("start", "goal")
            )
            if not fits:
                return read_puzzle(rules=data["rules"], disks=disks)
        return self._on_the_boards()

    def _random_puzzle(self) -> Puzzle:
        rules, length = rules_named(self.cleaned_data["rules"]), self.cleaned_data["length"]
        if length and (puzzle := generator.random_puzzle(rules, length, SystemRandom())):
            return puzzle
        message = gettext("With these rules, ask for an optimal count from 1 to %(most)s.")
        raise forms.ValidationError(message % {"most": generator.longest(rules)})
