"""The parts that we use of what an LMS says, in a launch and in a class list."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from puzzles.guards.addresses import is_secure

from .models import LONGEST_ID

SPEC = "https://purl.imsglobal.org/spec"
DEPLOYMENT = f"{SPEC}/lti/claim/deployment_id"
SCORE_SCOPE = f"{SPEC}/lti-ags/scope/score"
ROSTER_SCOPE = f"{SPEC}/lti-nrps/scope/contextmembership.readonly"
# A role in the course, such as …/membership#Learner, …/membership/Instructor#Lecturer or Learner.
COURSE_ROLE = re.compile(
    r"(?:http://purl\.imsglobal\.org/vocab/lis/v2/membership[#/])?(\w+)(?:#\w+)?"
)
TEACHING_ROLES = {"Instructor", "Administrator", "TeachingAssistant"}
# For Canvas's admins, who have no role in the course.
ADMIN_ROLE = "http://purl.imsglobal.org/vocab/lis/v2/institution/person#Administrator"
TEST_ROLE = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"


def one_line(text: object) -> str:
    spaced = re.sub(r"[\x00-\x1f\x7f\ud800-\udfff]", " ", "" if text is None else str(text))
    return " ".join(spaced.split())


def _secure(address: str) -> str:
    if address and not is_secure(address):
        raise ValueError("not an https address")
    return address


def _or_empty(value: object) -> object:
    """PHP writes an empty object as a list."""
    return value or {}


Id = Annotated[str, Field(min_length=1, max_length=LONGEST_ID, pattern=r"^[^\x00]*$")]
Text = Annotated[str, BeforeValidator(one_line)]
Address = Annotated[Text, AfterValidator(_secure)]


class Part(BaseModel):
    # Moodle's ids are numbers in some places, and text in others.
    model_config = ConfigDict(coerce_numbers_to_str=True)


class Person(Part):
    subject: Id = Field(validation_alias="user_id")
    roles: list[str] = []
    name: Text = ""
    given_name: Text = ""
    family_name: Text = ""
    status: Text = ""

    @property
    def full_name(self) -> str:
        return self.name or f"{self.given_name} {self.family_name}".strip()

    @property
    def is_active(self) -> bool:
        return self.status in ("", "Active")

    @property
    def teaches(self) -> bool:
        """Canvas also sends the roles that someone has elsewhere in the school."""
        if roles := self._course_roles:
            return bool(roles & TEACHING_ROLES)
        return ADMIN_ROLE in self.roles

    @property
    def may_pick(self) -> bool:
        """A course's designer sets work, but sees no students or grades."""
        return self.teaches or "ContentDeveloper" in self._course_roles

    @property
    def studies(self) -> bool:
        return "Learner" in self._course_roles and not self.teaches

    @property
    def _course_roles(self) -> set[str]:
        return {found[1] for role in self.roles if (found := COURSE_ROLE.fullmatch(role))}


class RosterPage(Part):
    members: list[Person]
    next: Text = ""


class Titled(Part):
    id: Id
    title: Text = ""
    label: Text = ""


class Grading(Part):
    scope: list[str] = []
    lineitem: Address = ""


class Roster(Part):
    context_memberships_url: Address = ""


class Picking(Part):
    deep_link_return_url: Annotated[Address, Field(min_length=1)]
    data: Any = None


class Presentation(Part):
    locale: Text = ""


class Message(Person):
    subject: Id = Field(validation_alias="sub")
    roles: list[str] = Field(validation_alias=f"{SPEC}/lti/claim/roles")
    kind: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = Field(
        validation_alias=f"{SPEC}/lti/claim/message_type"
    )
    version: Literal["1.3.0"] = Field(validation_alias=f"{SPEC}/lti/claim/version")
    deployment_id: Id = Field(validation_alias=DEPLOYMENT)
    locale: Text = ""
    context: Titled | None = Field(None, validation_alias=f"{SPEC}/lti/claim/context")
    link: Titled | None = Field(None, validation_alias=f"{SPEC}/lti/claim/resource_link")
    custom: Annotated[dict[str, Text], BeforeValidator(_or_empty)] = Field(
        {}, validation_alias=f"{SPEC}/lti/claim/custom"
    )
    presentation: Presentation | None = Field(
        None, validation_alias=f"{SPEC}/lti/claim/launch_presentation"
    )
    grading: Grading | None = Field(None, validation_alias=f"{SPEC}/lti-ags/claim/endpoint")
    roster: Roster | None = Field(None, validation_alias=f"{SPEC}/lti-nrps/claim/namesroleservice")
    picking: Picking | None = Field(
        None, validation_alias=f"{SPEC}/lti-dl/claim/deep_linking_settings"
    )

    @property
    def language(self) -> str:
        locale = self.presentation.locale if self.presentation else ""
        return (locale or self.locale).lower().replace("_", "-")
