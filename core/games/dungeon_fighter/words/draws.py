"""How a real table is asked for its draws, and told where a card that cannot come up is."""

from collections.abc import Iterator
from functools import partial

from dungeonlog.core.games.dungeon_fighter.model.state import State
from dungeonlog.core.games.dungeon_fighter.words.entries import card_name, map_called
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator, tr
from dungeonlog.rules import DrawWording, Play, series


def draw_wording(play: Play[State], stream: str, names: FighterNarrator) -> DrawWording:
    state = play.state
    if stream == "leader":
        return DrawWording(tr("Who leads the party?"), lambda seat: names[int(seat)])
    if stream in ("board", "side"):
        return _dungeon(state, stream, sum(draw[0] == "board" for draw in play.draws))
    if stream == "equipment":
        prompt = tr("Which equipment card did the party turn up?")
    elif stream == "power":
        prompt = tr("Which power card did the party turn up?")
    elif stream == "boss":
        prompt = tr("Which boss is on the card that was set aside?")
    else:
        level = stream.removeprefix("monster_")
        prompt = tr("Which monster is the top card of the level {level} pile?", level=level)
    return DrawWording(
        prompt,
        lambda card: str(card_name(state.pack, str(card))),
        partial(_whereabouts, state, names),
    )


def _dungeon(state: State, stream: str, laid: int) -> DrawWording:
    """The boss's board comes first (DF-20). A board is called by the sides that can be up."""
    if stream == "side":
        return DrawWording(
            tr("Which side of the level {level} board is face up?", level=laid - 1),
            lambda side: str(map_called(state.pack.map[str(side)])),
        )
    boards = {b.sides[0].id: b.sides for b in state.pack.boards if state.options.fire or not b.fire}

    def label(board: str | int) -> str:
        up = (side for side in boards[str(board)] if side.boss == (laid == 0))
        return " / ".join(str(map_called(side)) for side in up)

    def whereabouts(board: str | int) -> str | None:
        if board not in boards:
            return None
        if laid:
            return tr("That board already lies on the table, as another level.")
        return tr("That board has no side that leads to the boss.")

    if laid:
        prompt = tr("Which board lies on the table as level {level}?", level=laid)
    else:
        prompt = tr("Which board lies on the table as the last level, before the boss?")
    return DrawWording(prompt, label, whereabouts)


def _whereabouts(state: State, names: FighterNarrator, value: str | int) -> str | None:
    card = str(value)
    if card not in state.pack.any_card:
        return None
    name = card_name(state.pack, card)
    if places := list(_places(state, names, card)):
        return tr("The record has {card:the} {places}.", card=name, places=series(places))
    return tr("The record has {card:the} outside this game.", card=name)


def _places(state: State, names: FighterNarrator, card: str) -> Iterator[str]:
    for seat, hero in enumerate(state.heroes):
        if card in (*hero.equipment, *hero.powers, *hero.charmed):
            yield tr("in the hands of {name}", name=names[seat])
    for level, pile in enumerate(state.piles, 1):
        if card in (*pile.unseen, pile.top):
            yield tr("among the monsters of level {level}", level=level)
        if card in pile.bottom:
            yield tr("under the level {level} pile", level=level)
    places = {
        tr("among the cards to hand out"): state.pool,
        tr("on offer in the shop"): state.offer,
        tr("among the discards"): state.equipment.discards + state.power.discards,
        tr("in the equipment deck"): state.equipment.cards,
        tr("in the power deck"): state.power.cards,
        tr("among the beaten monsters"): state.beaten,
        tr("among the bosses"): state.pack.box[state.options.fire].monsters["boss"],
        tr("in the present fight"): (state.fight.monster,) if state.fight else (),
    }
    yield from (place for place, cards in places.items() if card in cards)
