"""The monster strikes back after a miss: DF-14, DF-38, DF-43 and DF-83."""

from collections.abc import Sequence
from typing import ClassVar

from dungeonlog.core.games.dungeon_fighter.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_fighter.facts.monsters import MonsterHealed
from dungeonlog.core.games.dungeon_fighter.model.actions import DiscardEquipment
from dungeonlog.core.games.dungeon_fighter.model.content import Effect
from dungeonlog.core.games.dungeon_fighter.model.state import TOAD_RELIEF, State
from dungeonlog.core.games.dungeon_fighter.rules import effects, equipment, life, treasury
from dungeonlog.core.games.dungeon_fighter.rules.steps import Choice, FighterPlay, Task
from dungeonlog.rules import distinct


def strike_back(play: FighterPlay, thrower: int, used: Sequence[Effect]) -> None:
    state, specials = play.state, play.state.specials
    blow = state.monster.damage - TOAD_RELIEF * state.combat.toad
    armour = sum(EFFECTS[does.effect].armour(does) for does in effects.carried(state, thrower))
    spared = any(EFFECTS[does.effect].spares_thrower for does in used)
    taken = {thrower: life.hurt(play, "DF-43", thrower, 0 if spared else blow - armour, "miss")}
    for seat in state.conscious if specials.critical else ():
        if seat != thrower:
            taken[seat] = life.hurt(play, "DF-43", seat, blow, "critical")
    for seat, damage in taken.items():
        for kind in distinct([does.effect for does in effects.carried(state, seat)]):
            EFFECTS[kind].when_struck(play, damage)
    life.burn(play, None, sum(EFFECTS[does.effect].burn_on_miss(does) for does in used))
    play.then(*([LoseEquipment(thrower)] if specials.breaks else []), StealAndRegenerate(thrower))


class LoseEquipment(Choice[DiscardEquipment], frozen=True, tag="discard_equipment"):
    """A monster makes a hero discard an equipment card."""

    rule: ClassVar[str] = "DF-14"
    allows_healing: ClassVar[bool] = False

    def offers(self, state: State) -> list[DiscardEquipment]:
        return [DiscardEquipment(card) for card in distinct(state.heroes[self.seat].equipment)]

    def answer(self, play: FighterPlay, action: DiscardEquipment) -> None:
        equipment.discard(play, "DF-14", self.seat, action.card)


class StealAndRegenerate(Task, frozen=True, tag="steal_and_regenerate"):
    """The monster steals gold and regains life, if it has those powers."""

    def run(self, play: FighterPlay) -> None:
        state, left = play.state, play.state.combat.life
        if state.specials.steal:
            treasury.change(play, "DF-14", "gold", -1)
        if left and (healed := min(state.specials.regen, state.monster.life - left)):
            play.emit(MonsterHealed("DF-14", healed, left + healed))
