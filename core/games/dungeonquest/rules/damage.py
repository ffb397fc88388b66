"""Who wins a round of card combat, and what comes of it: DQ-55 to DQ-57, and DQ-88."""

from typing import ClassVar

from dungeonlog.core.games.dungeonquest.facts import combat as facts
from dungeonlog.core.games.dungeonquest.model.actions import Attack, Escape
from dungeonlog.core.games.dungeonquest.model.state import CORNERS, Corner, State, other
from dungeonlog.core.games.dungeonquest.rules import combat, duels, escapes, fights, monsters
from dungeonlog.core.games.dungeonquest.rules.steps import Choice, InFight, QuestPlay, Task


class SettleRound(Task, InFight, frozen=True, tag="settle_round"):
    """The totals of a round of combat are compared."""

    def run(self, play: QuestPlay) -> None:
        fight = play.state.combat
        play.then(combat.NextRound(self.seat))
        if fight.hero.total > fight.foe.total:
            hero_wins_round(play)
            return
        hero_does_not_win(play)
        if fight.hero.total < fight.foe.total:
            _deal(play, "foe")
        else:
            for corner in CORNERS:
                play.emit(facts.CardsSetAside("DQ-55", corner, "stack"))


def hero_wins_round(play: QuestPlay, rolled: int = 0) -> None:
    """`rolled` is the damage of a round that was fought with a die (see `die_combat`)."""
    fight = play.state.combat
    if fight.fleeing:
        escapes.escape(play, "DQ-88")
    else:
        play.then(PressOrFlee(fight.seat, rolled))


def hero_does_not_win(play: QuestPlay) -> None:
    if play.state.combat.fleeing:
        play.emit(facts.FleeingChanged("DQ-88", False))


class PressOrFlee(Choice[Attack | Escape], InFight, frozen=True, tag="press_or_flee"):
    """A hero who has won a round deals the damage, or makes to flee."""

    rule: ClassVar[str] = "DQ-88"

    rolled: int = 0

    def offers(self, state: State) -> list[Attack | Escape]:
        allowed = state.options.live_to_fight and state.combat.monster is not None
        may_flee = allowed and escapes.may_escape(state, self.seat)
        return [Attack(), Escape()] if may_flee else [Attack()]

    def answer(self, play: QuestPlay, action: Attack | Escape) -> None:
        if isinstance(action, Escape):
            play.emit(facts.FleeingChanged("DQ-88", True))
            if not self.rolled:
                play.emit(facts.CardsSetAside("DQ-88", "hero", "discards"))
                play.emit(facts.CardsSetAside("DQ-88", "foe", "stack"))
        elif self.rolled:
            monsters.hurt(play, "DQ-60", self.rolled)
        else:
            _deal(play, "hero")


def _deal(play: QuestPlay, winner: Corner) -> None:
    fight, loser = play.state.combat, other(winner)
    known, played = play.state.pack.combat_card, fight.corner(winner).played
    play.emit(facts.DamageDealt("DQ-55", loser, "played", played))
    attacks = {known[card].attack for card in played}
    if deathblow := tuple(card for card in fight.stack if known[card].attack in attacks):
        play.emit(facts.DamageDealt("DQ-56", loser, "deathblow", deathblow))
    play.emit(facts.CardsSetAside("DQ-55", loser, "stack"))
    acting = [card for card in played if not known[card].next_round]
    acting += fight.corner(winner).acting_in(fight.round)
    beaten = known[fight.corner(loser).played[0]].attack
    for card in acting:
        pierces = known[card].power == "pierce" and known[card].against in (None, beaten)
        if pierces and combat.restock(play):
            drawn = play.pick("combat", play.state.combat.deck)
            play.emit(facts.DamageDealt("DQ-55", loser, "pierce", (drawn,)))
    _check_for_end(play, loser)


def _check_for_end(play: QuestPlay, loser: Corner) -> None:
    fight = play.state.combat
    if fight.monster is None:
        duels.check_for_end(play, loser)
    elif fights.monster_is_dead(fight):
        monsters.slay(play)
    elif fights.hero_is_dead(play.state, "hero"):
        monsters.finish(play, "DQ-58", "lost")
