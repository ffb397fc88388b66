"""What a pack must promise, beyond its types, for the rules to play it without surprises."""

from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from dungeonlog.core.games.dungeonquest.effects.effects import Keep, ReadOut, Shuffle
from dungeonlog.core.games.dungeonquest.effects.hooks import DeckName, Effect, Spot
from dungeonlog.core.games.dungeonquest.model.content import (
    DECKS,
    Card,
    CombatCard,
    HeroSheet,
    QuestPack,
)
from dungeonlog.core.games.dungeonquest.model.repeats import repeats
from dungeonlog.rules import Faults, PackCheck, Refusal, bad_content, repeated_ids

MOST_IN_A_PILE = 1000
MOST_EFFECTS = 200
DEEPEST = 20


def _faults(pack: QuestPack) -> Faults:
    yield from repeated_ids("cards", (card.id for card in pack.cards))
    yield from repeated_ids("heroes", (hero.id for hero in pack.heroes))
    yield from repeated_ids("monsters", (monster.id for monster in pack.monsters))
    yield from _check_tiles(pack)
    yield from _check_decks(pack)
    yield from _check_combat_cards(pack)
    contents = {deck.id: {entry.card for entry in deck.cards} for deck in pack.decks}
    draws: dict[DeckName, dict[DeckName, str]] = {deck: {} for deck in DECKS}
    for index, card in enumerate(pack.cards):
        decks = [deck for deck in DECKS if card.id in contents.get(deck, ())]
        drawn = yield from _check_card(f"cards[{index}].effects", card, decks, pack)
        for deck in decks:
            draws[deck] = drawn | draws[deck]
    for index, hero in enumerate(pack.heroes):
        for field, ability in _abilities(hero).items():
            for effect, spot in _walk(ability, Spot(f"heroes[{index}].{field}")):
                yield from _check_effect(effect, spot, pack)
        if hero.passive and hero.passive.moment == "turn":
            why = "A passive ability answers something; name a moment other than `turn`"
            yield bad_content(f"heroes[{index}].passive.moment", why, rule="DQ-38")
    order = yield from _drawn_from_first(draws)
    # Counting recurses through every level, and would meet draws that the walk did not.
    if order and not any(spot.depth > DEEPEST for spot in _spots(pack)):
        yield from _check_chains(pack, order)


def _abilities(hero: HeroSheet) -> dict[str, Keep]:
    return {"ability": hero.ability} | ({"passive": hero.passive} if hero.passive else {})


def _check_size(path: str, copies: Iterable[int]) -> Faults:
    if (total := sum(copies)) > MOST_IN_A_PILE:
        yield bad_content(path, f"These come to {total} copies; use {MOST_IN_A_PILE} at most")


def _check_tiles(pack: QuestPack) -> Faults:
    ids = ((f"tiles[{index}]", tile.id) for index, tile in enumerate(pack.tiles))
    yield from repeats(ids, "list it once, with all its copies")
    yield from _check_size("tiles", (tile.copies for tile in pack.tiles))
    for index, tile in enumerate(pack.tiles):
        path = f"tiles[{index}].sides"
        if tile.sides[0] == "-":
            why = "A hero enters by the back, so it cannot be a wall; begin with o, d or p"
            yield bad_content(path, why, rule="DQ-17")
        if tile.kind == "darkness" and tile.sides.count("-") not in (1, 2):
            why = "A die picks among two or three ways out of darkness; give it one or two walls"
            yield bad_content(path, why, rule="DQ-25")


def _check_decks(pack: QuestPack) -> Faults:
    present = [deck.id for deck in pack.decks]
    yield from repeated_ids("decks", present)
    if missing := [name for name in DECKS if name not in present]:
        yield bad_content("decks", f"Add the missing decks, even if empty: {', '.join(missing)}")
    known = {card.id for card in pack.cards}
    for index, deck in enumerate(pack.decks):
        path = f"decks[{index}].cards"
        entries = [(f"{path}[{n}].card", entry.card) for n, entry in enumerate(deck.cards)]
        yield from repeats(entries, "list it once, with all its copies")
        yield from _check_size(path, (entry.copies for entry in deck.cards))
        for where, card in entries:
            if card not in known:
                yield bad_content(where, f"There is no card {card!r}; add it to `cards`")


def _check_combat_cards(pack: QuestPack) -> Faults:
    lists: dict[str, Sequence[CombatCard]] = {
        "combat": pack.combat,
        **{f"heroes[{n}].powers": hero.powers for n, hero in enumerate(pack.heroes)},
        **{f"monsters[{n}].powers": kind.powers for n, kind in enumerate(pack.monsters)},
    }
    cards = {f"{path}[{n}]": card for path, some in lists.items() for n, card in enumerate(some)}
    yield from repeats(((path, card.id) for path, card in cards.items()), "rename one")
    yield from _check_size("combat", (card.copies for card in pack.combat))
    for path, card in cards.items():
        if card.power in ("edge", "block"):
            if card.against is None:
                why = f"`{card.power}` acts against one type; name melee, ranged or magic"
                yield bad_content(f"{path}.against", why, rule="DQ-52")
        elif card.power is None and (card.against or card.next_round):
            field = "against" if card.against else "next_round"
            why = f"Only a power has `{field}`; remove this, or give the card a `power`"
            yield bad_content(f"{path}.{field}", why, rule="DQ-52")


def _tag(effect: Effect) -> str:
    return f"`{effect.__struct_config__.tag}`"


def _walk(effect: Effect, spot: Spot) -> Iterator[tuple[Effect, Spot]]:
    """The effect and all inside it. It stops at the first level that is too deep."""
    yield effect, spot
    if spot.depth > DEEPEST:
        return
    inside = effect.inside(spot)._replace(depth=spot.depth + 1)
    for name, effects in effect.lists().items():
        for index, inner in enumerate(effects):
            yield from _walk(inner, inside._replace(path=f"{spot.path}.{name}[{index}]"))


