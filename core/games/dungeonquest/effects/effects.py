"""Every effect of a card, whole. A new one is a class here, and a member of `AnyEffect`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, TypeAlias

from msgspec import Meta, field

# The rules need the pack, which is made of these classes. So a hook reaches a rule or a fact
# through its package, which the ruleset has filled by the time anything is played.
from dungeonlog.core.games.dungeonquest import facts, rules
from dungeonlog.core.games.dungeonquest.effects.amounts import Amount, amount
from dungeonlog.core.games.dungeonquest.effects.hooks import (
    Attribute,
    DeckName,
    Effect,
    Moment,
    Spot,
    effect_list,
)
from dungeonlog.core.games.dungeonquest.model.repeats import repeats
from dungeonlog.core.games.dungeonquest.words.catalogue import ATTRIBUTES, in_brackets, tr, trn
from dungeonlog.rules import N_, Data, Faults, Id, bad_content

if TYPE_CHECKING:
    import dungeonlog.core.games.dungeonquest.rules.setup  # noqa: F401  Shows mypy every rule.
    from dungeonlog.core.games.dungeonquest.model.content import QuestPack
    from dungeonlog.core.games.dungeonquest.model.state import State
    from dungeonlog.core.games.dungeonquest.rules.steps import QuestPlay


class Wounds(Effect, frozen=True, tag="wounds"):
    """The hero takes `n` wounds."""

    n: Amount
    """How many wounds: a number, or dice to roll."""
    less: Attribute | None = None
    """The hero's value in this attribute is taken off them."""

    def apply(self, play: QuestPlay, seat: int) -> None:
        taken = rules.dice.amount(play, "DQ-36", seat, "wounds", self.n)
        if self.less:
            score: int = getattr(play.state.sheet(seat), self.less)
            taken = max(0, taken - score)
            play.emit(facts.heroes.WoundsLessened("DQ-36", seat, self.less, score, taken))
        rules.wounds.take(play, "DQ-36", seat, taken, rules.cards.cause(play, seat))

    def text(self, pack: QuestPack, moment: Moment | None) -> str:
        if self.less:
            return tr(
                "take {dice} wounds, less your {attribute}",
                dice=amount(self.n),
                attribute=ATTRIBUTES[self.less],
            )
        if isinstance(self.n, int):
            return trn("take {n} wound", "take {n} wounds", self.n)
        return tr("take {dice} wounds", dice=amount(self.n))

    def wound_dice(self) -> str | None:
        return self.n if isinstance(self.n, str) and not self.less else None


class Heal(Effect, frozen=True, tag="heal"):
    """The hero removes up to `n` wounds."""

    n: Amount
    """How many wounds: a number, or dice to roll."""

    interrupts = True

    def apply(self, play: QuestPlay, seat: int) -> None:
        wounds = play.state.heroes[seat].wounds
        healed = min(wounds, rules.dice.amount(play, "DQ-36", seat, "healing", self.n))
        play.emit(facts.heroes.Healed("DQ-36", seat, healed, wounds - healed))

    def is_futile(self, state: State, seat: int) -> bool:
        return not state.heroes[seat].wounds

    def text(self, pack: QuestPack, moment: Moment | None) -> str:
        if isinstance(self.n, int):
            return trn("heal {n} wound", "heal {n} wounds", self.n)
        return tr("heal {dice} wounds", dice=amount(self.n))


class Die(Effect, frozen=True, tag="die"):
    """The hero is killed."""

    words = N_("die")

    def apply(self, play: QuestPlay, seat: int) -> None:
        rules.wounds.kill(play, "DQ-36", seat, rules.cards.cause(play, seat))


class LoseTurn(Effect, frozen=True, tag="lose_turn"):
    """The hero loses one more turn."""

    words = N_("lose a turn")

    def apply(self, play: QuestPlay, seat: int) -> None:
        play.emit(facts.heroes.Delayed("DQ-36", seat, play.state.heroes[seat].turns_to_lose + 1))


