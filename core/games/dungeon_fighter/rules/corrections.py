"""What can be put right by hand: DF-137."""

from collections.abc import Iterable

from dungeonlog.core.games.dungeon_fighter.facts.cards import CardDrawn, EquipmentMoved
from dungeonlog.core.games.dungeon_fighter.facts.party import PartyMoved
from dungeonlog.core.games.dungeon_fighter.model.state import (
    ALL_GOLD,
    ALL_WHITE_DICE,
    ALL_XP,
    FULL_LIFE,
    State,
    Wealth,
)
from dungeonlog.core.games.dungeon_fighter.rules import arranging, equipment, life, treasury
from dungeonlog.core.games.dungeon_fighter.rules.steps import FighterPlay
from dungeonlog.core.games.dungeon_fighter.words.entries import card_name
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator, tr
from dungeonlog.rules import Correction, CorrectionForm, Refusal, illegal, number, one_of, plus

RULE = "DF-137"


def correct(play: FighterPlay, correction: Correction[State]) -> None:
    correction.apply(play)


class SetLife(Correction[State], frozen=True, tag="set_life"):
    """Set the life of a conscious hero."""

    hero: int
    """The hero's seat."""
    life: int
    """From 1 to the most that his scars allow."""

    @classmethod
    def form(cls, state: State, names: FighterNarrator) -> CorrectionForm | None:
        if not state.conscious:
            return None
        hero = one_of("hero", tr("Whose hero?"), ((seat, names[seat]) for seat in state.conscious))
        amount = number("life", tr("How much life?"), 1, FULL_LIFE)
        return CorrectionForm("set_life", tr("Set a hero's life"), (hero, amount))

    def objection(self, state: State) -> Refusal | None:
        if self.hero not in state.conscious:
            return illegal(RULE, tr("Name the seat of a conscious hero."))
        hero = state.heroes[self.hero]
        return _unfit(self.life, hero.life, 1, hero.max_life)

    def apply(self, play: FighterPlay) -> None:
        gain = self.life - play.state.heroes[self.hero].life
        if gain > 0:
            life.heal(play, RULE, [self.hero], gain)
        else:
            life.drain(play, RULE, self.hero, -gain, "correction")


class SetTreasury(Correction[State], frozen=True, tag="set_treasury"):
    """Set the party's gold, white dice or XP."""

    what: Wealth
    """Which of them. There is `xp` only with the option `fire`."""
    total: int
    """How much the party is to have, up to all that there is (DF-2)."""

    @classmethod
    def form(cls, state: State, names: FighterNarrator) -> CorrectionForm:
        kinds = [("gold", tr("The party's gold")), ("white_dice", tr("The party's white dice"))]
        if state.options.fire:
            kinds.append(("xp", tr("The party's XP")))
        what = one_of("what", tr("What is wrong?"), kinds)
        total = number("total", tr("How much should there be?"), 0, ALL_GOLD)
        return CorrectionForm("set_treasury", tr("Set the treasury"), (what, total))

    def objection(self, state: State) -> Refusal | None:
        if self.what == "gold":
            return _unfit(self.total, state.treasury.gold, 0, ALL_GOLD)
        if self.what == "white_dice":
            return _mid_throw(state) or _unfit(
                self.total, state.treasury.white_dice, 0, ALL_WHITE_DICE
            )
        if not state.options.fire:
            return illegal(RULE, tr("This game has no XP. Correct the gold or the white dice."))
        return _unfit(self.total, state.treasury.xp, 0, ALL_XP)

    def apply(self, play: FighterPlay) -> None:
        treasury.change(play, RULE, self.what, self.total - getattr(play.state.treasury, self.what))