def _spots(pack: QuestPack) -> Iterator[Spot]:
    outermost = [effect for card in pack.cards for effect in card.effects]
    for outer in (*outermost, *(a for hero in pack.heroes for a in _abilities(hero).values())):
        yield from (spot for _, spot in _walk(outer, Spot("")))


def _check_card(
    path: str, card: Card, decks: Sequence[DeckName], pack: QuestPack
) -> Generator[Refusal, None, dict[DeckName, str]]:
    """Check a card that lies in these decks. Answers the decks it draws from, and where."""
    if "rune" in decks and [type(effect) for effect in card.effects] != [Keep]:
        why = "A rune is an item; give it exactly one effect, a `keep`"
        yield bad_content(path, why, rule="DQ-38")
    if ReadOut() in card.effects and (len(card.effects) > 1 or not card.text):
        why = "A card that is read out is only text; give it a `text`, and no other effect"
        yield bad_content(path, why, rule="DQ-36")
    fates: list[Effect] = []
    drawn: dict[DeckName, str] = {}
    for index, outer in enumerate(card.effects):
        for effect, spot in _walk(outer, Spot(f"{path}[{index}]", decks)):
            yield from _check_effect(effect, spot, pack)
            if deck := effect.draws_from():
                drawn.setdefault(deck, spot.path)
            elif effect.fate:
                yield from _check_fate(spot.path, effect, fates)
                fates.append(effect)
    return drawn


def _check_fate(path: str, effect: Effect, earlier: Sequence[Effect]) -> Faults:
    for other in earlier:
        if type(effect) is type(other) or not effect.fate == other.fate == "kept":
            why = f"A card that has {_tag(other)} cannot also have this {_tag(effect)}; remove one"
            yield bad_content(path, why, rule="DQ-36")
            return


def _check_effect(effect: Effect, spot: Spot, pack: QuestPack) -> Faults:
    if spot.depth > DEEPEST:
        yield bad_content(spot.path, f"Effects nest {DEEPEST} deep at most; flatten these")
    elif why := _misplaced(effect, spot):
        yield bad_content(spot.path, why)
    yield from effect.faults(spot.path, pack)


def _misplaced(effect: Effect, spot: Spot) -> str | None:
    if effect.fate and (spot.moment or spot.in_hold):
        return f"{_tag(effect)} cannot be inside a `keep`, a `hold` or an ability; move it out"
    if spot.moment not in (None, "turn") and not effect.interrupts:
        return (
            f"A `keep` at `{spot.moment}` cannot hold {_tag(effect)}; "
            "use only `cancel`, `strike`, `heal` and `roll`, or the moment `turn`"
        )
    return effect.misplaced(spot)


def _drawn_from_first(
    draws: dict[DeckName, dict[DeckName, str]],
) -> Generator[Refusal, None, list[DeckName]]:
    """Answers the decks, each after all that its cards draw from; or none, if draws loop."""
    loops = False
    while True:
        try:
            order = list(TopologicalSorter(draws).static_order())
        except CycleError as error:
            loops, cycle = True, error.args[1][::-1]
            why = f"These draws could loop for ever: {' -> '.join(cycle)}; remove one of them"
            yield bad_content(draws[cycle[0]].pop(cycle[1]), why)
        else:
            return [] if loops else order


def _most_effects(effects: Sequence[Effect], per_draw: Mapping[DeckName, int]) -> int:
    """How many effects a list sets off at worst. Of the lists in an effect, only one is done."""
    total = len(effects)
    for effect in effects:
        if deck := effect.draws_from():
            total += per_draw[deck]
        elif lists := effect.lists():
            total += max(_most_effects(inner, per_draw) for inner in lists.values())
    return total


def _check_chains(pack: QuestPack, order: Sequence[DeckName]) -> Faults:
    cards = {card.id: (f"cards[{n}].effects", card) for n, card in enumerate(pack.cards)}
    decks = {deck.id: (f"decks[{n}].cards", deck.cards) for n, deck in enumerate(pack.decks)}
    shuffles = {card.id for card in pack.cards if card.find(Shuffle)}
    per_draw: dict[DeckName, int] = {}
    per_card: dict[str, int] = {}
    for name in order:
        path, listed = decks.get(name, ("decks", ()))
        entries = [entry for entry in listed if entry.card in cards]
        for entry in entries:
            if entry.card not in per_card:
                where, card = cards[entry.card]
                count = _most_effects(card.effects, per_draw)
                per_card[entry.card] = yield from _bounded(where, count)
        # One draw may turn up every shuffle card in a row, and then the worst of the others.
        run = sum(per_card[e.card] * e.copies for e in entries if e.card in shuffles)
        last = max((per_card[e.card] for e in entries if e.card not in shuffles), default=0)
        per_draw[name] = yield from _bounded(path, run + last, "use fewer `shuffle` cards")
    for index, hero in enumerate(pack.heroes):
        for field, ability in _abilities(hero).items():
            yield from _bounded(f"heroes[{index}].{field}", _most_effects([ability], per_draw))


def _bounded(
    path: str, count: int, remedy: str = "use fewer effects or draws"
) -> Generator[Refusal, None, int]:
    """Answers the count, or 0 for one that is refused, so that what draws it is not blamed too."""
    if count <= MOST_EFFECTS:
        return count
    why = f"This could set off {count} effects, and {MOST_EFFECTS} is the most; {remedy}"
    yield bad_content(path, why)
    return 0


check_pack = PackCheck(_faults)
