"""The `greedy` bot: it throws for the most damage, and saves dice, cards and life for the boss."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from msgspec.structs import asdict

from dungeonlog.core.games.dungeon_fighter.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_fighter.model import actions as do
from dungeonlog.core.games.dungeon_fighter.model import throws
from dungeonlog.core.games.dungeon_fighter.model.content import Effect, Equipment, Style
from dungeonlog.core.games.dungeon_fighter.model.state import ALL_XP, LastThrow
from dungeonlog.core.games.dungeon_fighter.model.view import FighterView, FightView, HeroView
from dungeonlog.core.games.dungeon_fighter.rules import effects, hits, simulated
from dungeonlog.rules import Action

# Roughly in points of damage.
_ROOM = {
    "well": 4.0,
    "die": 3.0,
    "gold": 2.5,
    "card": 2.0,
    "altar": 1.5,
    "train": 1.0,
    "dangerous": -2.0,
}
# About half of the hits that are aimed at a tile rest on it. The Explosion costs the party life.
_ON_A_TILE = {"fireball": 7, "explosion": -3}
# In points of damage: what a last blow saves, a point of life, and a card kept for the boss.
_KILL = 3.0
_LIFE = 0.75
_CARD = 4.0
_ENOUGH_WHITE_DICE = 6
_ENOUGH_XP = 4


def greedy(view: FighterView, actions: Sequence[Action], rng: Random) -> Action:
    seat = view.decision.seat if view.decision else 0
    skill = view.options.skill_of(seat)

    def honestly(stream: str, n: int) -> int:
        return rng.randrange(n)

    # A report is of a throw as likely as DF-122 makes it, never the best one on the list.
    if isinstance(actions[0], do.ReportThrow) and view.fight and (throw := view.fight.throw):
        tiles = view.fight.tiles
        seen = simulated.simulate(
            honestly, throw.die, throw.faces, skill, throw.styles, tiles, None
        )
        return do.ReportThrow(**asdict(seen))
    if isinstance(actions[0], do.ReportToss):
        return do.ReportToss(True, simulated.toss_touches_table(honestly, skill))
    return max(actions, key=lambda action: _worth(view, seat, action) + rng.random() * 0.1)


def _worth(view: FighterView, seat: int, action: Action) -> float:
    hero, fight = view.heroes[seat], view.fight
    match action:
        case do.Throw() if fight:
            return _worth_of_throw(view, fight, seat, action)
        case do.ResolveThrow() if fight and view.last_throw:
            return _worth_of_resolution(view, fight, hero, view.last_throw, action)
        case do.PlaceScar(colour) if hero.sheet:
            return -_worth_of(hero.sheet.ability(colour))
        case do.UsePower(card, option) if fight:
            does = next(power for power in hero.powers if power.id == card).options[option].does
            hurts = EFFECTS[does.effect].attacks and fight.life > 5 and not fight.burn
            return 20 + does.n if hurts or _heals(view, does, action.target) >= 3 else -20
        case do.UseTome():
            return 20 if _is_boss(view) else -20
        case do.Recall():
            # White dice are all that there is against the boss.
            weakest = min(other.life for other in view.heroes if other.life)
            is_safe = fight and weakest > fight.monster.damage + 3
            return 9 if is_safe and view.treasury.white_dice < _ENOUGH_WHITE_DICE else -9
        case do.UseItem(card, target):
            known = {c.id: c.does for other in view.heroes for c in other.equipment}
            item = known[card]
            return (
                30
                if item and _heals(view, item, target) >= min(item.n, 4) + 1 - (item.n > 2)
                else -30
            )
        case do.ChooseRoom(name):
            return _ROOM.get(view.room_ahead(name).kind, 0)
        case do.StepDown(accept):
            return -accept
        case do.Concede():
            return -10
    return _worth_between_fights(view, action)


def _is_boss(view: FighterView) -> bool:
    return view.fight is not None and view.fight.monster.level == "boss"


@lru_cache(maxsize=4_096)
def _prospects(
    skill: int, styles: tuple[Style, ...], aim: throws.Tile | None, bonus: int, life: int
) -> tuple[float, float, float]:
    """The chance of a hit, the chance of a kill, and the life that a throw takes on average."""
    clean = 0.88 + 0.02 * skill
    for style in styles:
        clean *= 1 - style.difficulty * (6 - skill) / 100
    hit = kill = taken = 0.0
    for zone, share in simulated.odds(simulated.row_for(skill, styles, aim)).items():
        if value := throws.ZONE_VALUE[zone]:
            chance = clean * share / 1000
            for dealt in (value + bonus, (_ON_A_TILE[aim] if aim else value) + bonus):
                hit += chance / 2
                kill += chance / 2 * (dealt >= life)
                taken += chance / 2 * min(dealt, life)
    return hit, kill, taken


def _worth_of_throw(view: FighterView, fight: FightView, seat: int, throw: do.Throw) -> float:
    hero = view.heroes[seat]
    weapons = [card for card in hero.equipment if card.id in throw.weapons]
    added = [s for s in fight.weapon_styles if any(s.id == weapon.style for weapon in weapons)]
    hit, kill, taken = _prospects(
        view.options.skill_of(seat),
        tuple(dict.fromkeys((*fight.styles, *added))),
        throw.aim,
        sum(weapon.bonus for weapon in weapons)
        + sum(bonus for _, bonus in effects.lasting_bonuses(hero.equipment)),
        fight.life,
    )
    worth = taken + _KILL * kill - (1 - hit) * fight.monster.damage * _LIFE
    if throw.die in ("white", "fire"):
        return worth - (0 if _is_boss(view) else 2)
    usable = hero.sheet and throw.die not in hero.scars
    return worth + (
        _worth_of(hero.sheet.ability(throw.die), fight) / 4 if hero.sheet and usable else 0
    )


def _worth_of_resolution(
    view: FighterView, fight: FightView, hero: HeroView, throw: LastThrow, choice: do.ResolveThrow
) -> float:
    used = [card.does for card in hero.equipment if card.id in choice.cards and card.does]
    # Cards are kept for the boss, for a hero about to faint, or for the last blow.
    pressed = _is_boss(view) or (not throw.hit and hero.life <= fight.monster.damage)
    worth = len(choice.cards) * (0.5 if pressed else -_CARD)
    ability = hero.sheet.ability(choice.colour) if choice.colour and hero.sheet else None
    used += [ability] if ability else []
    for does in used:
        if EFFECTS[does.effect].throws_again == "instead":
            return worth + (-_KILL if throw.hit else _worth_of(does))
    bonuses = effects.lasting_bonuses(hero.equipment) + [
        (c.id, c.bonus) for c in hero.equipment if fight.throw and c.id in fight.throw.weapons
    ]
    parts = effects.damage_parts(fight, throw, bonuses, [(does.effect, does) for does in used])
    dealt = sum(damage for _, damage in parts)
    dealt += sum(monster.damage for monster in hero.charmed if monster.id in choice.cards)
    kills = dealt >= fight.life or (hits.kills_outright(throw) and choice.symbol != "xp")
    worth += fight.life + _KILL if kills else dealt * (1 if _is_boss(view) else 0.8)
    if choice.symbol == "xp" and view.treasury.xp < ALL_XP - 1:
        worth += 2 if view.treasury.xp < _ENOUGH_XP else 0.8
    if ability:
        worth += _worth_beyond_damage(view, ability, choice.target, dealt, kills)
        if EFFECTS[ability.effect].risky and hero.life <= 3:
            worth -= 5
    return worth


def _worth_beyond_damage(
    view: FighterView, ability: Effect, target: int | None, dealt: int, kills: bool
) -> float:
    match EFFECTS[ability.effect].gives:
        case "life":
            return _LIFE * _heals(view, ability, target, dealt)
        case "damage":
            return -_LIFE * EFFECTS[ability.effect].life_cost
        case "loot":
            return 0 if _is_boss(view) else _worth_of(ability)
    return 0 if kills else _worth_of(ability)


def _worth_of(does: Effect, fight: FightView | None = None) -> float:
    hooks = EFFECTS[does.effect]
    if fight and hooks.has_enemy and does.against != fight.monster.type:
        return 0
    return does.n if hooks.worth is None else hooks.worth


def _heals(view: FighterView, does: Effect, target: int | None, dealt: int = 0) -> int:
    hooks = EFFECTS[does.effect]
    healed = [view.heroes[target or 0]] if hooks.has_target else view.heroes
    return sum(min(hooks.healing(does, dealt), h.max_life - h.life) for h in healed if h.life)


def _room_for(hero: HeroView, card: Equipment) -> int:
    slots: int = getattr(hero.sheet.slots, card.kind) if hero.sheet and not hero.eliminated else 0
    return slots - sum(held.kind == card.kind for held in hero.equipment)


def _worth_between_fights(view: FighterView, action: Action) -> float:
    cards = {card.id: card for card in (*view.pool, *view.offer)}
    match action:
        case do.BuyHealing():
            wounded = sum(0 < hero.life < hero.max_life for hero in view.heroes)
            return 7 * wounded / len(view.heroes) - 1
        case do.BuyDie():
            return 3 + len(view.path) / 3
        case do.BuyCard(name):
            card = cards[name]
            room = sum(_room_for(hero, card) for hero in view.heroes)
            # A dear weapon has a hard style, which costs more hits than its bonus repays.
            wanted = _worth_of(card.does) if card.does else 3 - card.price / 2
            return wanted if room > sum(pooled.kind == card.kind for pooled in view.pool) else -1
        case do.Assign(name, hero, None):
            return room if (room := _room_for(view.heroes[hero], cards[name])) > 0 else -5
        case do.BuyPower(name, hero):
            spell = next(power for power in view.power_offer if power.id == name).options[0]
            useful = EFFECTS[spell.does.effect].worth_learning
            return 1.5 - len(view.heroes[hero].powers) if useful else -1
        case do.Assign() | do.DiscardCard():
            return -5
    return 0
