"""Erasing personal text from a game."""

from collections.abc import Iterable
from itertools import groupby
from typing import Literal

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.table.commands.command import Command, Events
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.erasure_policy import (
    allow_erasure,
    kept_from,
    needed_by_disputes,
    never_came,
)
from dungeonlog.core.table.commands.validation import SeatNumber, Version
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.identity import Identity
from dungeonlog.core.table.log.sealing import WRITTEN, Use
from dungeonlog.core.table.model.events import (
    Erased,
)
from dungeonlog.core.table.model.roles import (
    ANONYMOUS,
    OPERATORS,
    Person,
    Role,
    holder_of,
)


class Erase(Command, frozen=True):
    """With no field, your own name and all that you wrote in this game.

    An official may instead name a `seat`, or the `version` of one event, whose names then stay.
    """

    seat: SeatNumber | Literal["referee"] | None = None
    version: Version | None = None

    def role_of(self, caller: Identity, history: History) -> Role:
        # An invite erases what was typed for its place, and makes nobody an official.
        is_own = self.seat is None and self.version is None
        people = caller.people_in(history) if is_own else []
        return people[-1].role if people else caller.standing_in(history)

    def people(self, commit: Commit) -> list[Person]:
        """Whose texts. An official also erases those who had that seat before and gave it up."""
        history, role, texts = commit.history, commit.role, commit.history.indexes.texts
        if self.version is not None:
            return []
        if (place := self._place(role)) != role:
            return texts.holders(place.name)
        if role == ANONYMOUS:
            return [Person(one.name) for one in (role, *never_came(history.table))]
        return commit.caller.people_in(history) or [texts.holder(role.name)]

    def decide(self, commit: Commit) -> Events:
        texts, role = commit.history.indexes.texts, commit.role
        if self.seat is not None and self.version is not None:
            raise Refusal(Code.MALFORMED_REQUEST, "Name a `seat` or a `version`, not both.")
        if self.version is not None:
            allow_erasure(commit.table, role, None)
            commit.history.require(self.version)
            named = texts.named_at(self.version)
            yield from _erase(commit, (d for d in named if texts.uses[d].key in (*WRITTEN, "tags")))
            return
        if (place := self._place(role)) in OPERATORS:
            detail = tr("You have no name in this game. Add a `seat` or a `version`.")
            raise Refusal(Code.FORBIDDEN, detail)
        allow_erasure(commit.table, role, place)
        yield from ErasePeople(tuple(self.people(commit))).decide(commit)

    def _place(self, asker: Role) -> Role:
        if self.seat is None:
            return asker
        return holder_of(None if self.seat == "referee" else self.seat)


class ErasePeople(Command, frozen=True):
    """All that is theirs. When players ask for themselves, each seat's event is that seat's own.

    A `player` stays unless its app or the operator asks, or a loss could be hidden. So do a
    referee's tags, by which the game counts in a league.
    """

    people: tuple[Person, ...]
    with_labels: bool = False

    def decide(self, commit: Commit) -> Events:
        texts, asker = commit.history.indexes.texts, commit.role
        by_actor: dict[Role, set[Person]] = {}
        for person in self.people:
            actor = asker if asker.officiates or asker == ANONYMOUS else person.role
            by_actor.setdefault(actor, set()).add(person)
        for actor, people in by_actor.items():
            commit.role = actor
            theirs = texts.of_people(people)
            yield from _erase(commit, (d for d in theirs if not self._stays(texts.uses[d])))
        commit.role = asker

    def _stays(self, use: Use) -> bool:
        if use.key == "tags":
            return use.person.role.officiates
        return use.key == "player" and not self.with_labels


def finish_deferred(commit: Commit) -> Events:
    """For a commit that closes a dispute. Each event names the actor who asked for the erasure."""
    needed = needed_by_disputes(commit.table, commit.history.indexes.texts)
    due = [one for one in commit.table.deferred_erasures if one.digest not in needed]
    for (request, actor), asked in groupby(due, lambda one: (one.request, one.actor)):
        stamp = commit.stamp()
        stamp["actor"] = actor
        yield Erased(**stamp, digests=tuple(one.digest for one in asked), request=request)


def _erase(commit: Commit, digests: Iterable[str]) -> Events:
    table, texts = commit.table, commit.history.indexes.texts
    wanted = [digest for digest in digests if digest not in texts.erased]
    kept = kept_from(commit.role, table, texts)
    waiting = {one.digest for one in table.deferred_erasures}
    now = tuple(digest for digest in wanted if digest not in kept)
    later = tuple(digest for digest in wanted if digest in kept - waiting)
    if now or later:
        yield Erased(**commit.stamp(), digests=now, deferred=later)
