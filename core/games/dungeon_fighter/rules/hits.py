"""What a throw must do to hit, and whether it did: DF-35, DF-37 and DF-118."""

from collections.abc import Iterable

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_fighter.model.state import Declared, LastThrow, State
from dungeonlog.core.games.dungeon_fighter.model.throws import ZONE_VALUE, Observation


def required_styles(state: State, weapons: Iterable[str]) -> tuple[str, ...]:
    """The room's, the monster's and the weapons', in the pack's order."""
    asked = {state.room.style, state.specials.style}
    for weapon in weapons:
        asked.add(state.pack.card[weapon].style)
    if asked == {None}:
        return ()
    return tuple([style for style in state.pack.style if style in asked])


def declared(state: State) -> Declared:
    """The throw in hand, with its styles as they are now: a song may have lifted the monster's."""
    throw = state.combat.declared
    if throw is None:
        raise LookupError("no throw has been declared")
    if not state.combat.song:
        return throw
    return replace(throw, styles=required_styles(state, throw.weapons))


def is_hit(state: State, seen: Observation) -> bool:
    """DF-118, and on a tile DF-90, DF-91 and DF-96."""
    on_a_ring = ZONE_VALUE[seen.zone] > 0 and not (seen.zone == "ring1" and state.specials.small)
    rests_well = seen.contact == "tile" or (seen.contact == "target" and on_a_ring)
    return seen.bounced and not seen.failed_styles and rests_well


def last_throw(state: State) -> LastThrow:
    if state.last_throw is None:
        raise LookupError("nothing has been thrown")
    return state.last_throw


def kills_outright(throw: LastThrow) -> bool:
    """DF-37, unless the thrower then declines the symbol for XP (DF-40)."""
    seen = throw.observation
    return throw.hit and (seen.zone, seen.contact, seen.face) == ("bullseye", "target", "hero")


def may_reroll(state: State, seat: int) -> bool:
    """A throw that can kill outright is not rerolled (DF-40)."""
    return state.heroes[seat].conscious and not kills_outright(last_throw(state))
