"""How a person at a real table is asked for each draw."""

from collections.abc import Mapping
from functools import partial

from dungeonlog.core.games.dungeon_noob.model.content import Entry
from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator, tr
from dungeonlog.core.games.dungeon_noob.words.nouns import DICE, noun_of
from dungeonlog.rules import DrawWording, Play


def draw_wording(play: Play[State], stream: str, names: NoobNarrator) -> DrawWording:
    state, name = play.state, names[play.state.turn.seat]
    card, copies = partial(_name, state.pack.card), partial(_copies, state, names)
    match stream:
        case "first_seat":
            return DrawWording(tr("Who goes first?"), lambda seat: names[int(seat)])
        case "green" | "black" | "red":
            die = next(noun for colour, noun in DICE.items() if colour == stream)
            return DrawWording(tr("What did {name} roll on {die:the}?", name=name, die=die))
        case "lottery":
            return DrawWording(tr("What did {name} roll for the lottery?", name=name))
        case "tiles":
            prompt = tr("Which tile did {name} turn over?", name=name)
            return DrawWording(prompt, partial(_name, state.pack.tile), partial(_laid, state))
        case "chest":
            prompt = tr("Which card did {name} draw from the chest?", name=name)
            return DrawWording(prompt, card, copies)
        case "thief":
            return DrawWording(tr("Which card did {name} steal?", name=name), card, copies)
    raise ValueError(f"no real table draws from {stream}")


def _name(entries: Mapping[str, Entry], wanted: str | int) -> str:
    return str(noun_of(entries[str(wanted)]))


def _laid(state: State, wanted: str | int) -> str | None:
    for tile in state.tiles:
        if tile.id == wanted:
            return tr("That tile is already face up, at {cell}.", cell=tile.plot.cell(0, 0))
    return None


def _copies(state: State, names: NoobNarrator, card: str | int) -> str | None:
    held = [guild.hand + guild.in_play for guild in state.guilds]
    piles = [
        (tr("the deck"), state.deck),
        (tr("the discards"), state.discards),
        *zip(names, held, strict=True),
    ]
    places = ", ".join(f"{place} ({pile.count(card)})" for place, pile in piles if card in pile)
    return tr("Where its copies are: {places}.", places=places) if places else None
