"""The forms of reply that each role is asked for, so that the connection test can try the real ones."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

from pydantic import BaseModel, WithJsonSchema

Schema = TypeVar("Schema", bound=type[BaseModel])

# For a text field that holds a value. Held to a string where it meant to write 26, a model writes "}," instead.
TEXT_OR_NUMBER = WithJsonSchema({"anyOf": [{"type": "number"}, {"type": "string", "maxLength": 200}]})

_SCHEMAS: dict[str, list[type[BaseModel]]] = defaultdict(list)


def reply_of(*roles: str) -> Callable[[Schema], Schema]:
    def register(schema: Schema) -> Schema:
        for role in roles:
            _SCHEMAS[role].append(schema)
        return schema

    return register


def schemas_of(roles: Iterable[str]) -> dict[type[BaseModel], str]:
    """Each once, with one of the roles that use it."""
    return {schema: role for role in roles for schema in _SCHEMAS[role]}
