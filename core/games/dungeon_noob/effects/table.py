"""Each effect with all that it does. The rules add up the bonuses by name (DN-9)."""

from dungeonlog.core.games.dungeon_noob.effects.hooks import Hooks
from dungeonlog.core.games.dungeon_noob.facts.treasure import ChestRefilled
from dungeonlog.core.games.dungeon_noob.model.content import Card, Effect, Power
from dungeonlog.core.games.dungeon_noob.model.state import Chest, State
from dungeonlog.core.games.dungeon_noob.model.tiles import JAIL
from dungeonlog.core.games.dungeon_noob.rules import chests, hearts
from dungeonlog.core.games.dungeon_noob.words.narrator import tr, trn
from dungeonlog.rules import N_, Faults, Play, Refusal, bad_content, illegal


class Ap(Hooks):
    printed = N_("AP +{n}")
    emblem = "M0 5.5C-10-1-3.5-8 0-2.5C3.5-8 10-1 0 5.5z"
    bot_plays_for = "heart"

    def gain(self, n: int) -> str:
        return trn("{n} action point toward a heart", "{n} action points toward a heart", n)

    def text(self, n: int, *, one_shot: bool) -> str:
        return trn(
            "Pays {n} action point of a heart's price.",
            "Pays {n} action points of a heart's price.",
            n,
        )

    def can_act(self, state: State) -> bool:
        return super().can_act(state) and hearts.may_buy_heart(state)

    def objection(self) -> Refusal:
        return illegal("DN-17", tr("No heart can be bought for the rest of this turn. Keep it."))


class Atk(Hooks):
    printed = N_("Atk +{n}")
    emblem = "M5.5-5.5v3l-5 5 2 2-1 1-2.5-2.5-3 3-2-2 3-3-2.5-2.5 1-1 2 2 5-5z"
    bot_plays_for = "total"
    bot_detour = 1
    adds_to_fights = True

    def gain(self, n: int) -> str:
        return tr("+{n} in a fight", n=n)

    def text(self, n: int, *, one_shot: bool) -> str:
        return tr("Adds {n} to your total in a fight.", n=n)

    def can_act(self, state: State) -> bool:
        return super().can_act(state) or state.turn.phase == "fighting"


class Mov(Hooks):
    printed = N_("Mov +{n}")
    emblem = "M-4-5.5h5v6l4.5 2v2.5h-9.5z"
    bot_plays_for = "steps"
    bot_detour = 7
    bot_starts_with = True

    def gain(self, n: int) -> str:
        return trn("{n} more step", "{n} more steps", n)

    def text(self, n: int, *, one_shot: bool) -> str:
        return trn("Gives {n} more step.", "Gives {n} more steps.", n)


class Roll(Hooks):
    printed = N_("Roll +{n}")
    emblem = "M-5-5h10v10h-10zM-3.5-3.5v2h2v-2zM-1-1v2h2v-2zM1.5 1.5v2h2v-2z"
    bot_plays_for = "reroll"
    bot_detour = 7

    def gain(self, n: int) -> str:
        return trn("{n} reroll", "{n} rerolls", n)

    def text(self, n: int, *, one_shot: bool) -> str:
        if one_shot:
            return trn("Lets you reroll a die.", "Lets you reroll a die {n} times.", n)
        return trn(
            "Lets you reroll a die after each throw.",
            "Lets you reroll a die {n} times after each throw.",
            n,
        )

    def can_act(self, state: State) -> bool:
        return super().can_act(state) or state.turn.phase == "fighting"


class Draw(Hooks):
    printed = N_("Draw +{n}")
    emblem = "M-5-3h7v9h-7zM-2-6h7v9h-2v-7h-5z"
    bot_plays_for = "cards"

    def gain(self, n: int) -> str:
        return trn("{n} more card from a chest", "{n} more cards from a chest", n)

    def text(self, n: int, *, one_shot: bool) -> str:
        return trn(
            "You draw {n} more card from a chest.", "You draw {n} more cards from a chest.", n
        )

    def objection(self) -> Refusal:
        return illegal("DN-33", tr("A Draw card is played before the movement ends. Keep it."))


