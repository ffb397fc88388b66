"""How far back a role may undo, with which dice, and whose consent that needs."""

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import N_, tr
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Redraw
from dungeonlog.core.table.model.roles import Role
from dungeonlog.core.table.model.table import Table, UndoTerms
from dungeonlog.core.table.views.disclosure import is_harmless
from dungeonlog.core.table.views.fair_targets import splits_revealed_round, suggested_version


def undoing_seat(role: Role) -> int | None:
    """None for an official."""
    return (
        None if role.officiates else role.require_seat(N_("Only a player or an official can undo."))
    )


def undo_terms(history: History, role: Role, to_version: int, chance: Redraw | None) -> UndoTerms:
    """The terms on which this role would get the undo now. Raises if it would not."""
    seat = undoing_seat(role)
    now, then = history.table, history.at(to_version)
    now.require_started()
    # A set-up that was entered wrongly is undone too.
    if not (then.undoable.started or now.is_reported):
        detail = tr("An undo reaches back to the start of the game at most. Name a later version.")
        raise Refusal(Code.CANNOT_UNDO, detail)
    same = history.indexes.branches.step_at(to_version) == history.indexes.branches.step_at(
        now.version
    )
    if same and (chance != "fresh" or now.result):
        detail = tr(
            "The game stands as it did after line {line}. Go back to before a move.",
            line=to_version,
        )
        raise Refusal(Code.CANNOT_UNDO, detail)
    chance = _chance(now, then, chance)
    if seat is None:
        return UndoTerms(to_version, chance, "referee")
    _require_within_a_players_reach(history, role, then)
    if chance == "keep" and not now.result and _own_and_harmless(history, role, to_version):
        return UndoTerms(to_version, chance, "own")
    gone = set(now.undoable.resigned) & set(then.undoable.resigned)
    others = tuple(s.seat for s in now.seats if s.seat not in (seat, *gone) and not s.bot)
    return UndoTerms(to_version, chance, "consent" if others else "unopposed", others)


def require_a_part_in(history: History, role: Role, to_version: int) -> None:
    """A seat that has left may ask to come back, and has no say in the play since."""
    now, then = history.table.undoable, history.at(to_version).undoable
    if role.seat in now.resigned and role.seat in then.resigned:
        raise role.forbidden(N_("You had left the game by then, so that is not yours to undo."))


def require_whole_rounds(history: History, to_version: int) -> None:
    if history.table.is_reported or not splits_revealed_round(history, to_version):
        return
    suggested = suggested_version(history, to_version)
    detail = tr(
        "That lies between secret picks that have since been revealed, so a player would choose "
        "again knowing another's pick. Go back to just after line {line} instead.",
        line=suggested,
    )
    raise Refusal(Code.SPLITS_SECRET_ROUND, detail, suggested_version=suggested)


def _chance(now: Table, then: Table, asked: Redraw | None) -> Redraw:
    if not now.is_published(then.undoable.dice):
        return asked or "keep"
    if asked == "keep":
        raise Refusal(
            Code.SECRET_PUBLISHED,
            tr(
                "The secret behind those dice was published when the game ended, so anyone can "
                "foresee them. Ask for fresh dice."
            ),
        )
    return "fresh"


def _require_within_a_players_reach(history: History, role: Role, then: Table) -> None:
    now, step_at = history.table, history.indexes.branches.step_at
    if now.policy.undo == "officials":
        role.require_official(N_("Only an official can undo in this game."))
    if now.result and now.policy.reopen == "officials":
        role.require_official(N_("Only an official can reopen this game, now that it is over."))
    if now.undoable.declared or then.undoable.declared:
        role.require_official(N_("Only an official can undo or redo an abort or an adjudication."))
    if now.undoable.forfeits != then.undoable.forfeits:
        role.require_official(N_("Only an official can undo or redo a forfeit."))
    if now.undoable.corrections != then.undoable.corrections:
        role.require_official(
            N_("Only an official can undo past a correction. Make another correction instead.")
            if now.is_reported
            else N_("Only an official can undo or redo a correction. Open a dispute to ask for it.")
        )
    if then.version < now.ruled_at and step_at(then.version) != step_at(now.ruled_at):
        message = N_("Only an official can undo past the ruling in line {line}.")
        raise role.forbidden(message, line=now.ruled_at)


def _own_and_harmless(history: History, role: Role, to_version: int) -> bool:
    undone, restored = history.indexes.branches.way_to(to_version)
    events = map(history.event, undone)
    return not restored and all(e.actor == role.name and is_harmless(history, e) for e in events)
