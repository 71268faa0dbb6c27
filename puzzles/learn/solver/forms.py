from django import forms
from django.utils.translation import gettext_lazy as _

from puzzles.engine.errors import MalformedError
from puzzles.engine.puzzle import Puzzle, read_puzzle
from puzzles.learn.wording import NOTATION_NAMES
from puzzles.levels.forms import PositionField, RulesField, WholeNumberField
from puzzles.levels.wording import flaw_message

MAX_SOLVER_DISKS = 64
USUAL_DISKS = 3


class SolverForm(forms.Form):
    """The solver's address. `start` and `goal`, when given, win over `disks` and `to`."""

    disks = WholeNumberField(label=_("Disks (1 to 64)"), required=False)
    to = forms.CharField(required=False)
    rules = RulesField(required=False)
    start = PositionField(label=_("Start"), required=False)
    goal = PositionField(label=_("Goal"), required=False)
    notation = forms.ChoiceField(
        label=_("Notation"), choices=NOTATION_NAMES.items(), required=False
    )

    puzzle: Puzzle

    def clean(self) -> None:
        if self.errors:
            return
        asked = {name: self.cleaned_data[name] for name in ("rules", "start", "goal", "to")}
        disks = self.cleaned_data["disks"]
        if asked["start"] or len(asked["goal"]) > 1:
            disks = None
        elif disks is None and not asked["goal"]:
            disks = USUAL_DISKS
        try:
            self.puzzle = read_puzzle(**asked, disks=disks, max_disks=MAX_SOLVER_DISKS)
            self.puzzle.solve()
        except MalformedError as error:
            raise forms.ValidationError(flaw_message(error)) from error
