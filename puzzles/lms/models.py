from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from puzzles.classrooms.models import Assignment, Classroom, Student
from puzzles.guards import addresses

# LTI's own limit on an id.
LONGEST_ID = 255
LONGEST_ADDRESS = 2000


def validate_address(address: str) -> None:
    if not addresses.is_secure(address):
        raise ValidationError(_("Give a whole address that begins with https://."))


class Registration(models.Model):
    """One school's LMS. Every hosted Canvas has the same issuer, so all three ids are needed."""

    issuer = models.CharField("Issuer", max_length=LONGEST_ID)
    client_id = models.CharField("Client ID", max_length=LONGEST_ID)
    # Empty where dynamic registration gave none. The first launch then fills it in.
    deployment_id = models.CharField("Deployment ID", max_length=LONGEST_ID)
    auth_url = models.CharField(
        "Authentication URL", max_length=LONGEST_ADDRESS, validators=[validate_address]
    )
    token_url = models.CharField(
        "Access token URL", max_length=LONGEST_ADDRESS, validators=[validate_address]
    )
    keyset_url = models.CharField(
        "Public keyset URL", max_length=LONGEST_ADDRESS, validators=[validate_address]
    )
    site_url = models.CharField(
        _("The LMS's address"),
        max_length=LONGEST_ADDRESS,
        validators=[validate_address],
        blank=True,
        help_text=_("Where people open it, if that is not the issuer. It may show us in a frame."),
    )
    is_active = models.BooleanField(_("active"), default=True)
    # What dynamic registration was invited with, so that it works once.
    invitation = models.CharField(max_length=32, null=True, unique=True, editable=False)  # noqa: DJ001
    # Nothing is sent until then, after it has failed or asked us to slow down.
    paused_until = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        constraints = [
            models.UniqueConstraint("issuer", "client_id", "deployment_id", name="one_registration")
        ]
        verbose_name = _("LMS registration")
        verbose_name_plural = _("LMS registrations")

    def __str__(self) -> str:
        return f"{self.site_url or self.issuer} ({self.client_id})"

    def lock(self) -> None:
        """Hold off anyone else who would make one of its courses or people."""
        Registration.objects.select_for_update(no_key=True).get(pk=self.pk)


class SigningKey(models.Model):
    """Ours. It is in the database, so that every server has it and a backup holds it."""

    private_pem = models.TextField()
    public_pem = models.TextField()
    # A key that has been replaced stays published for a while.
    retired_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"Key {self.pk}"


class Identity(models.Model):
    """Someone who teaches and studies has two accounts, as a teacher can reset a student's."""

    registration = models.ForeignKey(Registration, models.CASCADE, db_index=False)
    subject = models.CharField(max_length=LONGEST_ID)
    teaches = models.BooleanField()
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint("registration", "subject", "teaches", name="one_identity")
        ]
        verbose_name_plural = "identities"

    def __str__(self) -> str:
        return str(self.user)


class Course(models.Model):
    registration = models.ForeignKey(Registration, models.CASCADE, db_index=False)
    context_id = models.CharField(max_length=LONGEST_ID)
    classroom = models.OneToOneField(Classroom, models.CASCADE, related_name="+")
    # As the LMS last gave it.
    title = models.TextField(blank=True)
    roster_url = models.TextField(blank=True)
    # When to read the class list next, if it is wanted, and how that last went.
    roster_due_at = models.DateTimeField(null=True, db_index=True)
    roster_tries = models.PositiveSmallIntegerField(default=0)
    roster_read_at = models.DateTimeField(null=True)
    roster_problem = models.CharField(max_length=16, blank=True)
    # Their subjects. An admin of the LMS may teach the class without ever being listed.
    listed_teachers = models.JSONField(default=list)

    class Meta:
        constraints = [models.UniqueConstraint("registration", "context_id", name="one_course")]

    def __str__(self) -> str:
        return str(self.classroom)


class Member(models.Model):
    """A student, as one course knows them."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="members", db_index=False)
    subject = models.CharField(max_length=LONGEST_ID)
    student = models.OneToOneField(Student, models.CASCADE, related_name="+")
    # As the LMS last gave it.
    name = models.TextField(blank=True)
    # An LMS may let in someone whom it never lists. They stay while they go on launching.
    was_listed = models.BooleanField(default=False)
    launched_at = models.DateTimeField(default=timezone.now)
    # When that list removed them. It may undo this removal, but not a teacher's.
    dropped_at = models.DateTimeField(null=True)
    is_test_student = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint("course", "subject", name="one_member")]

    def __str__(self) -> str:
        return str(self.student)


class Link(models.Model):
    """One link in a course. A copy of the course has links of its own."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="links", db_index=False)
    resource_id = models.CharField(max_length=LONGEST_ID)
    assignment = models.OneToOneField(Assignment, models.CASCADE, related_name="+")
    # What the link last said, so that a teacher's edits here stand until it says otherwise.
    title = models.TextField(blank=True)
    asked = models.JSONField()
    # By kind, the ids of the assignments that it stood for before, in case it goes back to one.
    earlier = models.JSONField(default=dict)
    # The address of its column in the LMS's gradebook, if it has one.
    line_item = models.TextField(blank=True)
    # Marks earned before an assignment opens count from then, with no event to say so.
    scored_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint("course", "resource_id", name="one_link")]

    def __str__(self) -> str:
        return str(self.assignment)


class Score(models.Model):
    """A student's latest score on a link, and how far it has got."""

    class State(models.TextChoices):
        WAITING = "waiting", _("Waiting")
        SENT = "sent", _("Sent")
        REFUSED = "refused", _("Refused")

    link = models.ForeignKey(Link, models.CASCADE, related_name="scores", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="scores")
    # None clears the grade in the LMS.
    given = models.PositiveSmallIntegerField(null=True)
    maximum = models.PositiveSmallIntegerField()
    earned_at = models.DateTimeField(null=True)
    state = models.CharField(max_length=8, choices=State, default=State.WAITING)
    # Raised with every change, so that a reply about the old score cannot settle the new one.
    version = models.PositiveIntegerField(default=0)
    # It is not sent before this. Whoever is sending it has put this a little ahead.
    due_at = models.DateTimeField(default=timezone.now)
    tries = models.PositiveIntegerField(default=0)
    # The timestamp of a try that may have arrived. Sent again, it cannot count twice.
    stamp = models.DateTimeField(null=True)
    # Whether the LMS has been told that the work is finished.
    handed_in = models.BooleanField(default=False)
    problem = models.CharField(max_length=16, blank=True)
    lms_said = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint("link", "member", name="one_score")]
        indexes = [
            models.Index(
                fields=["state", "due_at"], condition=~models.Q(state="sent"), name="unsent_scores"
            )
        ]

    def __str__(self) -> str:
        return f"{self.given}/{self.maximum}"


class Launch(models.Model):
    """A launch that was accepted. Its key is what stops it being accepted twice."""

    state = models.CharField(primary_key=True, max_length=32)
    created_at = models.DateTimeField(default=timezone.now)
    # A digest of the secret that a framed page holds in place of a cookie.
    ticket = models.CharField(max_length=64, unique=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    # Where to take the user, and whether they have been signed in.
    destination = models.TextField(blank=True)
    entered = models.BooleanField(default=False)
    # For a teacher who is choosing work: whose launch it is, and where the choice goes.
    registration = models.ForeignKey(Registration, models.CASCADE, related_name="+")
    picking = models.JSONField(null=True)

    class Meta:
        verbose_name_plural = "launches"

    def __str__(self) -> str:
        return self.state
