"""What can be put right by hand: DN-54 to DN-56."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from dungeonlog.core.games.dungeon_noob.facts import corrections as facts
from dungeonlog.core.games.dungeon_noob.facts.treasure import ChestTileLeft, ItemTaken, KeyTaken
from dungeonlog.core.games.dungeon_noob.model.content import Entry
from dungeonlog.core.games.dungeon_noob.model.floor_plan import floor_plan
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell
from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.core.games.dungeon_noob.model.tiles import LAVA, NOOB, STONE, Colour
from dungeonlog.core.games.dungeon_noob.rules import hearts, stopping, supply
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator, tr
from dungeonlog.core.games.dungeon_noob.words.nouns import KEYS, noun_of
from dungeonlog.rules import (
    Correction,
    CorrectionForm,
    CorrectionQuestion,
    Play,
    Refusal,
    illegal,
    number,
    one_of,
)


class _OfGuild(Correction[State], frozen=True):
    seat: int
    """The guild that is corrected."""

    def objection(self, state: State) -> Refusal | None:
        if self.seat not in _playing(state):
            return illegal("DN-54", tr("No guild plays in that seat. Choose another."))
        return self.objection_for_guild(state)

    def objection_for_guild(self, state: State) -> Refusal | None:
        raise NotImplementedError


class SetHearts(_OfGuild, frozen=True, tag="set_hearts"):
    """Say how many hearts a guild has."""

    hearts: int
    """From 1 to 12, as far as the supply allows."""

    @classmethod
    def form(cls, state: State, names: NoobNarrator) -> CorrectionForm:
        how_many = number("hearts", tr("How many hearts?"), 1, hearts.MAX_HEARTS)
        return CorrectionForm("set_hearts", tr("Set the hearts"), (_who(state, names), how_many))

    def objection_for_guild(self, state: State) -> Refusal | None:
        held = state.guilds[self.seat].hearts
        most = held + supply.hearts_given(state, hearts.MAX_HEARTS - held)
        if 1 <= self.hearts <= most:
            return None
        return illegal("DN-54", tr("That guild can have from 1 to {most} hearts.", most=most))

    def apply(self, play: Play[State]) -> None:
        play.emit(facts.HeartsSet("DN-54", self.seat, self.hearts))


class PlacePawn(_OfGuild, frozen=True, tag="place_pawn"):
    """Put a guild's pawn on a free cell of a face-up tile."""

    x: int
    """The cell's column, which grows to the east."""
    y: int
    """The cell's row, which grows to the south."""

    @classmethod
    def form(cls, state: State, names: NoobNarrator) -> CorrectionForm | None:
        cells = floor_plan(state.tiles).squares
        if not cells or _step_unresolved(state):
            return None
        xs, ys = [cell.x for cell in cells], [cell.y for cell in cells]
        x = number("x", tr("Which column (x)?"), min(xs), max(xs))
        y = number("y", tr("Which row (y)?"), min(ys), max(ys))
        return CorrectionForm("place_pawn", tr("Move a pawn"), (_who(state, names), x, y))

    def objection_for_guild(self, state: State) -> Refusal | None:
        if _step_unresolved(state):
            return illegal("DN-55", tr("Settle the fight or lay the tile first."))
        at = Cell(self.x, self.y)
        square = floor_plan(state.tiles).square(at)
        if square is None or square.ground == LAVA or square.feature == NOOB:
            return illegal("DN-55", tr("No hero can stay there. Choose another cell."))
        others = [state.guilds[seat].at for seat in _playing(state) if seat != self.seat]
        if at in others and square.feature != STONE:
            return illegal("DN-55", tr("Another hero stands there. Choose another cell."))
        return None

    def apply(self, play: Play[State]) -> None:
        at, searched = Cell(self.x, self.y), play.state.guilds[self.seat].searched_chests
        play.emit(facts.PawnPlaced("DN-55", self.seat, at))
        if searched and searched[0].plot != at.plot:
            play.emit(ChestTileLeft("DN-31", self.seat))


class _OfCard(_OfGuild, frozen=True):
    secret: ClassVar = True
    card: str
    """Its id among the state's `cards`."""
    pile: facts.CardPile
    """The pile that it comes from, or goes to."""

    def seen_by(self, state: State) -> tuple[int, ...] | None:
        face_up = self.pile == "discards" or state.pack.card[self.card].permanent
        return None if face_up else (self.seat,)


class GiveCard(_OfCard, frozen=True, tag="give_card"):
    """Give a guild a card from the deck or the discards."""

    @classmethod
    def form(cls, state: State, names: NoobNarrator) -> CorrectionForm | None:
        card = _which("card", tr("Which card?"), state.pack.card, state.deck + state.discards)
        questions = (_who(state, names), card, _pile())
        return CorrectionForm("give_card", tr("Give a card"), questions) if card.answers else None

    def objection_for_guild(self, state: State) -> Refusal | None:
        if self.card in (state.deck if self.pile == "deck" else state.discards):
            return None
        return illegal("DN-56", tr("That card is not in that pile. Choose another card or pile."))

    def apply(self, play: Play[State]) -> None:
        seen_by = self.seen_by(play.state)
        play.emit(facts.CardGiven("DN-56", self.seat, self.card, self.pile, seen_by=seen_by))


