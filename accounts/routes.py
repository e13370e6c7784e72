from functools import lru_cache

from django.urls import reverse


@lru_cache(maxsize=16_384)
def path_to(route: str, *arguments: int | str) -> str:
    """`reverse`, remembered. Each of a question's requests asks for the same dozen addresses."""
    return reverse(route, args=arguments)