class AttributeTest(Effect, frozen=True, tag="test"):
    """One test, and then the list for its outcome."""

    attribute: Attribute
    """The one that two dice must not exceed."""
    fail: Effects = ()
    """What happens if he fails."""
    passed: Effects = field(default=(), name="pass")
    """What happens if he passes."""

    def apply(self, play: QuestPlay, seat: int) -> None:
        play.then(rules.effects.CardTest(seat, self))

    def lists(self) -> dict[str, Sequence[Effect]]:
        return {"fail": self.fail, "pass": self.passed}

    def text(self, pack: QuestPack, moment: Moment | None) -> str:
        said = tr("test {attribute}", attribute=ATTRIBUTES[self.attribute])
        return said + _outcomes(self.passed, self.fail, pack, moment)


class Hold(Effect, frozen=True, tag="hold"):
    """A test that is repeated each turn until it is passed."""

    attribute: Attribute
    """The one that two dice must not exceed."""
    fail: Effects = ()
    """What happens when he fails."""

    fate = "held"

    def apply(self, play: QuestPlay, seat: int) -> None:
        rules.holds.seize(play, seat)

    def lists(self) -> dict[str, Sequence[Effect]]:
        return {"fail": self.fail}

    def text(self, pack: QuestPack, moment: Moment | None) -> str:
        said = tr(
            "stay put until you pass a test of {attribute}, tried now and on each turn",
            attribute=ATTRIBUTES[self.attribute],
        )
        return said + _outcomes((), self.fail, pack, moment)

    def inside(self, spot: Spot) -> Spot:
        return spot._replace(in_hold=True)


Face: TypeAlias = Annotated[int, Meta(ge=1, le=12)]


class Outcome(Data, frozen=True):
    """What a die does when it shows one of these faces."""

    faces: Annotated[tuple[Face, ...], Meta(min_length=1, max_length=11)]
    """Those of the die, or the totals of two, that lead to `do`."""
    do: Effects
    """What then happens, in order."""


class Roll(Effect, frozen=True, tag="roll"):
    """One or two dice are rolled, and the list for their total is done."""

    outcomes: Annotated[tuple[Outcome, ...], Meta(max_length=11)]
    """A face that none of them lists does nothing."""
    dice: Annotated[int, Meta(ge=1, le=2)] = 1
    """How many are rolled and added up."""

    interrupts = True

    def apply(self, play: QuestPlay, seat: int) -> None:
        face = rules.dice.roll(play, "DQ-36", seat, "card", self.dice)
        rules.effects.resolve(
            play, seat, next((o.do for o in self.outcomes if face in o.faces), ())
        )

    def lists(self) -> dict[str, Sequence[Effect]]:
        return {f"outcomes[{n}].do": outcome.do for n, outcome in enumerate(self.outcomes)}

    def text(self, pack: QuestPack, moment: Moment | None) -> str:
        rows = (
            tr(
                "on {faces}: {effects}",
                faces=", ".join(map(str, row.faces)),
                effects=effect_list(row.do, pack, moment),
            )
            for row in self.outcomes
        )
        return (tr("roll a die") if self.dice == 1 else tr("roll two dice")) + in_brackets(*rows)

    def faults(self, path: str, pack: QuestPack) -> Faults:
        faces = [
            (f"{path}.outcomes[{index}].faces[{n}]", face)
            for index, outcome in enumerate(self.outcomes)
            for n, face in enumerate(outcome.faces)
        ]
        low, high = self.dice, 6 * self.dice
        for where, face in faces:
            if not low <= face <= high:
                why = f"{self.dice}d6 cannot roll {face}; use {low} to {high}, or change `dice`"
                yield bad_content(where, why)
        yield from repeats(faces, "give each face one outcome")


