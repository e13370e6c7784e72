from typing import Any, cast

from django.core.exceptions import ValidationError
from rest_framework import exceptions, serializers, status
from rest_framework.permissions import BasePermission
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView, exception_handler

from accounts.models import User


def user_of(request: Request) -> User:
    return cast("User", request.user)


class IsStudent(BasePermission):
    def has_permission(self, request: Request, view: APIView) -> bool:
        return isinstance(request.user, User) and request.user.is_student


class RefusalSerializer(serializers.Serializer):
    detail = serializers.CharField()
    code = serializers.CharField(required=False)


def refusal_handler(error: Exception, context: dict[str, Any]) -> Response | None:
    """A refusal by one of the product's own functions is a 400 with its message."""
    if isinstance(error, ValidationError):
        refusal = {"detail": " ".join(error.messages), "code": getattr(error, "code", None) or "invalid"}
        return Response(refusal, status.HTTP_400_BAD_REQUEST)
    if isinstance(error, RecursionError):
        error = exceptions.ParseError("The JSON is nested too deeply.")
    return exception_handler(error, context)
