from functools import cached_property
from typing import Any

from django.contrib import admin
from django.core.paginator import Paginator
from django.http import HttpRequest

MOST_LISTED, ROWS_A_PAGE = 10_000, 50


class FirstPages(Paginator):
    """Counting millions of rows takes longer than showing a page. Filters and search reach the rest."""

    object_list: Any

    @cached_property
    def count(self) -> int:
        return self.object_list.order_by().values("pk")[:MOST_LISTED].count()


class ReadOnlyAdmin(admin.ModelAdmin):
    """For records that are append-only, or that only the product's own functions may change."""

    # These tables grow to millions of rows.
    show_full_result_count = False
    paginator = FirstPages
    list_per_page = ROWS_A_PAGE

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False