class May(Effect, frozen=True, tag="may"):
    """The player accepts or declines the list."""

    do: Effects = ()
    """What happens if the player accepts."""

    def apply(self, play: QuestPlay, seat: int) -> None:
        play.then(rules.effects.AcceptOrDecline(seat, self.do))

    def lists(self) -> dict[str, Sequence[Effect]]:
        return {"do": self.do}

    def text(self, pack: QuestPack, moment: Moment | None) -> str:
        return tr("if you wish, {effects}", effects=effect_list(self.do, pack, moment))


class Draw(Effect, frozen=True, tag="draw"):
    """A card is drawn and resolved."""

    deck: DeckName
    """The one to draw from."""

    def apply(self, play: QuestPlay, seat: int) -> None:
        rules.cards.draw(play, "DQ-36", seat, self.deck)

    def is_real_offer(self, state: State, seat: int) -> bool:
        return bool(state.stock(self.deck).cards or state.stock(self.deck).discards)

    def draws_from(self) -> DeckName:
        return self.deck

    def text(self, pack: QuestPack, moment: Moment | None) -> str:
        return tr("draw a {deck} card", deck=pack.deck_noun[self.deck])

    def offer_label(self) -> str | None:
        if self.deck == "crypt":
            return tr("Open the crypt (draw a crypt card)")
        return tr("Search the corpse (draw a corpse card)") if self.deck == "corpse" else None

    def faults(self, path: str, pack: QuestPack) -> Faults:
        if self.deck in ("rune", "door", "dragon"):
            why = f"Only the rules draw from the {self.deck} deck; name another"
            yield bad_content(f"{path}.deck", why)


class Shuffle(Effect, frozen=True, tag="shuffle"):
    """The deck's discards go back, another card is resolved, and then this one goes back too."""

    words = N_("shuffle the discards back in and draw again")
    fate = "returned"

    def apply(self, play: QuestPlay, seat: int) -> None:
        rules.cards.shuffle(play, seat)


class Monster(Effect, frozen=True, tag="monster"):
    """The hero meets a monster."""

    kind: Id
    """An id among the pack's `monsters`."""

    def apply(self, play: QuestPlay, seat: int) -> None:
        rules.monsters.summon(play, seat, self.kind)

    def text(self, pack: QuestPack, moment: Moment | None) -> str:
        return tr("meet {monster:a}", monster=pack.monster_noun[self.kind])

    def faults(self, path: str, pack: QuestPack) -> Faults:
        if self.kind not in pack.monster:
            why = f"There is no monster {self.kind!r}; add it to `monsters`"
            yield bad_content(f"{path}.kind", why)


class Loot(Effect, frozen=True, tag="loot"):
    """The card is kept as loot worth `n` gold. Dice are rolled at scoring."""

    n: Amount
    """Its worth in gold: a number, or dice to roll."""

    fate = "kept"

    def apply(self, play: QuestPlay, seat: int) -> None:
        rules.cards.mark(play, loot=True)

    def text(self, pack: QuestPack, moment: Moment | None) -> str:
        return tr("keep as loot worth {gold} gold", gold=amount(self.n))

    def face_down(self) -> Loot:
        """Scoring reads a card's worth from the pack, and never from the agenda."""
        return Loot(0)


class LoseLoot(Effect, frozen=True, tag="lose_loot"):
    """One loot card, picked by chance, is discarded."""

    words = N_("lose a loot card at random")

    def apply(self, play: QuestPlay, seat: int) -> None:
        if loot := play.state.heroes[seat].loot:
            rules.cards.discard_loot(play, "DQ-36", seat, play.pick("lost_loot", loot, seat))


_MOMENTS: dict[Moment, str] = {
    "turn": N_("on your turn: {effects}"),
    "monster": N_("on meeting a monster: {effects}"),
    "trap": N_("on drawing a trap: {effects}"),
    "door": N_("at a door: {effects}"),
    "test": N_("after a failed test: {effects}"),
    "rage": N_("when the dragon wakes: {effects}"),
}


