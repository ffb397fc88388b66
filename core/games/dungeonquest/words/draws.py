"""How a person at a real table is asked for a draw, and told where a missing card or tile is."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec import json

from dungeonlog.core.games.dungeonquest.model.board import DOOR, OPEN, PORTCULLIS, WALL
from dungeonlog.core.games.dungeonquest.model.content import DECKS, QuestPack
from dungeonlog.core.games.dungeonquest.model.state import CORNERS, State, Token
from dungeonlog.core.games.dungeonquest.words.card_text import face_of
from dungeonlog.core.games.dungeonquest.words.catalogue import in_brackets, tr
from dungeonlog.core.games.dungeonquest.words.narrator import QuestNarrator
from dungeonlog.rules import N_, DrawWording, Play

_DIE = N_("What did {name}'s die show?")
_DICE = {
    "first_player": N_("What did {name} roll to see who begins?"),
    "sun": N_("What did {name} roll for the sun?"),
    "test": N_(
        "{name} rolls two dice for a test. Enter them one at a time: what does this one show?"
    ),
    "wounds": N_("{name} rolls for wounds. What does the next die show?"),
    "healing": N_("{name} rolls for healing. What does the next die show?"),
    "gold": N_("{name} rolls for the loot's worth. What does the next die show?"),
    "card": N_("{name} rolls for the card. What does the next die show?"),
    "strike": N_("{name} rolls to strike the monster. What does the next die show?"),
    "spoils": N_("What did {name} roll for the monster's treasure?"),
    "price_of_life": N_("What did {name} roll for the price of cheating death?"),
    "surfacing": N_("What did {name} roll to leave the catacombs?"),
    "darkness": N_("What did {name} roll to find a way in the dark?"),
}
_SIDES = {OPEN: N_("opening"), WALL: N_("wall"), DOOR: N_("door"), PORTCULLIS: N_("portcullis")}


def draw_wording(play: Play[State], stream: str, names: QuestNarrator) -> DrawWording:
    state, pack = play.state, names.pack
    name = names[state.turn.seat if play.drawer is None else play.drawer]

    def ask(
        prompt: str,
        label: Callable[[str], object],
        where: Callable[[str], str | None] = lambda value: None,
    ) -> DrawWording:
        return DrawWording(prompt, lambda v: str(label(str(v))), lambda v: where(str(v)))

    def face(card: str) -> str:
        return face_of(pack.combat_card[card], pack)

    def escape(card: str) -> str:
        value = tr("escape value {value}", value=pack.power_card[card].escape)
        return f"{face(card)}, {value}"

    if stream in DECKS:
        prompt = tr("Which {deck} card did {name} draw?", deck=pack.deck_noun[stream], name=name)
        return ask(prompt, pack.card_noun.__getitem__, partial(_card_places, state, names))
    match stream:
        case "hero":
            prompt = tr("Which hero was {name} dealt?", name=name)
            return ask(prompt, lambda hero: pack.hero[hero].name, partial(_dealt, state, names))
        case "tile":
            prompt = tr("Which tile did {name} draw?", name=name)
            return ask(prompt, partial(_tile, pack), partial(_tile_places, state))
        case "token":
            return ask(tr("Which monster token was drawn?"), partial(_token, pack))
        case "lost_loot":
            prompt = tr("Which loot card did {name} lose at random?", name=name)
            return ask(prompt, pack.card_noun.__getitem__, partial(_card_places, state, names))
        case "combat":
            prompt = (
                tr("Which combat card was turned up?")
                if play.drawer is None
                else tr("Which combat card did {name} draw next?", name=name)
            )
            return ask(prompt, face, partial(_combat_places, state, names))
        case "foe_power" if state.combat.monster:
            monster = pack.monster_noun[state.combat.monster.token.kind]
            return ask(tr("Which power card was drawn for {monster:the}?", monster=monster), escape)
        case "hero_power" | "foe_power":
            return ask(tr("Which power card did {name} draw?", name=name), escape)
    return DrawWording(tr(_DICE.get(stream, _DIE), name=name), str)


def _tile(pack: QuestPack, tile: str) -> str:
    kind, _, sides = tile.partition(":")
    back, left, front, right = (tr(_SIDES[side]) for side in sides)
    hand = {"chasm_left": tr("left-hand"), "chasm_right": tr("right-hand")}.get(kind)
    return tr(
        "{tile}: {left} left, {front} ahead, {right} right, {back} behind",
        tile=str(pack.tile_noun(tile)) + in_brackets(hand),
        left=left,
        front=front,
        right=right,
        back=back,
    )


def _token(pack: QuestPack, value: str) -> str:
    token = json.decode(value, type=Token)
    life = tr("life {life}", life=token.life)
    return f"{pack.monster_noun[token.kind]}{in_brackets(life)}"


def _dealt(state: State, names: QuestNarrator, hero: str) -> str | None:
    for seat, dealt in enumerate(state.heroes):
        if dealt.id == hero:
            return tr("{name} has that hero.", name=names[seat])
    return None


def _tile_places(state: State, tile: str) -> str | None:
    cells = [str(chamber.cell) for chamber in state.board if chamber and chamber.tile == tile]
    return tr("Its copies are on the board: {cells}.", cells=", ".join(cells)) if cells else None


def _copies(held: Iterable[tuple[str, int]], piles: Iterable[tuple[str, int]]) -> str | None:
    said = [tr("{count} with {name}", count=count, name=name) for name, count in held if count]
    said += [tr(place, count=count) for place, count in piles if count]
    return tr("Where its copies are: {places}.", places=", ".join(said)) if said else None


def _card_places(state: State, names: QuestNarrator, card: str) -> str | None:
    held = [
        (names[seat], [*(kept.card for kept in hero.kept), *hero.trail, hero.held_by].count(card))
        for seat, hero in enumerate(state.heroes)
    ]
    piles = [
        (N_("{count} in the discards"), sum(one.discards.count(card) for one in state.stocks)),
        (N_("{count} in play"), state.resolving.count(card)),
        (N_("{count} in the box"), state.out_of_game.count(card)),
    ]
    return _copies(held, piles)


def _combat_places(state: State, names: QuestNarrator, card: str) -> str | None:
    fight = state.combat
    sides = [fight.corner(corner) for corner in CORNERS]
    held = [(names[one.seat], one.hand.count(card)) for one in sides if one.seat is not None]
    piles = [
        (N_("{count} in the discards"), fight.discards.count(card)),
        (N_("{count} in play"), sum([*one.played, one.pick].count(card) for one in sides)),
        (N_("{count} in the combat stack"), fight.stack.count(card)),
        (N_("{count} in the damage stacks"), sum(one.damage.count(card) for one in sides)),
        (N_("{count} just drawn"), fight.deck.count(card)),
    ]
    return _copies(held, piles)
