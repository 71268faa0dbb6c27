from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.languages import language_choices
from accounts.time_zones import validate_time_zone
from puzzles.engine.rules import Rules
from puzzles.engine.rulesets import rules_named
from puzzles.levels.models import Level

from .items.kinds import KINDS, ItemKind
from .membership.codes import new_join_code
from .roster import MAX_ID_LENGTH, MAX_NAME_LENGTH, MAX_NUMBER_LENGTH

LONGEST_TITLE = 80
LEVELS_KIND = "levels"
PROGRAM_KIND = "program"
# The one item of a programming assignment.
PROGRAM_ITEM = "program"


class Classroom(models.Model):
    name = models.CharField(_("Class name"), max_length=80)
    time_zone = models.CharField(_("Time zone"), max_length=64, validators=[validate_time_zone])
    language = models.CharField(_("Language"), max_length=8, choices=language_choices)
    # The owner is one of the teachers. Deleting a user hands their classes on first.
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.DO_NOTHING, related_name="+")
    teachers = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="classes_taught")
    code = models.CharField(max_length=16, unique=True, default=new_join_code)
    joining_open = models.BooleanField(default=True)
    leaderboard_on = models.BooleanField(_("Students can see a class leaderboard"), default=False)
    simple_mode = models.BooleanField(
        _("Simple mode, for young children"),
        default=False,
        db_default=False,
        help_text=_(
            "Students see only their assignments and the journey: no clock, rankings, solver or "
            "checker. Hints are pictures, and a button reads the text aloud."
        ),
    )
    created_at = models.DateTimeField(default=timezone.now)
    archived_at = models.DateTimeField(null=True, blank=True)
    # Set when its teachers are warned that the site will delete it.
    delete_after = models.DateTimeField(null=True, blank=True, editable=False)
    # Whether an LMS made it. It spares every other class the queries that would find out.
    in_lms = models.BooleanField(default=False, db_default=False, editable=False)
    # How the last Moodle file was made, since the next one goes to the same Moodle.
    moodle_choices = models.JSONField(default=dict, editable=False)

    class Meta:
        ordering = ["name", "id"]
        verbose_name = _("class")
        verbose_name_plural = _("classes")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("classroom", args=[self.pk])

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def lock(self) -> None:
        """Hold off other changes to this class's students and assignments until the commit."""
        Classroom.objects.select_for_update(no_key=True).get(pk=self.pk)


class Student(models.Model):
    """A user's place in one class. The real name lives here, and nowhere that others can see."""

    classroom = models.ForeignKey(
        Classroom, models.CASCADE, related_name="students", db_index=False
    )
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="enrolments")
    name = models.CharField(_("Name"), max_length=MAX_NAME_LENGTH)
    number = models.CharField(_("Attendance number"), max_length=MAX_NUMBER_LENGTH, blank=True)
    external_id = models.CharField(_("School ID"), max_length=MAX_ID_LENGTH, blank=True)
    # What Canvas and Moodle know this student by, for sending grades back.
    identifiers = models.JSONField(default=dict, blank=True)
    # A move keeps this, so that play for the old class counts for the same work in the new one.
    joined_at = models.DateTimeField(default=timezone.now)
    moved_in_at = models.DateTimeField(null=True, blank=True, editable=False)
    removed_at = models.DateTimeField(null=True, blank=True)
    # Each earlier time out of the class, as the ISO times of leaving and of coming back.
    absences = models.JSONField(default=list, blank=True, editable=False)
    # The same child's other accounts, whose places in the class were merged into this one.
    merged_accounts = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="+", editable=False
    )

    class Meta:
        constraints = [models.UniqueConstraint("classroom", "user", name="one_place_per_class")]

    def __str__(self) -> str:
        return self.name

    @property
    def place_in_list(self) -> tuple[bool, int, str, int]:
        """By attendance number, and then in the order of joining."""
        return *self.number_order(self.number), self.pk

    @staticmethod
    def number_order(number: str) -> tuple[bool, int, str]:
        """2 comes before 10, and no number last."""
        return not number, len(number), number

    @property
    def came_at(self) -> datetime:
        return self.moved_in_at or self.joined_at

    @property
    def times_away(self) -> list[tuple[datetime, datetime]]:
        read = datetime.fromisoformat
        return [(read(left), read(back)) for left, back in self.absences]

    def was_away_at(self, moment: datetime) -> bool:
        return any(left < moment < back for left, back in self.times_away)

    def missed(self, assignment: "Assignment", due_at: datetime) -> bool:
        """Say whether the work fell due while they were not in the class."""
        return assignment.created_at < due_at < self.came_at or self.was_away_at(due_at)

    def work_ends_at(self, classroom: Classroom) -> datetime | None:
        """Play after the student left, or after the class was archived, is their own."""
        return min(filter(None, (self.removed_at, classroom.archived_at)), default=None)


