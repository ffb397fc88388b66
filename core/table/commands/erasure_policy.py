"""Who may erase which text, and what an open dispute keeps. `verify` asks the same."""

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import N_, tr
from dungeonlog.core.table.log.sealing import GameTexts
from dungeonlog.core.table.model.roles import OPERATORS, SPECTATOR, Role, holder_of
from dungeonlog.core.table.model.table import Table


def allow_erasure(table: Table, role: Role, person: Role | None) -> None:
    """Of one person's texts, or with None of anyone's."""
    if role.name == SPECTATOR.name:
        raise role.forbidden(N_("Only a player or an official can erase text."))
    if role != person:
        role.require_official(N_("Only an official can erase another person's text."))
    if person and person.seat is not None:
        table.require_seat(person.seat)
    if not table.created.erasable:
        detail = tr(
            "Nothing can be erased from this game, as it was not created as `erasable`: its texts "
            "are part of its hashes."
        )
        raise Refusal(Code.NOT_ERASABLE, detail)


def never_came(table: Table) -> list[Role]:
    """The places that still bear what the game's creator typed for them."""
    return [
        holder_of(seat)
        for seat in table.unclaimed
        if seat is None or not table.created.seats[seat].open
    ]


def may_erase_label(table: Table, role: Role, owner: str) -> bool:
    """For `verify`. Only an app or the operator erases a `player`, but release 0.2.0 let a player
    token erase its own, and a log does not say which release wrote an event.
    """
    return role in OPERATORS or (table.created.app is not None and role.name == owner)


def needed_by_disputes(table: Table, texts: GameTexts) -> set[str]:
    """Each open dispute's claim, and the texts of the event that it contests."""
    versions = (v for one in table.disputes for v in (one.version, one.disputed_version))
    return {digest for version in versions for digest in texts.named_at(version)}


def kept_from(role: Role, table: Table, texts: GameTexts) -> set[str]:
    """The texts that this role may not erase yet, as that could hide a complaint."""
    return set() if role in OPERATORS else needed_by_disputes(table, texts)
