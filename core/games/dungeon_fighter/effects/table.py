"""Every effect of an ability, card or power: DF-7 to DF-9, DF-113, DF-114, DF-133 to DF-135.

A new effect is an entry here, and its name in `EffectKind`, which is the packs' format.
"""

from collections.abc import Callable

from dungeonlog.core.games.dungeon_fighter.effects.hooks import Hooks, Source
from dungeonlog.core.games.dungeon_fighter.facts.turns import EffectNoted, Lasting, TextRead
from dungeonlog.core.games.dungeon_fighter.model.content import Effect, EffectKind
from dungeonlog.core.games.dungeon_fighter.model.state import State
from dungeonlog.core.games.dungeon_fighter.rules import hits, life, monsters, treasury
from dungeonlog.core.games.dungeon_fighter.rules.steps import FighterPlay
from dungeonlog.core.games.dungeon_fighter.words import terms
from dungeonlog.core.games.dungeon_fighter.words.narrator import tr, trn
from dungeonlog.rules import N_, Names

ABILITY: Source = "a hero's ability"
ONCE: Source = "`once` equipment"
LASTING: Source = "lasting equipment"
POWER: Source = "a power"


def _hit(state: State, seat: int, does: Effect) -> bool:
    return hits.last_throw(state).hit


def _note(effect: Lasting) -> Callable[[FighterPlay, int, Effect], object]:
    return lambda play, seat, does: play.emit(EffectNoted("DF-7", seat, effect))


def _held(name: str, seat: int | None, names: Names) -> str:
    return "" if seat is None else f"{name} ({names[seat]})"


def _sing(play: FighterPlay, seat: int, does: Effect) -> None:
    treasury.change(play, "DF-7", "gold", -1)
    play.emit(EffectNoted("DF-7", seat, "song"))


def _sacrifice(play: FighterPlay, seat: int, does: Effect) -> None:
    life.hurt(play, "DF-113", play.state.leader, 1, "sacrifice")
    life.burn(play, None, does.n)


