"""Whatever goes wrong with a model is a GatewayError. Its message is for an admin, and holds no key."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from llmgateway.models import Trace


class GatewayError(Exception):
    outcome = "refused"

    def __init__(self, message: str, *, retry_after_seconds: float | None = None) -> None:
        super().__init__(message)
        self.retry_after_seconds = retry_after_seconds
        self.trace: Trace | None = None


class NotConfigured(GatewayError):
    """The role has no model."""


class Refused(GatewayError):
    """Asking again will not help: a wrong key, say, or an unknown model."""


class Declined(Refused):
    """This request alone is refused, by a content filter or for its length. Others may be answered."""


class TooLong(Declined):
    """The request does not fit the model's context."""


class Unavailable(GatewayError):
    """The endpoint is down, slow or busy. Later may be better."""

    outcome = "unavailable"


class BudgetSpent(GatewayError):
    outcome = "budget_spent"


class OwnBudgetSpent(BudgetSpent):
    """The caller's `budget_tokens`, rather than the endpoint's daily budget."""


class BadReply(GatewayError):
    """The model answered, but not in the form asked for."""

    outcome = "bad_reply"