class Keep(Effect, frozen=True, tag="keep"):
    """The card is kept as an item, to be used at its moment."""

    moment: Moment
    """When it may be used (DQ-39)."""
    do: Effects = ()
    """What happens when it is used."""

    fate = "kept"

    def apply(self, play: QuestPlay, seat: int) -> None:
        rules.cards.mark(play, item=True)

    def lists(self) -> dict[str, Sequence[Effect]]:
        return {"do": self.do}

    def text(self, pack: QuestPack, moment: Moment | None) -> str:
        return tr("keep for one use") + in_brackets(item_text(self, pack))

    def inside(self, spot: Spot) -> Spot:
        return spot._replace(moment=self.moment)


_CANCELLED: dict[Moment | None, str] = {
    "monster": N_("send the monster away"),
    "trap": N_("avoid the trap"),
    "door": N_("open the door"),
    "test": N_("pass the test"),
    "rage": N_("take no wounds from the dragon"),
}


class Cancel(Effect, frozen=True, tag="cancel"):
    """What the item's moment names is stopped."""

    interrupts = True

    def apply(self, play: QuestPlay, seat: int) -> None:
        rules.items.cancel(play, seat)

    def text(self, pack: QuestPack, moment: Moment | None) -> str:
        return tr(_CANCELLED[moment]) if moment in _CANCELLED else effect_list((), pack)

    def misplaced(self, spot: Spot) -> str | None:
        if spot.moment in (None, "turn"):
            return "`cancel` has nothing to stop here; put it in a `keep` at any moment but `turn`"
        return None


class Strike(Effect, frozen=True, tag="strike"):
    """The monster has `n` less life for this meeting."""

    n: Amount
    """The life that it loses: a number, or dice to roll."""

    interrupts = True

    def apply(self, play: QuestPlay, seat: int) -> None:
        rules.monsters.strike(play, rules.dice.amount(play, "DQ-38", seat, "strike", self.n))

    def text(self, pack: QuestPack, moment: Moment | None) -> str:
        return tr("take {amount} life from the monster", amount=amount(self.n))

    def misplaced(self, spot: Spot) -> str | None:
        if spot.moment != "monster":
            return "`strike` has no monster to hit here; put it in a `keep` at `monster`"
        return None


class Open(Effect, frozen=True, tag="open"):
    """The door opens."""

    words = N_("open the door")

    def apply(self, play: QuestPlay, seat: int) -> None:
        rules.barriers.open_door(play, seat)

    def misplaced(self, spot: Spot) -> str | None:
        if spot.moment or spot.in_hold or set(spot.decks) - {"door"}:
            return "`open` needs a door; use it only in the door deck, outside `keep` and `hold`"
        return None


class SecretDoor(Effect, frozen=True, tag="secret_door"):
    """The hero steps through a wall."""

    words = N_("step to an adjacent cell, even through a wall")
    passes_walls = True

    def apply(self, play: QuestPlay, seat: int) -> None:
        play.then(rules.searching.PassSecretDoor(seat))

    def is_futile(self, state: State, seat: int) -> bool:
        return not rules.searching.secret_doors(state, seat)

    def is_real_offer(self, state: State, seat: int) -> bool:
        return not self.is_futile(state, seat)

    def offer_label(self) -> str | None:
        return tr("Go through the secret door")


class Rotate(Effect, frozen=True, tag="rotate"):
    """The hero's chamber turns, with all who are in it."""

    quarters: Annotated[int, Meta(ge=1, le=3)]
    """How many quarter turns it makes, clockwise."""

    def apply(self, play: QuestPlay, seat: int) -> None:
        rules.tiles.turn_chamber(play, seat, self.quarters)

    def is_futile(self, state: State, seat: int) -> bool:
        return not rules.tiles.can_turn(state, seat)

    def is_real_offer(self, state: State, seat: int) -> bool:
        return not self.is_futile(state, seat)

    def text(self, pack: QuestPack, moment: Moment | None) -> str:
        return tr("turn your chamber {degrees}° clockwise", degrees=90 * self.quarters)