EFFECTS: dict[EffectKind, Hooks] = {
    "extra": Hooks(
        N_("Extra Damage"),
        N_("+{n} damage"),
        N_("A hit deals {n} more damage."),
        (ABILITY, ONCE),
        numbered=True,
        card_played="hit",
        usable=_hit,
        hit_bonus=lambda does: does.n,
        gives="damage",
    ),
    "focus": Hooks(
        N_("Focus"),
        N_("any hit is worth 5"),
        N_("A hit is worth 5, wherever the die lies."),
        (ABILITY,),
        usable=_hit,
        hit_value=5,
        worth=2.0,
        gives="damage",
    ),
    "fury": Hooks(
        N_("Fury"),
        N_("pay 1 life to double a hit"),
        N_("On a hit, pay 1 life to double the value of the zone."),
        (ABILITY,),
        usable=lambda state, seat, does: _hit(state, seat, does) and state.heroes[seat].life >= 2,
        on_use=lambda play, seat, _: life.drain(play, "DF-7", seat, 1, "fury"),
        doubles_hit=True,
        as_damage=N_("doubled by Fury"),
        worth=2.5,
        gives="damage",
        life_cost=1,
        risky=True,
    ),
    "divine": Hooks(
        N_("Divine Touch"),
        N_("heal as much as the hit deals"),
        N_("On a hit, one hero heals as much as the monster takes."),
        (ABILITY,),
        usable=_hit,
        has_target=True,
        after_damage=lambda play, seat, dealt: life.heal(play, "DF-7", [seat], dealt),
        worth=2.5,
        gives="life",
        healing=lambda _, dealt: dealt,
    ),
    "burst": Hooks(
        N_("Burst"),
        N_("hit, then throw again"),
        N_("After a hit, throw the same die once more."),
        (ABILITY,),
        usable=lambda state, seat, does: (
            _hit(state, seat, does) and state.heroes[seat].conscious and not state.combat.burst
        ),
        on_use=_note("burst"),
        throws_again="afterwards",
        noted=N_("{name} will throw the same die again."),
        worth=3.0,
    ),
    "sworn": Hooks(
        N_("Sworn Enemy"),
        N_("+4 damage to type {against}"),
        N_("Deal 4 more damage to a monster of type {against}, even on a miss."),
        (ABILITY,),
        has_enemy=True,
        usable=lambda state, _, does: does.against == state.monster.type,
        bonus=4,
        worth=4.0,
        gives="damage",
    ),
    "reroll": Hooks(
        N_("Second Chance"),
        N_("redo the throw"),
        N_("Ignore the throw, and throw the same die again."),
        (ABILITY, ONCE),
        card_played="reroll",
        usable=lambda state, seat, _: hits.may_reroll(state, seat) and not state.combat.rerolled,
        on_use=_note("reroll"),
        throws_again="instead",
        noted=N_("{name} ignores that throw, and throws again."),
        worth=2.5,
    ),
    "no_damage": Hooks(
        N_("No Damage"),
        N_("no damage for a miss"),
        N_("Take no damage from the monster for this miss."),
        (ABILITY, ONCE),
        card_played="miss",
        usable=lambda state, seat, does: not _hit(state, seat, does),
        spares_thrower=True,
        worth=2.0,
    ),
    "heal_one": Hooks(
        N_("Healing"),
        N_("heal {n}"),
        N_("One hero regains {n} life."),
        (ABILITY, ONCE, POWER),
        numbered=True,
        card_played="any_time",
        has_target=True,
        on_use=lambda play, seat, does: life.heal(play, "DF-7", [seat], does.n),
        worth=2.0,
        gives="life",
        healing=lambda does, _: does.n,
    ),
    "heal_all": Hooks(
        N_("Group Healing"),
        N_("heal all by {n}"),
        N_("Every conscious hero regains {n} life."),
        (ABILITY, ONCE, POWER),
        numbered=True,
        card_played="any_time",
        on_use=lambda play, _, does: life.heal(play, "DF-7", play.state.conscious, does.n),
        worth=2.5,
        gives="life",
        healing=lambda does, _: does.n,
        worth_learning=True,
    ),
    "pickpocket": Hooks(
        N_("Pickpocket"),
        N_("gain 2 gold"),
        N_("The party gains 2 gold."),
        (ABILITY,),
        on_use=lambda play, *_: treasury.change(play, "DF-7", "gold", 2),
        worth=2.0,
        gives="loot",
    ),
    "theft": Hooks(
        N_("Theft"),
        N_("a card after the fight"),
        N_("The party draws an equipment card after the fight."),
        (ABILITY,),
        on_use=_note("theft"),
        noted=N_("The party will draw an equipment card after the fight."),
        in_force=lambda fight, _: (
            trn("{n} Theft", "{n} Thefts", fight.thefts) if fight.thefts else ""
        ),
        worth=2.0,
        gives="loot",
    ),
    "track": Hooks(
        N_("Tracking"),
        N_("+1 to hits in this fight"),
        N_("Every hit deals 1 more damage for the rest of the fight."),
        (ABILITY,),
        on_use=_note("track"),
        lasting_hit_bonus=lambda fight: int(fight.track),
        noted=N_("Every hit in this fight now deals 1 more."),
        in_force=lambda fight, _: tr("Tracking (+1 to hits)") if fight.track else "",
        worth=1.5,
    ),
    "toad": Hooks(
        N_("Toad"),
        N_("the monster deals 2 less"),
        N_("The monster deals 2 less for a miss, for the rest of the fight."),
        (ABILITY,),
        on_use=_note("toad"),
        noted=N_("The monster now deals 2 less for a miss."),
        in_force=lambda fight, _: tr("Toad (the monster deals 2 less)") if fight.toad else "",
        worth=2.0,
    ),
    "beer": Hooks(
        N_("Beer"),
        N_("shield one hero in this fight"),
        N_("One hero takes no damage for the rest of the fight, except from a recall."),
        (ABILITY,),
        has_target=True,
        on_use=_note("beer"),
        noted=N_("{name} has the beer, and takes no damage in this fight, except from a recall."),
        in_force=lambda fight, names: _held(tr("Beer"), fight.beer, names),
        worth=1.5,
    ),
    "song": Hooks(
        N_("Song"),
        N_("pay 1 gold to lift the specials"),
        N_("Pay 1 gold: the monster loses its specials for the rest of the fight."),
        (ABILITY,),
        usable=lambda state, *_: state.treasury.gold >= 1,
        on_use=_sing,
        noted=N_("The monster loses its specials for this fight."),
        in_force=lambda fight, _: tr("Song (specials lifted)") if fight.song else "",
        worth=0.8,
    ),
    "charm": Hooks(
        N_("Charm"),
        N_("keep the beaten monster"),
        N_("Keep the monster once it is beaten. Discard it after a later throw to add its damage."),
        (ABILITY,),
        on_use=_note("charm"),
        noted=N_("{name} will keep the monster once it is beaten."),
        in_force=lambda fight, names: _held(tr("Charm"), fight.charmer, names),
        worth=1.5,
        gives="loot",
    ),
    "fireball": Hooks(
        N_("Fireball"),
        N_("toss the Fireball"),
        N_("Toss the Fireball onto the target."),
        (ONCE, POWER),
        fire=True,
        card_played="turn",
        usable=lambda state, *_: "fireball" not in state.combat.tiles,
        tosses_fireball=True,
        worth=1.5,
        attacks=True,
        worth_learning=True,
    ),
    "fire_die": Hooks(
        N_("Fire Die"),
        N_("throw the fire die"),
        N_("Throw the fire die this turn."),
        (ONCE,),
        fire=True,
        card_played="throw",
        worth=3.0,
    ),
    "reduce": Hooks(
        N_("Protection"),
        N_("{n} less damage taken"),
        N_("Take {n} less damage when you miss."),
        (LASTING,),
        numbered=True,
        armour=lambda does: does.n,
        worth=4.0,
    ),
    "riposte": Hooks(
        N_("Riposte"),
        N_("return the monster's damage"),
        N_("When a miss makes the monster hurt you, it takes as much damage."),
        (LASTING,),
        when_struck=lambda play, damage: life.hurt_monster(play, "DF-8", ("riposte", damage)),
        worth=3.0,
    ),
    "burn": Hooks(
        N_("Burning"),
        N_("burn the monster for {n}"),
        N_("The monster's burn tokens go up by {n}."),
        (LASTING, POWER),
        numbered=True,
        fire=True,
        card_played="miss",
        on_use=lambda play, _, does: life.burn(play, None, does.n),
        burn_on_miss=lambda does: does.n,
        equipment_text=lambda does: tr(
            "When you miss, you may put {tokens} on the monster.", tokens=terms.burn_tokens(does.n)
        ),
        attacks=True,
        worth_learning=True,
    ),
    "strike": Hooks(
        N_("Strike"),
        N_("deal {n} damage"),
        N_("The monster loses {n} life."),
        (POWER,),
        numbered=True,
        on_use=lambda play, _, does: life.hurt_monster(play, "DF-9", ("strike", does.n)),
        attacks=True,
        worth_learning=True,
    ),
    "douse": Hooks(
        N_("Dousing"),
        N_("remove the heroes' burn tokens"),
        N_("Every hero's burn tokens are removed."),
        (POWER,),
        on_use=lambda play, *_: life.douse(play),
    ),
    "peek_monster": Hooks(
        N_("Foresight"),
        N_("peek at the next monster"),
        N_("Look at the next monster."),
        (POWER,),
        usable=lambda state, *_: monsters.next_level(state) is not None,
        on_use=lambda play, seat, _: monsters.peek(play, seat, monsters.next_level(play.state)),
    ),
    "peek_boss": Hooks(
        N_("Prophecy"),
        N_("peek at the boss"),
        N_("Look at the boss."),
        (POWER,),
        usable=lambda state, *_: not state.boss_revealed,
        on_use=lambda play, seat, _: monsters.peek(play, seat, None),
    ),
    "sacrifice": Hooks(
        N_("Fire Sacrifice"),
        N_("leader takes 1, monster burns for {n}"),
        N_("The leader takes 1 damage, and the monster's burn tokens go up by {n}."),
        (ABILITY,),
        numbered=True,
        fire=True,
        usable=lambda state, *_: state.heroes[state.leader].conscious,
        on_use=_sacrifice,
        worth=1.5,
        risky=True,
    ),
    "bonus": Hooks(
        N_("Lasting Bonus"),
        N_("+{n} to every hit"),
        N_("Each of your hits deals {n} more damage."),
        (LASTING,),
        numbered=True,
        carried_bonus=lambda does: does.n,
        worth=6.0,
    ),
    "fire_throw": Hooks(
        N_("Call of Fire"),
        N_("then throw the fire die"),
        N_("After this throw, throw the fire die."),
        (ABILITY,),
        fire=True,
        usable=lambda state, seat, _: (
            state.heroes[seat].conscious and hits.last_throw(state).die != "fire"
        ),
        throws_again="fire_die",
        worth=3.5,
    ),
    "text": Hooks(
        N_("Text"),
        N_("read out its text"),
        N_("To be applied by hand: {words}"),
        (ABILITY, ONCE, LASTING, POWER),
        has_words=True,
        card_played="any_time",
        on_use=lambda play, seat, does: play.emit(TextRead("DF-135", seat, does.words or "")),
        worth=-1.0,
    ),
}