class ManagedAccount(models.Model):
    """An account made by a teacher. The teachers of its `home` class, and no others, manage it."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    home = models.ForeignKey(Classroom, models.PROTECT, related_name="managed_accounts")
    # A digest of the secret in the card's QR code.
    card = models.CharField(max_length=64, unique=True)

    def __str__(self) -> str:
        return str(self.user)


class Assignment(models.Model):
    class Goal(models.TextChoices):
        SOLVE = "solve", _("Solve it, in any number of moves")
        WITHIN = "within", _("Solve it with only a few extra moves")
        OPTIMAL = "optimal", _("Solve it in the optimal count")

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="assignments")
    # The name of the kind of item that it holds, in `items`.
    kind = models.CharField(max_length=16, default=LEVELS_KIND, editable=False)
    title = models.CharField(_("Title"), max_length=LONGEST_TITLE)
    # The teacher gave no title, so it follows the levels through every edit.
    automatic_title = models.BooleanField(default=False, editable=False)
    # The title, numbered if another assignment had it first. It heads the grades in a file.
    heading = models.CharField(max_length=100, blank=True, editable=False)
    instructions = models.TextField(_("Instructions"), max_length=2000, blank=True)
    levels: "models.ManyToManyField[Level, AssignedLevel]" = models.ManyToManyField(
        Level, through="AssignedLevel", related_name="+", blank=True
    )
    # The names of its lessons, or of its exercises.
    parts = models.JSONField(default=list, blank=True)
    program_disks = models.PositiveSmallIntegerField(null=True, blank=True)
    program_rules = models.CharField(max_length=16, default="classic")
    goal = models.CharField(
        pgettext_lazy("of an assignment", "Goal"), max_length=8, choices=Goal, default=Goal.SOLVE
    )
    extra_moves = models.PositiveSmallIntegerField(_("Extra moves allowed"), default=4)
    help_allowed = models.BooleanField(_("Allow hints and walkthroughs"), default=True)
    earlier_count = models.BooleanField(_("Count solves from before it opens"), default=False)
    own_starts = models.BooleanField(_("Give each student a different start"), default=False)
    for_everyone = models.BooleanField(default=True)
    chosen = models.ManyToManyField(Student, related_name="+", blank=True)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    opens_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["opens_at", "id"]

    def __str__(self) -> str:
        return self.title

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.kind = self.item_kind.name
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("assignment", args=[self.classroom_id, self.pk])

    @property
    def is_open(self) -> bool:
        return self.opens_at <= timezone.now()

    @property
    def item_kind(self) -> ItemKind:
        # Code written for version 0.1.0 asks for a program by its disks alone.
        if self.kind == LEVELS_KIND and self.program_disks is not None:
            return KINDS[PROGRAM_KIND]
        return KINDS[self.kind]

    @property
    def is_program(self) -> bool:
        return self.item_kind.name == PROGRAM_KIND

    @property
    def ruleset(self) -> Rules:
        return rules_named(self.program_rules)

    @property
    def grant_source(self) -> str:
        return f"assignment:{self.pk}"

    @property
    def goal_text(self) -> str:
        if self.item_kind.goal_text:
            return str(self.item_kind.goal_text)
        if self.goal == self.Goal.WITHIN:
            text = gettext("Solve it within the optimal count plus %(extra)s")
            return text % {"extra": self.extra_moves}
        return self.get_goal_display()

    def is_met_by(self, extra_moves: int, assisted: bool) -> bool:
        allowed = self.most_extra_moves
        near_enough = allowed is None or extra_moves <= allowed
        return near_enough and (self.help_allowed or not assisted)

    @property
    def most_extra_moves(self) -> int | None:
        """None where any solve will do."""
        if self.goal == self.Goal.SOLVE:
            return None
        return self.extra_moves if self.goal == self.Goal.WITHIN else 0


class AssignedLevel(models.Model):
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="+", db_index=False)
    # Its author cannot delete a level from under a class.
    level = models.ForeignKey(Level, models.PROTECT, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint("assignment", "level", name="assigned_once")]

    def __str__(self) -> str:
        return f"{self.assignment}: {self.level}"


class Extension(models.Model):
    assignment = models.ForeignKey(
        Assignment, models.CASCADE, related_name="extensions", db_index=False
    )
    student = models.ForeignKey(Student, models.CASCADE, related_name="+")
    due_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint("assignment", "student", name="one_extension")]

    def __str__(self) -> str:
        return f"{self.assignment}: {self.student}"


class OwnStart(models.Model):
    """The level that one student plays in place of an assigned one."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="+", db_index=False)
    student = models.ForeignKey(Student, models.CASCADE, related_name="+")
    assigned = models.ForeignKey(Level, models.CASCADE, related_name="+")
    level = models.ForeignKey(Level, models.PROTECT, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint("assignment", "student", "assigned", name="one_own_start")
        ]

    def __str__(self) -> str:
        return f"{self.student}: {self.level}"


