"""What the rules rely on in a pack, beyond its types."""

from collections.abc import Iterator

from msgspec import UNSET

from dungeonlog.core.games.dungeon_fighter.effects.hooks import Source
from dungeonlog.core.games.dungeon_fighter.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_fighter.model import content
from dungeonlog.rules import Faults, PackCheck, Refusal, bad_content, repeated_ids

_FIRE_SPECIALS = ("burning", "explosive", "fire_first")
_FIRE_ROOMS = ("altar", "train")


def _faults(pack: content.FighterPack) -> Faults:
    """What would keep the rules from playing the pack with every option."""
    yield from _check_ids(pack)
    for index, hero in enumerate(pack.heroes):
        for colour in content.COLOURS:
            path = f"heroes[{index}].{colour}"
            yield from _check_effect(path, hero.ability(colour), "a hero's ability", fire=hero.fire)
    for index, card in enumerate(pack.equipment):
        yield from _check_equipment(f"equipment[{index}]", card, pack)
    for index, power in enumerate(pack.powers):
        for option, spell in enumerate(power.options):
            path = f"powers[{index}].options[{option}].does"
            yield from _check_effect(path, spell.does, "a power", fire=True)
    for index, monster in enumerate(pack.monsters):
        yield from _check_specials(f"monsters[{index}].specials", monster, pack)
    for index, board in enumerate(pack.boards):
        yield from _check_board(f"boards[{index}].sides", board, pack)
    yield from _check_enough(pack)
    yield from _check_deals(pack)


def _check_ids(pack: content.FighterPack) -> Faults:
    yield from repeated_ids("styles", (style.id for style in pack.styles))
    yield from repeated_ids("heroes", (hero.id for hero in pack.heroes))
    for ids in (_card_ids(pack), _map_ids(pack)):
        first: dict[str, str] = {}
        for path, name in ids:
            if first.setdefault(name, path) != path:
                yield bad_content(path, f"The id '{name}' is also `{first[name]}`'s; rename one")


def _card_ids(pack: content.FighterPack) -> Iterator[tuple[str, str]]:
    yield from ((f"equipment[{index}]", card.id) for index, card in enumerate(pack.equipment))
    yield from ((f"powers[{index}]", card.id) for index, card in enumerate(pack.powers))
    yield from ((f"monsters[{index}]", card.id) for index, card in enumerate(pack.monsters))


def _map_ids(pack: content.FighterPack) -> Iterator[tuple[str, str]]:
    for index, board in enumerate(pack.boards):
        for face, side in enumerate(board.sides):
            yield f"boards[{index}].sides[{face}]", side.id


def _check_effect(path: str, does: content.Effect, source: Source, *, fire: bool) -> Faults:
    name, hooks = does.effect, EFFECTS[does.effect]
    if source not in hooks.sources:
        kinds = [kind for kind in EFFECTS if source in EFFECTS[kind].sources]
        if source == "a power":
            kinds.sort(key=lambda kind: not EFFECTS[kind].attacks)
        choices = ", ".join(kinds)
        yield bad_content(f"{path}.effect", f"`{name}` is not for {source}; use one of {choices}")
        return
    if hooks.numbered and not does.n:
        yield bad_content(f"{path}.n", f"`{name}` needs a number; give an `n` of 1 or more")
    if not hooks.numbered and does.n:
        yield bad_content(f"{path}.n", f"`{name}` takes no number; leave `n` out")
    if hooks.has_enemy and does.against is None:
        yield bad_content(f"{path}.against", f"`{name}` needs an enemy; name a type of monster")
    if not hooks.has_enemy and does.against is not None:
        yield bad_content(f"{path}.against", "Only `sworn` has an enemy; leave `against` out")
    if hooks.has_words and not does.words:
        yield bad_content(f"{path}.words", f"`{name}` needs something to read out; give `words`")
    if not hooks.has_words and does.words:
        yield bad_content(f"{path}.words", "Only `text` is read out; leave `words` out")
    if hooks.fire and not fire:
        yield _needs_fire(f"{path}.effect", name, "hero or card")


def _check_equipment(path: str, card: content.Equipment, pack: content.FighterPack) -> Faults:
    yield from _check_style(path, card.style, pack, needed=card.kind == "weapon", owner="weapon")
    if card.kind == "weapon":
        if card.does is not None:
            yield bad_content(f"{path}.does", "A weapon only adds its bonus; leave `does` out")
        if card.once:
            yield bad_content(f"{path}.once", "A weapon is never used up; leave `once` out")
    elif card.does is None:
        yield bad_content(f"{path}.does", f"An {card.kind} needs an effect; say what it `does`")
    else:
        source: Source = "`once` equipment" if card.once else "lasting equipment"
        yield from _check_effect(f"{path}.does", card.does, source, fire=card.fire)


def _check_specials(path: str, monster: content.Monster, pack: content.FighterPack) -> Faults:
    yield from _check_defined(path, monster.specials.style, pack)
    for special in _FIRE_SPECIALS:
        if getattr(monster.specials, special) and not monster.fire:
            yield _needs_fire(f"{path}.{special}", special, "monster")