class GiveEquipment(Correction[State], frozen=True, tag="give_equipment"):
    """Give a hero an equipment card from the discards, or else from the deck."""

    hero: int
    """The seat of a hero who has a free slot for it."""
    card: str
    """The card's id."""

    @classmethod
    def form(cls, state: State, names: FighterNarrator) -> CorrectionForm | None:
        cards = _named(state, state.equipment.cards + state.equipment.discards)
        if not cards or not _chosen(state) or _mid_throw(state):
            return None
        hero = one_of("hero", tr("Whose hero?"), ((seat, names[seat]) for seat in _chosen(state)))
        card = one_of("card", tr("Which card?"), cards)
        return CorrectionForm("give_equipment", tr("Give equipment"), (hero, card))

    def objection(self, state: State) -> Refusal | None:
        if self.hero not in _chosen(state):
            return illegal(RULE, tr("Name the seat of a hero who is in the party."))
        if self.card not in state.equipment.cards + state.equipment.discards:
            return illegal(RULE, tr("Name a card of the equipment deck or of its discards."))
        held = plus(state.heroes[self.hero].equipment, self.card)
        if not arranging.is_within_slots(state.with_hero(self.hero, equipment=held), self.hero):
            return illegal(RULE, tr("That hero has no free slot for it. Take a card away first."))
        return _mid_throw(state)

    def apply(self, play: FighterPlay) -> None:
        if self.card in play.state.equipment.discards:
            play.emit(EquipmentMoved(RULE, (self.card,), "discards", self.hero))
        else:
            play.emit(CardDrawn(RULE, "equipment", self.card, "pool"))
            play.emit(EquipmentMoved(RULE, (self.card,), "pool", self.hero))


class TakeEquipment(Correction[State], frozen=True, tag="take_equipment"):
    """Put one of a hero's equipment cards on the discards."""

    hero: int
    """The hero's seat."""
    card: str
    """The card's id."""

    @classmethod
    def form(cls, state: State, names: FighterNarrator) -> CorrectionForm | None:
        holders = [seat for seat, hero in enumerate(state.heroes) if hero.equipment]
        if not holders or _mid_throw(state):
            return None
        held = (card for hero in state.heroes for card in hero.equipment)
        hero = one_of("hero", tr("Whose hero?"), ((seat, names[seat]) for seat in holders))
        card = one_of("card", tr("Which card?"), _named(state, held))
        return CorrectionForm("take_equipment", tr("Take equipment away"), (hero, card))

    def objection(self, state: State) -> Refusal | None:
        if self.hero not in state.party or self.card not in state.heroes[self.hero].equipment:
            return illegal(RULE, tr("Name a hero, and an equipment card that this hero holds."))
        return _mid_throw(state)

    def apply(self, play: FighterPlay) -> None:
        equipment.discard(play, RULE, self.hero, self.card)


class MoveParty(Correction[State], frozen=True, tag="move_party"):
    """Put the party in another room that it could have chosen at its last move."""

    room: str
    """The room's name on the map."""

    @classmethod
    def form(cls, state: State, names: FighterNarrator) -> CorrectionForm | None:
        if not (rooms := _other_rooms(state)) or _mid_throw(state):
            return None
        room = one_of("room", tr("Which room?"), ((name, name) for name in rooms))
        return CorrectionForm("move_party", tr("Move the party"), (room,))

    def objection(self, state: State) -> Refusal | None:
        if self.room not in _other_rooms(state):
            return illegal(
                RULE, tr("Name another room that the party could have chosen at its last move.")
            )
        return _mid_throw(state)

    def apply(self, play: FighterPlay) -> None:
        play.emit(PartyMoved(RULE, self.room))


def _unfit(wanted: int, now: int, least: int, most: int) -> Refusal | None:
    if least <= wanted <= most and wanted != now:
        return None
    detail = tr(
        "It is {now} now. Give another number, from {least} to {most}.",
        now=now,
        least=least,
        most=most,
    )
    return illegal(RULE, detail)


def _mid_throw(state: State) -> Refusal | None:
    """A declared throw has fixed its die, weapons and styles."""
    if state.fight and state.fight.declared:
        return illegal(RULE, tr("A throw is under way. Finish it or undo it first."))
    return None


def _chosen(state: State) -> list[int]:
    return [seat for seat in state.party if state.heroes[seat].id]


def _named(state: State, cards: Iterable[str]) -> list[tuple[str, str]]:
    named = {card: str(card_name(state.pack, card)) for card in cards}
    return sorted(named.items(), key=lambda one: one[1])


def _other_rooms(state: State) -> list[str]:
    """None in a level's first or last room, so the party never changes level."""
    if not state.path or state.boss_revealed:
        return []
    level, entered = state.next_step
    if entered < 2:
        return []
    corridors = state.pack.corridors[state.maps[level]]
    before, here = state.path[-2:]
    return [room for room in corridors[before] if room != here and corridors[room]]