class Submission(models.Model):
    """A program's output, and what the checker made of it when it was handed in."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="submissions")
    student = models.ForeignKey(Student, models.CASCADE, related_name="submissions")
    text = models.TextField()
    corrections = models.JSONField(default=dict)
    verdict = models.CharField(max_length=12)
    moves = models.PositiveIntegerField()
    # None unless it solves the puzzle.
    extra_moves = models.PositiveIntegerField(null=True)
    # The checker's whole answer, so that a later checker cannot contradict the verdict.
    report = models.JSONField(default=dict)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.assignment}: {self.student}"


class EarlierTerms(models.Model):
    """What an assignment asked for until an edit. Work done by then can still meet these terms."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="earlier_terms")
    until = models.DateTimeField()
    # False once the teacher has had everything marked again by the current terms.
    standing = models.BooleanField(default=True)
    items = models.JSONField()
    # The ids of the students that it was for, or None for the whole class.
    students = models.JSONField(null=True)
    most_extra_moves = models.PositiveSmallIntegerField(null=True)
    help_allowed = models.BooleanField()
    earlier_count = models.BooleanField()
    opens_at = models.DateTimeField()
    due_at = models.DateTimeField(null=True)
    # Version 0.1.0 counted an attempt by its last move, and the marks that it gave are kept.
    by_last_move = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.assignment}: {self.until}"


class ItemRecord(models.Model):
    """Something about one student's work on one item of an assignment."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, db_index=False)
    student = models.ForeignKey(Student, models.CASCADE)
    item = models.CharField(max_length=32)

    class Meta:
        abstract = True
        default_related_name = "%(class)ss"
        constraints = [
            models.UniqueConstraint("assignment", "student", "item", name="one_%(class)s")
        ]

    def __str__(self) -> str:
        return f"{self.assignment}: {self.student}, {self.item}"

    @property
    def key(self) -> tuple[int, int, str]:
        return self.assignment_id, self.student_id, self.item


class Mark(ItemRecord):
    """What a student has earned on an item. `grades.marks` is its only writer."""

    # The best attempt or submission, and its figures. `extra_moves` is None unless it is a solve.
    attempt = models.ForeignKey("play.Attempt", models.SET_NULL, null=True, related_name="+")
    submission = models.ForeignKey(Submission, models.SET_NULL, null=True, related_name="+")
    moves = models.PositiveIntegerField()
    extra_moves = models.PositiveIntegerField(null=True)
    assisted = models.BooleanField(default=False)
    verdict = models.CharField(max_length=12, blank=True)
    # When the goal was first met, and whether that was by the class's due time.
    met_at = models.DateTimeField(null=True)
    on_time = models.BooleanField(default=False)
    # When the student last solved it or handed it in.
    last_at = models.DateTimeField()
    # Earlier solves can earn a mark before the assignment opens. It shows from the opening.
    shown_from = models.DateTimeField()


class Override(ItemRecord):
    """A teacher's word on an item. The earned mark stays beneath it."""

    # None leaves the mark as it was earned, for a comment alone.
    done = models.BooleanField(null=True)
    # For a mark that a merge carried over, which was earned late, and when, if that is known.
    late = models.BooleanField(default=False)
    earned_at = models.DateTimeField(null=True, blank=True, editable=False)
    comment = models.TextField(_("Comment"), max_length=1000, blank=True)
    teacher = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    set_at = models.DateTimeField(default=timezone.now)