class TakeCard(_OfCard, frozen=True, tag="take_card"):
    """Take a card from a guild, and put it in the deck or the discards."""

    @classmethod
    def form(cls, state: State, names: NoobNarrator) -> CorrectionForm | None:
        held = [card for guild in state.guilds for card in guild.hand + guild.in_play]
        card = _which("card", tr("Which card?"), state.pack.card, held)
        questions = (_who(state, names), card, _pile())
        return CorrectionForm("take_card", tr("Take a card away"), questions) if held else None

    def objection_for_guild(self, state: State) -> Refusal | None:
        guild = state.guilds[self.seat]
        return None if self.card in guild.hand + guild.in_play else _not_held()

    def apply(self, play: Play[State]) -> None:
        seen_by = self.seen_by(play.state)
        play.emit(facts.CardReturned("DN-56", self.seat, self.card, self.pile, seen_by=seen_by))


class GiveItem(_OfGuild, frozen=True, tag="give_item"):
    """Give a guild a unique item that no guild holds."""

    item: str
    """Its id among the state's `items`."""

    @classmethod
    def form(cls, state: State, names: NoobNarrator) -> CorrectionForm | None:
        free = stopping.free_items(state)
        questions = (_who(state, names), _which("item", tr("Which item?"), state.pack.item, free))
        return CorrectionForm("give_item", tr("Give an item"), questions) if free else None

    def objection_for_guild(self, state: State) -> Refusal | None:
        return None if self.item in stopping.free_items(state) else _not_to_be_had()

    def apply(self, play: Play[State]) -> None:
        play.emit(ItemTaken("DN-56", self.seat, self.item, play.state.pack.item[self.item].name))


class TakeItem(_OfGuild, frozen=True, tag="take_item"):
    """Send a guild's unique item back to its room."""

    item: str
    """Its id among the state's `items`."""

    @classmethod
    def form(cls, state: State, names: NoobNarrator) -> CorrectionForm | None:
        held = [item for guild in state.guilds for item in guild.items]
        questions = (_who(state, names), _which("item", tr("Which item?"), state.pack.item, held))
        return CorrectionForm("take_item", tr("Take an item away"), questions) if held else None

    def objection_for_guild(self, state: State) -> Refusal | None:
        return None if self.item in state.guilds[self.seat].items else _not_held()

    def apply(self, play: Play[State]) -> None:
        play.emit(facts.ItemReturned("DN-56", self.seat, self.item))


class GiveKey(_OfGuild, frozen=True, tag="give_key"):
    """Give a guild a key that it lacks."""

    key: Colour
    """Its colour."""

    @classmethod
    def form(cls, state: State, names: NoobNarrator) -> CorrectionForm:
        return CorrectionForm("give_key", tr("Give a key"), (_who(state, names), _key()))

    def objection_for_guild(self, state: State) -> Refusal | None:
        lacked = self.key not in state.guilds[self.seat].keys
        return None if lacked and supply.has_key(state, self.key) else _not_to_be_had()

    def apply(self, play: Play[State]) -> None:
        play.emit(KeyTaken("DN-56", self.seat, self.key))


class TakeKey(_OfGuild, frozen=True, tag="take_key"):
    """Take a key from a guild."""

    key: Colour
    """Its colour."""

    @classmethod
    def form(cls, state: State, names: NoobNarrator) -> CorrectionForm | None:
        if _step_unresolved(state) or not any(guild.keys for guild in state.guilds):
            return None
        return CorrectionForm("take_key", tr("Take a key away"), (_who(state, names), _key()))

    def objection_for_guild(self, state: State) -> Refusal | None:
        if _step_unresolved(state):
            return illegal("DN-56", tr("Settle the fight or lay the tile first."))
        return None if self.key in state.guilds[self.seat].keys else _not_held()

    def apply(self, play: Play[State]) -> None:
        play.emit(facts.KeyReturned("DN-56", self.seat, self.key))


CORRECTIONS = (SetHearts, PlacePawn, GiveCard, TakeCard, GiveItem, TakeItem, GiveKey, TakeKey)


def _playing(state: State) -> list[int]:
    return [seat for seat, guild in enumerate(state.guilds) if not guild.resigned]


def _step_unresolved(state: State) -> bool:
    """The step onto a revealed tile, and a retreat from Noob, need the way to stay as it is."""
    return state.turn.phase in ("placing", "fighting")


def _who(state: State, names: NoobNarrator) -> CorrectionQuestion:
    return one_of("seat", tr("Which guild?"), ((seat, names[seat]) for seat in _playing(state)))


def _which(
    field: str, label: str, entries: Mapping[str, Entry], ids: Iterable[str]
) -> CorrectionQuestion:
    return one_of(field, label, ((one, str(noun_of(entries[one]))) for one in sorted(set(ids))))


def _pile() -> CorrectionQuestion:
    piles = (("deck", tr("the deck")), ("discards", tr("the discards")))
    return one_of("pile", tr("Which pile?"), piles)


def _key() -> CorrectionQuestion:
    return one_of("key", tr("Which key?"), ((colour, str(key)) for colour, key in KEYS.items()))


def _not_held() -> Refusal:
    return illegal("DN-56", tr("The guild does not hold that. Choose something that it holds."))


def _not_to_be_had() -> Refusal:
    return illegal("DN-56", tr("That is already held, or is not in the box. Choose another."))