class ExtraMove(Effect, frozen=True, tag="extra_move"):
    """The hero moves once more, when the rest of his turn is over."""

    words = N_("move once more at the end of this turn")

    def apply(self, play: QuestPlay, seat: int) -> None:
        rules.chambers.grant_move(play, seat)

    def is_futile(self, state: State, seat: int) -> bool:
        return state.heroes[seat].whereabouts != "inside" or state.turn.seat != seat

    def is_real_offer(self, state: State, seat: int) -> bool:
        return not self.is_futile(state, seat)


class ReadOut(Effect, frozen=True, tag="read_out"):
    """The card's `text` is read out, for the players to apply. It is the card's only effect."""

    words = N_("read the card out")

    def apply(self, play: QuestPlay, seat: int) -> None:
        if finish := rules.cards.being_resolved(play):
            play.emit(facts.cards.CardReadOut("DQ-36", seat, finish.card))

    def misplaced(self, spot: Spot) -> str | None:
        if spot.depth > 1:
            return "`read_out` cannot be inside another effect; make it a card's only effect"
        return None


class PassageDown(Effect, frozen=True, tag="passage_down"):
    """The hero finds a way into the catacombs."""

    words = N_("find a way into the catacombs")

    def apply(self, play: QuestPlay, seat: int) -> None:
        rules.catacombs.find_way_down(play, seat)


class Fall(Effect, frozen=True, tag="fall"):
    """The hero must descend at once."""

    words = N_("fall into the catacombs")

    def apply(self, play: QuestPlay, seat: int) -> None:
        play.then(rules.catacombs.FallDown(seat))


class Exit(Effect, frozen=True, tag="exit"):
    """The hero leaves the catacombs."""

    words = N_("climb out of the catacombs")

    def apply(self, play: QuestPlay, seat: int) -> None:
        rules.catacombs.find_exit(play, seat)

    def is_real_offer(self, state: State, seat: int) -> bool:
        return state.heroes[seat].whereabouts == "below"

    def offer_label(self) -> str | None:
        return tr("Climb out of the catacombs")


class Rage(Effect, frozen=True, tag="rage"):
    """The dragon wakes."""

    words = N_(
        "wake the dragon: each hero in its chamber loses all treasure cards, takes 2d6 wounds and "
        "retreats"
    )

    def apply(self, play: QuestPlay, seat: int) -> None:
        rules.dragon.rage(play, seat)

    def misplaced(self, spot: Spot) -> str | None:
        if spot.moment or set(spot.decks) - {"dragon"}:
            return "`rage` needs the dragon; use it only in the dragon deck, outside `keep`"
        return None


AnyEffect: TypeAlias = (
    Wounds
    | Heal
    | Die
    | LoseTurn
    | AttributeTest
    | Hold
    | Roll
    | May
    | Draw
    | Shuffle
    | Monster
    | Loot
    | LoseLoot
    | Keep
    | Cancel
    | Strike
    | Open
    | SecretDoor
    | Rotate
    | ExtraMove
    | ReadOut
    | PassageDown
    | Fall
    | Exit
    | Rage
)
Effects: TypeAlias = Annotated[tuple[AnyEffect, ...], Meta(max_length=8)]


def item_text(item: Keep, pack: QuestPack) -> str:
    """When it is used, and what it does."""
    return tr(_MOMENTS[item.moment], effects=effect_list(item.do, pack, item.moment))


def _outcomes(passed: Effects, fail: Effects, pack: QuestPack, moment: Moment | None) -> str:
    return in_brackets(
        tr("on a pass: {effects}", effects=effect_list(passed, pack, moment)) if passed else None,
        tr("on a failure: {effects}", effects=effect_list(fail, pack, moment)) if fail else None,
    )
