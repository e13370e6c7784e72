"""The pool of generated questions. It has a shelf for each kind of request, and students share what is on it."""

import json
import random
import re
import secrets
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from django.db import IntegrityError, transaction

from accounts.models import School
from accounts.sql import find_row, get_row, select
from curriculum.generators import catalogue, generate, propose
from curriculum.generators.generating import CannotGenerate
from questions.bank import store_revision
from questions.models import Item, Revision
from questions.request import Asking, Conventions, GenerationRequest

# Only the newest items on a shelf are looked at, so that choosing takes the same time however many there are.
SHELF_SIZE = 60
STOCK = 20
_TRIES = 12


class NoSoundQuestionError(Exception):
    """Everything that the generator makes for this request has been withdrawn, or is reserved."""


class _Stocked(NamedTuple):
    live_id: int
    fingerprint: str
    interest: str
    has_figure: bool
    # As JSON.
    misconceptions: str


def conventions_of(school: School) -> Conventions:
    return Conventions(currency=school.currency, us_units=school.us_units, pi_is_3_14=school.pi_is_3_14)


def shelf_for(request: GenerationRequest) -> str:
    rules = request.conventions
    wording = f"{request.language}/{rules.currency}{rules.us_units:d}{rules.pi_is_3_14:d}"
    level = f"{request.difficulty}+{request.asking}".removesuffix("+")
    return f"{request.skill}/{level}/{wording}/{catalogue()[request.skill].version}"


def asking_behind(item: Item) -> Asking:
    named = re.match(r"[^/]*/\d+\+(\w+)/", item.shelf)
    return Asking(named[1]) if named else Asking.ANSWER


def conventions_behind(item: Item) -> Conventions:
    """Those that its shelf names. One that was drafted for a class is on none, and had its school's."""
    if named := re.fullmatch(r"(?:[^/]*/){3}(.*)([01])([01])/[^/]*", item.shelf):
        return Conventions(currency=named[1], us_units=named[2] == "1", pi_is_3_14=named[3] == "1")
    return conventions_of(item.author.school) if item.author else Conventions()


def shape_of(item: Item) -> str:
    """Empty for a question that today's generators did not make. One stored without its shape is made again."""
    if item.shape and (generator := catalogue().get(str(item.skill_id))):
        return item.shape if str(generator.version) == item.generator_version else ""
    with suppress(CannotGenerate):
        if item.seed is not None:
            made = propose(GenerationRequest(str(item.skill_id), item.difficulty), item.seed)
            return made.shape if str(made.version) == item.generator_version else ""
    return ""


def take_from_pool(request: GenerationRequest) -> Revision | None:
    """A stocked question that suits the request and is not one to avoid."""
    newest = f"""
        SELECT {", ".join(_Stocked._fields)} FROM questions_item
        WHERE shelf = %s AND status = %s AND %s IN ('', shape) AND live_id IS NOT NULL ORDER BY id DESC LIMIT %s"""
    rows = select(newest, shelf_for(request), Item.Status.PUBLISHED.value, request.shape, SHELF_SIZE)
    stocked = [_Stocked(*row) for row in rows]
    fresh = [item for item in stocked if request.is_fresh(item.fingerprint)]
    if request.interests:
        fresh = [item for item in fresh if item.interest in ("", *request.interests)]
    if not fresh:
        return None
    best = max(
        fresh,
        key=lambda item: (
            any(name in json.loads(item.misconceptions) for name in request.recent_mistakes),
            request.prefers_figures and bool(item.has_figure),
            random.random(),
        ),
    )
    if revision := find_row(Revision, best.live_id):
        revision.item = get_row(Item, revision.item_id)
    return revision


def generate_into_pool(request: GenerationRequest, seed: int | None = None) -> Revision:
    """Generate a proved question and shelve it. With a seed, the same one every time."""
    shelf = shelf_for(request)
    first_seed = secrets.randbits(31) if seed is None else seed
    for offset in range(_TRIES):
        try:
            made = generate(request, first_seed + offset)
        except CannotGenerate as error:
            raise NoSoundQuestionError(shelf) from error
        twins = Item.objects.filter(fingerprint=made.fingerprint).exclude(shelf="")
        known = list(twins.values_list("shelf", "status", "live"))
        if any(status == Item.Status.WITHDRAWN for _shelf, status, _live in known):
            request = replace(request, avoid=request.avoid | {made.fingerprint})
            continue
        if shelved := next((live for its_shelf, _status, live in known if its_shelf == shelf), None):
            return Revision.objects.select_related("item__skill").get(pk=shelved)
        item = Item(
            skill_id=made.skill,
            difficulty=made.difficulty,
            source=Item.Source.GENERATOR,
            status=Item.Status.PUBLISHED,
            interest=made.interest or "",
            generator_version=str(made.version),
            seed=made.seed,
            shape=made.shape,
            fingerprint=made.fingerprint,
            shelf=shelf,
        )
        try:
            with transaction.atomic():
                return store_revision(item, made.question, standing=Revision.Standing.PROVED, author=None)
        except IntegrityError:
            return Revision.objects.select_related("item__skill").get(
                item__shelf=shelf, item__fingerprint=made.fingerprint
            )
    raise NoSoundQuestionError(shelf)


def question_for(request: GenerationRequest) -> Revision:
    """A question of one shape is for set work, so it is made afresh. Failing that, any shape will do."""
    if request.shape:
        with suppress(NoSoundQuestionError):
            return generate_into_pool(request)
        request = replace(request, shape="")
    return take_from_pool(request) or generate_into_pool(request)


def restock(request: GenerationRequest) -> None:
    """Bring the request's shelf up to STOCK items, of those in its interests where the skill has stories."""
    stocked = Item.objects.published().filter(shelf=shelf_for(request))
    if request.interests and catalogue()[request.skill].is_word_problem:
        stocked = stocked.filter(interest__in=("", *request.interests))
    known = set(stocked.order_by("-id").values_list("fingerprint", flat=True)[:STOCK])
    with suppress(NoSoundQuestionError):
        for _ in range(STOCK - len(known)):
            known.add(generate_into_pool(replace(request, avoid=frozenset(known))).item.fingerprint)