class Lottery(Hooks):
    bot_plays_for = "refill"

    def gain(self, n: int) -> str:
        return tr("new cards in an empty chest")

    def text(self, n: int, *, one_shot: bool) -> str:
        return tr(
            "When you stop on an empty chest, a die says how many cards it holds again, and "
            "you draw at once."
        )

    def can_act(self, state: State) -> bool:
        has_stopped = state.turn.phase == "ending" and state.turn.took_a_step
        return has_stopped and Chest(state.guild.at, 0) in state.chests

    def objection(self) -> Refusal:
        return illegal("DN-34", tr("Keep the lottery until a movement ends on an empty chest."))

    def on_play(self, play: Play[State], card: Card) -> None:
        play.emit(ChestRefilled("DN-34", Chest(play.state.guild.at, play.roll("lottery"))))
        chests.search(play)

    def faults(self, path: str, card: Card) -> Faults:
        if card.permanent:
            yield bad_content(
                f"{path}.permanent", "A lottery is played once; set this to false", rule="DN-34"
            )


class PurpleKey(Hooks):
    opens = frozenset({JAIL})

    def gain(self, n: int) -> str:
        return tr("a way into the jail")

    def text(self, n: int, *, one_shot: bool) -> str:
        return tr("Lets you into the jail, where the thief waits.")

    def can_act(self, state: State) -> bool:
        return False

    def faults(self, path: str, card: Card) -> Faults:
        if not card.permanent:
            yield bad_content(
                f"{path}.permanent", "A purple key stays in play; set this to true", rule="DN-20"
            )


class Heal(Hooks):
    bot_plays_for = "healing"

    def gain(self, n: int) -> str:
        return trn("{n} more heart", "{n} more hearts", n)

    def text(self, n: int, *, one_shot: bool) -> str:
        return trn("Gives you {n} heart.", "Gives you {n} hearts.", n)

    def can_act(self, state: State) -> bool:
        return hearts.room_for_hearts(state) > 0

    def objection(self) -> Refusal:
        return illegal("DN-51", tr("Your guild can gain no heart now. Keep the card."))

    def on_play(self, play: Play[State], card: Card) -> None:
        hearts.heal(play, card.amount)

    def faults(self, path: str, card: Card) -> Faults:
        if card.permanent:
            yield bad_content(
                f"{path}.permanent", "A card heals once; set this to false", rule="DN-51"
            )


class TextOnly(Hooks):
    def gain(self, n: int) -> str:
        return tr("what its text says")

    def text(self, n: int, *, one_shot: bool) -> str:
        return tr("The players apply this card themselves.")

    def can_act(self, state: State) -> bool:
        return True

    def faults(self, path: str, card: Card) -> Faults:
        if not card.text:
            yield bad_content(
                f"{path}.text", "This card is only read out; give it a text", rule="DN-52"
            )


EFFECTS: dict[Effect, Hooks] = {
    "ap": Ap(),
    "atk": Atk(),
    "mov": Mov(),
    "roll": Roll(),
    "draw": Draw(),
    "lottery": Lottery(),
    "purple_key": PurpleKey(),
    "heal": Heal(),
    "text": TextOnly(),
}


def bonus(thing: Power | Card) -> str:
    """As a card prints it. Empty for a card that gives none."""
    printed = EFFECTS[thing.effect].printed
    return printed and tr(printed, n=thing.amount)


def gain(thing: Power | Card | None) -> str:
    if thing and thing.effect == "text" and thing.text:
        # DN-52: the sentence that reads it out has its own full stop.
        return thing.text.removesuffix(".")
    return EFFECTS[thing.effect].gain(thing.amount) if thing else tr("no known effect")


def what_it_does(thing: Power | Card) -> str:
    one_shot = isinstance(thing, Card) and not thing.permanent
    return EFFECTS[thing.effect].text(thing.amount, one_shot=one_shot)