def _check_board(path: str, board: content.Board, pack: content.FighterPack) -> Faults:
    if all(side.boss for side in board.sides):
        yield bad_content(path, "Both sides are boss maps; make one ordinary", rule="DF-20")
    for face, side in enumerate(board.sides):
        at = f"{path}[{face}]"
        for name, room in side.middle.items():
            here = f"{at}.{name.lower()}"
            if room is UNSET:
                if not side.layout:
                    yield bad_content(here, "This room is missing; give it, or give a `layout`")
            elif side.layout:
                yield bad_content(here, "The `layout` has all the rooms; leave this one out")
            else:
                yield from _check_room(here, room, pack, fire=board.fire)
        for index, place in enumerate(side.layout):
            yield from _check_room(f"{at}.layout[{index}].room", place.room, pack, fire=board.fire)
        yield from _check_layout(f"{at}.layout", side)


def _check_layout(path: str, side: content.Map) -> Faults:
    """Corridors only go forward, so every way leads from the first room to the last."""
    names = [place.name for place in side.layout]
    yield from repeated_ids(path, names)
    for index, place in enumerate(side.layout):
        at, later = f"{path}[{index}]", names[index + 1 :]
        if len(set(place.to).intersection(later)) < len(place.to):
            why = "A corridor leads to a room later in the layout; name only those, once each"
            yield bad_content(f"{at}.to", why, rule="DF-17")
        if later and not place.to:
            why = "Only the last room is the exit; name a room that this one leads to"
            yield bad_content(f"{at}.to", why, rule="DF-17")
        if index and not any(place.name in before.to for before in side.layout[:index]):
            why = f"No corridor leads to {place.name}; add it to an earlier room's `to`"
            yield bad_content(at, why, rule="DF-17")


def _check_room(path: str, room: content.Room, pack: content.FighterPack, *, fire: bool) -> Faults:
    if room.kind in _FIRE_ROOMS and not fire:
        yield _needs_fire(f"{path}.kind", room.kind, "board")
    yield from _check_style(
        path, room.style, pack, needed=room.kind == "dangerous", owner="dangerous room"
    )


def _check_style(
    path: str, style: str | None, pack: content.FighterPack, *, needed: bool, owner: str
) -> Faults:
    if needed and style is None:
        yield bad_content(f"{path}.style", f"A {owner} needs a style; name one of `styles`")
    if not needed and style is not None:
        yield bad_content(f"{path}.style", f"This is not a {owner}; leave `style` out")
    else:
        yield from _check_defined(path, style, pack)


def _check_defined(path: str, style: str | None, pack: content.FighterPack) -> Faults:
    if style is not None and style not in pack.style:
        yield bad_content(f"{path}.style", f"There is no style '{style}'; add it to `styles`")


def _needs_fire(path: str, name: str, owner: str) -> Refusal:
    why = f"`{name}` uses the expansion's pieces; mark the {owner} `fire`"
    return bad_content(path, why, rule="DF-67")


def _check_enough(pack: content.FighterPack) -> Faults:
    """A game without the expansion must be possible for six seats, at every difficulty."""
    levels: list[int | str] = [monster.level for monster in pack.monsters if not monster.fire]
    boards = [board for board in pack.boards if not board.fire]
    boss_sides = sum(side.boss for board in boards for side in board.sides)
    yield from _too_few("heroes", "heroes", sum(not hero.fire for hero in pack.heroes), 6, "DF-19")
    yield from _too_few("monsters", "bosses", levels.count("boss"), 1, "DF-20")
    dealt = zip(*(deal.piles for deal in pack.deal.values()), strict=True)
    for level, piles in enumerate(dealt, start=1):
        yield from _too_few(
            "monsters", f"monsters of level {level}", levels.count(level), max(piles), "DF-23"
        )
    yield from _too_few("boards", "boards", len(boards), 3, "DF-20")
    yield from _too_few("boards", "boards with a boss side", boss_sides, 1, "DF-20")


def _check_deals(pack: content.FighterPack) -> Faults:
    """Every room has a fight, on the longest way through any three maps."""
    sides = [(index, side) for index, board in enumerate(pack.boards) for side in board.sides]
    if any(fault for _, side in sides for fault in _check_layout("", side)):
        return
    rooms = {side.id: max(content.depths(side.corridors).values()) + 1 for _, side in sides}
    ordinary = [
        max((rooms[side.id] for side in board.sides if not side.boss), default=0)
        for board in pack.boards
    ]
    ways = (
        rooms[side.id] + sum(sorted(ordinary[:index] + ordinary[index + 1 :])[-2:])
        for index, side in sides
        if side.boss
    )
    longest = max(ways, default=0)
    for name, deal in pack.deal.items():
        if (dealt := sum(deal.piles)) < longest:
            why = f"{dealt} monsters are dealt for up to {longest} rooms; add {longest - dealt}"
            yield bad_content(f"difficulties.{name}.piles", why, rule="DF-23")


def _too_few(path: str, what: str, found: int, least: int, rule: str) -> Faults:
    if found < least:
        why = f"Too few {what}: {found} without `fire`, of {least} needed; add {least - found}"
        yield bad_content(path, why, rule=rule)


check_pack = PackCheck(_faults)
