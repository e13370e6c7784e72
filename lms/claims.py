"""What a platform says, in a launch or a roster. Whatever is not named here, such as an email address, is dropped."""

from enum import Enum, auto
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from lms.addresses import LONGEST_ADDRESS
from lms.models import LONGEST_ID

MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"

Id = Annotated[str, Field(min_length=1, max_length=LONGEST_ID, pattern=r"^[^\x00]*$")]
Address = Annotated[str, Field(max_length=LONGEST_ADDRESS, pattern=r"^[^\x00]*$")]
Name = Annotated[str, AfterValidator(lambda text: " ".join(text.replace("\0", "").split())[:120])]


class Role(Enum):
    STUDENT = auto()
    INSTRUCTOR = auto()
    # May use a teacher's account that they already have, but is never given one.
    ASSISTANT = auto()
    OTHER = auto()


class Said(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, populate_by_name=True)

    @model_validator(mode="before")
    @classmethod
    def without_blanks(cls, fields: Any) -> Any:
        """Canvas writes null for what it lacks, and PHP writes an empty object as []."""
        if not isinstance(fields, dict):
            return fields
        return {name: value for name, value in fields.items() if value not in (None, [])}


class Person(Said):
    name: Name = ""
    given_name: Name = ""
    family_name: Name = ""
    roles: list[str] = []

    @property
    def full_name(self) -> str:
        return self.name or f"{self.given_name} {self.family_name}".strip()[:120]

    @property
    def role(self) -> Role:
        """In this course alone: Canvas also lists roles held elsewhere. Moodle's rosters give short names."""
        roles = {role.removeprefix(f"{MEMBERSHIP}#") for role in self.roles}
        if "Instructor" not in roles:
            return Role.STUDENT if "Learner" in roles else Role.OTHER
        is_assistant = any(role.startswith(f"{MEMBERSHIP}/Instructor#TeachingAssistant") for role in roles)
        return Role.ASSISTANT if is_assistant or "Learner" in roles else Role.INSTRUCTOR


class Listed(Person):
    user_id: Id
    status: str = "Active"


class Named(Said):
    id: Id
    title: Name = ""


class Custom(Said):
    assignment: Name = ""


class Gradebook(Said):
    scope: list[Address] = []
    lineitems: Address = ""
    lineitem: Address = ""


class Roster(Said):
    context_memberships_url: Address = ""


class DeepLinking(Said):
    deep_link_return_url: Address
    accept_types: list[str] = []
    data: Any = None


class Claims(Person):
    sub: Id
    version: Literal["1.3.0"] = Field(alias="https://purl.imsglobal.org/spec/lti/claim/version")
    message_type: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = Field(
        alias="https://purl.imsglobal.org/spec/lti/claim/message_type"
    )
    deployment_id: Id = Field(alias="https://purl.imsglobal.org/spec/lti/claim/deployment_id")
    roles: list[str] = Field([], alias="https://purl.imsglobal.org/spec/lti/claim/roles")
    context: Named = Field(alias="https://purl.imsglobal.org/spec/lti/claim/context")
    resource_link: Named | None = Field(None, alias="https://purl.imsglobal.org/spec/lti/claim/resource_link")
    custom: Custom = Field(Custom(), alias="https://purl.imsglobal.org/spec/lti/claim/custom")
    gradebook: Gradebook = Field(Gradebook(), alias="https://purl.imsglobal.org/spec/lti-ags/claim/endpoint")
    roster: Roster = Field(Roster(), alias="https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice")
    deep_linking: DeepLinking | None = Field(
        None, alias="https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"
    )

    @property
    def is_deep_linking(self) -> bool:
        return self.message_type == "LtiDeepLinkingRequest"


class Column(Said):
    id: Address
    resource_id: str = Field("", alias="resourceId")
    resource_link_id: Id | Literal[""] = Field("", alias="resourceLinkId")
