"""What a pack must promise, beyond its types, for the rules to play it without surprises."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from dungeonlog.core.games.dungeonquest.content import DECKS, Card, CombatCard, QuestPack
from dungeonlog.core.games.dungeonquest.effects import (
    Cancel,
    DeckName,
    Draw,
    Effect,
    Heal,
    Hold,
    Keep,
    Loot,
    Moment,
    Monster,
    Open,
    Rage,
    Roll,
    Shuffle,
    Strike,
    lists_in,
)
from dungeonlog.rules import bad_content, require_distinct

MOST_IN_A_PILE = 1000
MOST_EFFECTS = 200
DEEPEST = 20

# Each of these says where the card itself goes once it is resolved.
_FATES = (Loot, Keep, Hold, Shuffle)


class _Spot(NamedTuple):
    """Where an effect stands. `moment` is that of the `keep` around it, if there is one."""

    path: str
    moment: Moment | None = None
    in_hold: bool = False
    depth: int = 1


def check_pack(pack: QuestPack) -> None:
    require_distinct("cards", (card.id for card in pack.cards))
    require_distinct("heroes", (hero.id for hero in pack.heroes))
    require_distinct("monsters", (monster.id for monster in pack.monsters))
    _check_tiles(pack)
    _check_decks(pack)
    _check_combat_cards(pack)
    contents = {deck.id: {entry.card for entry in deck.cards} for deck in pack.decks}
    draws: dict[DeckName, dict[DeckName, str]] = {deck: {} for deck in DECKS}
    for index, card in enumerate(pack.cards):
        decks = [deck for deck in DECKS if card.id in contents[deck]]
        drawn = _check_card(f"cards[{index}].effects", card, decks, pack)
        for deck in decks:
            draws[deck] = drawn | draws[deck]
    for index, hero in enumerate(pack.heroes):
        for effect, spot in _walk(hero.ability, _Spot(f"heroes[{index}].ability")):
            _check_effect(effect, spot, (), pack)
    _check_chains(pack, _drawn_from_first(draws))


def _require_once(named: Iterable[tuple[str, str | int]], remedy: str) -> None:
    """Refuse the second path that bears a name."""
    first: dict[str | int, str] = {}
    for path, name in named:
        if first.setdefault(name, path) != path:
            raise bad_content(path, f"{name!r} is already at `{first[name]}`; {remedy}")


def _check_size(path: str, copies: Iterable[int]) -> None:
    if (total := sum(copies)) > MOST_IN_A_PILE:
        raise bad_content(path, f"These come to {total} copies; use {MOST_IN_A_PILE} at most")


def _check_tiles(pack: QuestPack) -> None:
    ids = ((f"tiles[{index}]", tile.id) for index, tile in enumerate(pack.tiles))
    _require_once(ids, "list it once, with all its copies")
    _check_size("tiles", (tile.copies for tile in pack.tiles))
    for index, tile in enumerate(pack.tiles):
        path = f"tiles[{index}].sides"
        if tile.sides[0] == "-":
            why = "A hero enters by the back, so it cannot be a wall; begin with o, d or p"
            raise bad_content(path, why, rule="DQ-17")
        if tile.kind == "darkness" and tile.sides.count("-") not in (1, 2):
            why = "A die picks among two or three ways out of darkness; give it one or two walls"
            raise bad_content(path, why, rule="DQ-25")


def _check_decks(pack: QuestPack) -> None:
    present = [deck.id for deck in pack.decks]
    require_distinct("decks", present)
    if missing := [name for name in DECKS if name not in present]:
        raise bad_content("decks", f"Add the missing decks, even if empty: {', '.join(missing)}")
    known = {card.id for card in pack.cards}
    for index, deck in enumerate(pack.decks):
        path = f"decks[{index}].cards"
        entries = [(f"{path}[{n}].card", entry.card) for n, entry in enumerate(deck.cards)]
        _require_once(entries, "list it once, with all its copies")
        _check_size(path, (entry.copies for entry in deck.cards))
        for where, card in entries:
            if card not in known:
                raise bad_content(where, f"There is no card {card!r}; add it to `cards`")


def _check_combat_cards(pack: QuestPack) -> None:
    lists: dict[str, Sequence[CombatCard]] = {
        "combat": pack.combat,
        **{f"heroes[{n}].powers": hero.powers for n, hero in enumerate(pack.heroes)},
        **{f"monsters[{n}].powers": kind.powers for n, kind in enumerate(pack.monsters)},
    }
    cards = {f"{path}[{n}]": card for path, some in lists.items() for n, card in enumerate(some)}
    _require_once(((path, card.id) for path, card in cards.items()), "rename one")
    _check_size("combat", (card.copies for card in pack.combat))
    for path, card in cards.items():
        if card.power in ("edge", "block"):
            if card.against is None:
                why = f"`{card.power}` acts against one type; name melee, ranged or magic"
                raise bad_content(f"{path}.against", why, rule="DQ-52")
        elif card.against is not None:
            why = "Only `edge` and `block` act against a type; remove this"
            raise bad_content(f"{path}.against", why, rule="DQ-52")


def _tag(effect: Effect) -> str:
    return f"`{effect.__struct_config__.tag}`"


def _walk(effect: Effect, spot: _Spot) -> Iterator[tuple[Effect, _Spot]]:
    """The effect and all inside it. The limit on depth makes every later recursion safe."""
    if spot.depth > DEEPEST:
        raise bad_content(spot.path, f"Effects nest {DEEPEST} deep at most; flatten these")
    yield effect, spot
    moment = effect.moment if isinstance(effect, Keep) else spot.moment
    in_hold = spot.in_hold or isinstance(effect, Hold)
    for name, effects in lists_in(effect).items():
        for index, inner in enumerate(effects):
            path = f"{spot.path}.{name}[{index}]"
            yield from _walk(inner, _Spot(path, moment, in_hold, spot.depth + 1))


def _check_card(
    path: str, card: Card, decks: Sequence[DeckName], pack: QuestPack
) -> dict[DeckName, str]:
    """Check a card that lies in these decks. Answers the decks it draws from, and where."""
    if "rune" in decks and [type(effect) for effect in card.effects] != [Keep]:
        why = "A rune is an item; give it exactly one effect, a `keep`"
        raise bad_content(path, why, rule="DQ-38")
    fates: list[Effect] = []
    drawn: dict[DeckName, str] = {}
    for index, outer in enumerate(card.effects):
        for effect, spot in _walk(outer, _Spot(f"{path}[{index}]")):
            _check_effect(effect, spot, decks, pack)
            if isinstance(effect, Draw):
                drawn.setdefault(effect.deck, spot.path)
            elif isinstance(effect, _FATES):
                _check_fate(spot.path, effect, fates)
                fates.append(effect)
    return drawn


def _check_fate(path: str, effect: Effect, earlier: Sequence[Effect]) -> None:
    for other in earlier:
        if {type(effect), type(other)} != {Loot, Keep}:
            why = f"A card that has {_tag(other)} cannot also have this {_tag(effect)}; remove one"
            raise bad_content(path, why, rule="DQ-36")


def _check_effect(effect: Effect, spot: _Spot, decks: Sequence[DeckName], pack: QuestPack) -> None:
    if why := _misplaced(effect, spot, decks):
        raise bad_content(spot.path, why)
    match effect:
        case Monster(kind=kind) if kind not in pack.monster:
            why = f"There is no monster {kind!r}; add it to `monsters`"
            raise bad_content(f"{spot.path}.kind", why)
        case Draw(deck="rune" | "door" | "dragon"):
            why = f"Only the rules draw from the {effect.deck} deck; name another"
            raise bad_content(f"{spot.path}.deck", why)
        case Roll(outcomes=outcomes):
            faces = (
                (f"{spot.path}.outcomes[{index}].faces[{n}]", face)
                for index, outcome in enumerate(outcomes)
                for n, face in enumerate(outcome.faces)
            )
            _require_once(faces, "give each face one outcome")


def _misplaced(effect: Effect, spot: _Spot, decks: Sequence[DeckName]) -> str | None:
    in_keep = spot.moment is not None
    interrupts = in_keep and spot.moment != "turn"
    match effect:
        case _ if isinstance(effect, _FATES) and (in_keep or spot.in_hold):
            return f"{_tag(effect)} cannot be inside a `keep`, a `hold` or an ability; move it out"
        case Cancel() if not interrupts:
            return "`cancel` has nothing to stop here; put it in a `keep` at any moment but `turn`"
        case Strike() if spot.moment != "monster":
            return "`strike` has no monster to hit here; put it in a `keep` at `monster`"
        case _ if interrupts and not isinstance(effect, Cancel | Strike | Heal | Roll):
            return (
                f"A `keep` at `{spot.moment}` cannot hold {_tag(effect)}; "
                "use only `cancel`, `strike`, `heal` and `roll`, or the moment `turn`"
            )
        case Open() if in_keep or spot.in_hold or set(decks) - {"door"}:
            return "`open` needs a door; use it only in the door deck, outside `keep` and `hold`"
        case Rage() if in_keep or set(decks) - {"dragon"}:
            return "`rage` needs the dragon; use it only in the dragon deck, outside `keep`"
    return None


def _drawn_from_first(draws: Mapping[DeckName, Mapping[DeckName, str]]) -> list[DeckName]:
    """The decks, each after all those that its cards draw from."""
    try:
        return list(TopologicalSorter(draws).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
        why = f"These draws could loop for ever: {' -> '.join(cycle)}; remove one of them"
        raise bad_content(draws[cycle[0]][cycle[1]], why) from None


def _most_effects(effects: Sequence[Effect], per_draw: Mapping[DeckName, int]) -> int:
    """How many effects a list sets off at worst. Of the lists in an effect, only one is done."""
    total = len(effects)
    for effect in effects:
        if isinstance(effect, Draw):
            total += per_draw[effect.deck]
        elif lists := lists_in(effect):
            total += max(_most_effects(inner, per_draw) for inner in lists.values())
    return total


def _check_chains(pack: QuestPack, order: Sequence[DeckName]) -> None:
    cards = {card.id: (f"cards[{n}].effects", card) for n, card in enumerate(pack.cards)}
    decks = {deck.id: (f"decks[{n}].cards", deck) for n, deck in enumerate(pack.decks)}
    shuffles = {card.id for card in pack.cards if card.find(Shuffle)}
    per_draw: dict[DeckName, int] = {}
    per_card: dict[str, int] = {}

    def bounded(path: str, count: int, remedy: str = "use fewer effects or draws") -> int:
        if count > MOST_EFFECTS:
            why = f"This could set off {count} effects, and {MOST_EFFECTS} is the most; {remedy}"
            raise bad_content(path, why)
        return count

    def count_of(name: str) -> int:
        if name not in per_card:
            path, card = cards[name]
            per_card[name] = bounded(path, _most_effects(card.effects, per_draw))
        return per_card[name]

    for name in order:
        path, deck = decks[name]
        # One draw may turn up every shuffle card in a row, and then the worst of the others.
        run = sum(count_of(e.card) * e.copies for e in deck.cards if e.card in shuffles)
        last = max((count_of(e.card) for e in deck.cards if e.card not in shuffles), default=0)
        per_draw[name] = bounded(path, run + last, "use fewer `shuffle` cards")
    for index, hero in enumerate(pack.heroes):
        bounded(f"heroes[{index}].ability", _most_effects([hero.ability], per_draw))