class ClassRace(models.Model):
    """A race that only one class can see."""

    race = models.OneToOneField("rush.Race", models.CASCADE, primary_key=True, related_name="+")
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="races")

    def __str__(self) -> str:
        return f"{self.classroom}: {self.race_id}"


class AuditEntry(models.Model):
    """What a teacher or an admin did. It holds no real name, so none outlives its account."""

    class Action(models.TextChoices):
        IMPORT = "import", _("Imported a class list")
        EDIT = "edit", _("Changed a student's name or IDs")
        CARDS = "cards", _("Made a new login card")
        UNLOCK = "unlock", _("Unlocked an account")
        SIGN_OUT = "sign_out", _("Signed a student out")
        REMOVE = "remove", _("Removed a student")
        RESTORE = "restore", _("Brought a student back")
        MOVE = "move", _("Moved a student to another class")
        COPY = "copy", _("Added a student to another class")
        MERGE = "merge", _("Merged two students")
        EXPORT = "export", _("Downloaded a student's data")
        DELETE = "delete", _("Deleted an account")
        OWN_DELETE = "own_delete", _("A student deleted their own account")
        MARK_DONE = "mark_done", _("Gave a point")
        MARK_NOT_DONE = "mark_not_done", _("Withheld a point")
        MARK_AS_EARNED = "mark_as_earned", _("Set a mark back to what was earned")
        COMMENT = "comment", _("Changed a comment")
        EXTEND = "extend", _("Changed a student's due time")
        EDIT_ASSIGNMENT = "edit_assignment", _("Edited an assignment")
        REMARK = "remark", _("Marked an assignment again")
        DELETE_ASSIGNMENT = "delete_assignment", _("Deleted an assignment")
        ADD_TEACHER = "add_teacher", _("Added a teacher")
        REMOVE_TEACHER = "remove_teacher", _("Removed a teacher")
        HAND_OVER = "hand_over", _("Made a teacher the owner")
        ARCHIVE = "archive", _("Archived the class")
        UNARCHIVE = "unarchive", _("Restored the class")
        DELETE_CLASS = "delete_class", _("Deleted a class")
        ADMIN_CHANGED = "admin_changed", _("As an admin, changed an account")
        ADMIN_DELETED = "admin_deleted", _("As an admin, deleted an account")
        ADMIN_VOIDED = "admin_voided", _("As an admin, voided a result")
        ADMIN_REINSTATED = "admin_reinstated", _("As an admin, reinstated a result")

    # None for what concerns no class, which only admins see.
    classroom = models.ForeignKey(
        Classroom, models.CASCADE, null=True, related_name="audit_trail", verbose_name=_("class")
    )
    at = models.DateTimeField(_("When"), default=timezone.now)
    actor = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        verbose_name=_("Who"),
    )
    # Their username, for when their account is gone. Or what acted, if nobody did.
    actor_label = models.CharField(max_length=32)
    action = models.CharField(_("Did what"), max_length=24, choices=Action)
    subject = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        verbose_name=_("To whom"),
    )
    # What to call them once their account is gone: a made-up username, or a number.
    subject_label = models.CharField(max_length=32, blank=True)
    detail = models.TextField(_("Details"), blank=True)

    class Meta:
        ordering = ["-id"]
        verbose_name = _("change")
        verbose_name_plural = _("Audit trail")

    def __str__(self) -> str:
        return self.get_action_display()

    @property
    def actor_name(self) -> str:
        return self.actor.known_as if self.actor else self.actor_label
