"""A hero's turn, up to his throw: DF-32, DF-33, DF-46 to DF-50, DF-62 and DF-63."""

from typing import ClassVar, TypeAlias

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_fighter.facts.turns import DiceRecalled, TurnBegan
from dungeonlog.core.games.dungeon_fighter.model import actions as do
from dungeonlog.core.games.dungeon_fighter.model import throws
from dungeonlog.core.games.dungeon_fighter.model.state import State
from dungeonlog.core.games.dungeon_fighter.rules import (
    cleanup,
    endings,
    equipment,
    life,
    powers,
    throwing,
    tosses,
)
from dungeonlog.core.games.dungeon_fighter.rules.steps import Choice, FighterPlay, Task
from dungeonlog.core.games.dungeon_fighter.words import terms
from dungeonlog.core.games.dungeon_fighter.words.narrator import tr
from dungeonlog.rules import Action, Refusal, illegal


class NextTurn(Task, frozen=True, tag="next_turn"):
    """The turn of the first conscious hero from this seat on."""

    def run(self, play: FighterPlay) -> None:
        state = play.state
        seat = life.first_conscious(state, self.seat)
        play.emit(TurnBegan("DF-32", seat))
        life.burn_tick(play)
        play.then(EndCheck(seat), TakeTurn(seat), NextTurn((seat + 1) % state.seats))


class EndCheck(Task, frozen=True, tag="end_check"):
    """The fight ends if the monster is dead or every hero has fainted."""

    def run(self, play: FighterPlay) -> None:
        state = play.state
        if state.combat.life == 0:
            play.agenda.clear()
            cleanup.win_fight(play)
        elif not state.heroes[self.seat].conscious and not state.conscious:
            endings.lose(play, "DF-46", "all_fainted")


TurnAction: TypeAlias = do.UsePower | do.UseTome | do.Recall | do.Throw | do.Concede


class TakeTurn(Choice[TurnAction], frozen=True, tag="turn"):
    """A conscious hero takes a turn in the fight."""

    rule: ClassVar[str] = "DF-33"

    has_cast: bool = False
    has_recalled: bool = False

    def offers(self, state: State) -> list[TurnAction]:
        seat = self.seat
        if not state.heroes[seat].conscious:
            return []
        coloured = throwing.available_colours(state)
        throwable = throwing.throwable(state, seat, coloured)
        offers: list[TurnAction] = [*throwing.possible_throws(state, seat, throwable)]
        if state.boss_revealed and not throwable:
            offers.append(do.Concede())
        if not state.boss_revealed and not coloured:
            offers.append(do.Recall())
        if not self.has_recalled:
            if state.heroes[seat].powers and not self.has_cast:
                offers += powers.castable(state, seat)
            offers += powers.tomes(state, seat)
        return offers

    def always_asked(self, state: State) -> bool:
        # DF-127. Only the boss is conceded to, so other fights need no second listing.
        return not state.boss_revealed or self.offers(state) != [do.Concede()]

    def objection(self, state: State, action: Action) -> Refusal | None:
        return _objection(state, self.seat, action) or super().objection(state, action)

    def answer(self, play: FighterPlay, action: TurnAction) -> None:
        seat = self.seat
        match action:
            case do.Throw():
                throwing.declare(play, seat, action)
            case do.Concede():
                endings.lose(play, "DF-63", "out_of_dice")
            case do.Recall():
                play.then(EndCheck(seat), replace(self, has_recalled=True))
                _recall(play, seat)
            case do.UsePower():
                play.then(EndCheck(seat), replace(self, has_cast=True))
                if powers.cast(play, seat, action).tosses_fireball:
                    play.then(tosses.Toss(seat, "fireball"))
            case do.UseTome(card):
                play.then(tosses.Toss(seat, "fireball"), self)
                equipment.discard(play, "DF-82", seat, card)


def _recall(play: FighterPlay, seat: int) -> None:
    play.emit(DiceRecalled("DF-48", seat))
    for hero in play.state.conscious:
        life.drain(play, "DF-49", hero, play.state.monster.damage, "recall")


def _objection(state: State, seat: int, action: Action) -> Refusal | None:
    """None leaves it to the decision's general answer."""
    match action:
        case do.Throw(die) if die not in throwing.throwable(
            state, seat, throwing.available_colours(state)
        ):
            return _objection_to_die(state, die)
        case do.Throw(aim=aim) if aim and (
            state.options.mode == "reported" or aim not in state.combat.tiles
        ):
            return illegal(
                "DF-122", tr("Aim only at a tile on the target, and only in simulated mode.")
            )
        case do.Throw():
            return illegal(
                "DF-34",
                tr("Declare only weapons that you carry, in the order of the listed actions."),
            )
        case do.Recall() if state.boss_revealed:
            return illegal(
                "DF-62", tr("There is no recall against the boss. Throw a die that is left.")
            )
        case do.Recall():
            return illegal("DF-48", tr("A coloured die is still available. Throw that."))
        case do.Concede():
            return illegal("DF-63", tr("You concede only to the boss, with no die left. Play on."))
        case do.UsePower() | do.UseTome():
            return illegal(
                "DF-78",
                tr(
                    "A spell needs your own card, its XP and a possible effect. You may cast one "
                    "power a turn, and none after a recall. Choose a listed action."
                ),
            )
    return None


def _objection_to_die(state: State, die: throws.Die) -> Refusal:
    if state.fire_die_is_due:
        return illegal("DF-107", tr("The first throw of this fight is the fire die's. Throw that."))
    if die == "fire":
        return illegal("DF-97", tr("Nothing calls for the fire die now. Throw another."))
    if die == "white":
        return illegal(
            "DF-50",
            tr("You may throw a white die only if the party has one and no coloured die is left."),
        )
    if die == state.specials.ban:
        return illegal(
            "DF-50", tr("This monster bans {die:the}. Throw another.", die=terms.DICE[die])
        )
    return illegal(
        "DF-47", tr("{die:The} has been used. Choose a listed action.", die=terms.DICE[die])
    )
