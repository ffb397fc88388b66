"""The `greedy` bot: it throws for the most damage, and saves dice and life for the boss."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import asdict

from dungeonlog.core.games.dungeon_fighter import actions as do
from dungeonlog.core.games.dungeon_fighter import throws
from dungeonlog.core.games.dungeon_fighter.content import Effect, Equipment, Style
from dungeonlog.core.games.dungeon_fighter.rules import simulated
from dungeonlog.core.games.dungeon_fighter.view import FighterView, FightView, HeroView
from dungeonlog.rules import Action

# Roughly in points of damage.
_WORTH = {
    "focus": 2.0,
    "fury": 2.5,
    "divine": 2.5,
    "burst": 3.0,
    "sworn": 4.0,
    "no_damage": 2.0,
    "heal_one": 2.0,
    "heal_all": 2.5,
    "pickpocket": 2.0,
    "theft": 2.0,
    "track": 1.5,
    "toad": 2.0,
    "beer": 1.5,
    "song": 0.8,
    "charm": 1.5,
    "sacrifice": 1.5,
    "reroll": 2.5,
    "reduce": 4.0,
    "riposte": 3.0,
    "fire_die": 3.0,
    "fireball": 1.5,
}
_ROOM = {
    "well": 4.0,
    "die": 3.0,
    "gold": 2.5,
    "card": 2.0,
    "altar": 1.5,
    "train": 1.0,
    "dangerous": -2.0,
}


def greedy(view: FighterView, actions: Sequence[Action], rng: Random) -> Action:
    seat = view.decision.seat if view.decision else 0
    skill = view.options.skill_of(seat)

    def honestly(stream: str, n: int) -> int:
        return rng.randrange(n)

    # A report is of a throw as likely as DF-122 makes it, never the best one on the list.
    if isinstance(actions[0], do.ReportThrow) and view.fight and (throw := view.fight.throw):
        seen = simulated.simulate(honestly, throw.die, skill, throw.styles, view.fight.tiles, None)
        return do.ReportThrow(**asdict(seen))
    if isinstance(actions[0], do.ReportToss):
        return do.ReportToss(True, simulated.toss_touches_table(honestly, skill))
    return max(actions, key=lambda action: _worth(view, seat, action) + rng.random() * 0.1)


def _worth(view: FighterView, seat: int, action: Action) -> float:
    hero, fight = view.heroes[seat], view.fight
    match action:
        case do.Throw() if fight:
            return _worth_of_throw(view, fight, seat, action)
        case do.ResolveThrow() if fight:
            return _worth_of_resolution(view, fight, hero, action)
        case do.UsePower(card, option) if fight:
            does = next(power for power in hero.powers if power.id == card).options[option].does
            hurts = (
                does.effect in ("strike", "burn", "fireball") and fight.life > 5 and not fight.burn
            )
            return 20 + does.n if hurts or _heals(view, does, action.target) >= 3 else -20
        case do.UseTome():
            return 20 if _is_boss(view) else -20
        case do.Recall():
            # White dice are all that there is against the boss.
            weakest = min(other.life for other in view.heroes if other.life)
            return 9 if fight and weakest > fight.monster.damage + 3 else -9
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


def _heals(view: FighterView, effect: Effect, target: int | None) -> int:
    healed = view.heroes if effect.effect == "heal_all" else [view.heroes[target or 0]]
    missing = [min(effect.n, hero.max_life - hero.life) for hero in healed if hero.life]
    return sum(missing) if effect.effect in ("heal_all", "heal_one") else 0


def _chances(skill: int, styles: Sequence[Style], aim: throws.Tile | None) -> tuple[float, float]:
    """The chance of a hit, and the base damage that a hit deals on average."""
    odds = simulated.odds(simulated.row_for(skill, styles, aim))
    rings = sum(share for zone, share in odds.items() if throws.ZONE_VALUE[zone])
    chance = rings / 1000 * (0.88 + 0.02 * skill)
    for style in styles:
        chance *= 1 - style.difficulty * (6 - skill) / 100
    base = sum(share * throws.ZONE_VALUE[zone] for zone, share in odds.items()) / rings
    return chance, base + {"fireball": 1.8, "explosion": -3.0, None: 0.0}[aim]


def _worth_of_throw(view: FighterView, fight: FightView, seat: int, throw: do.Throw) -> float:
    hero = view.heroes[seat]
    weapons = [card for card in hero.equipment if card.id in throw.weapons]
    added = [s for s in fight.weapon_styles if any(s.id == weapon.style for weapon in weapons)]
    chance, base = _chances(view.options.skill_of(seat), list({*fight.styles, *added}), throw.aim)
    damage = min(fight.life, base + sum(weapon.bonus for weapon in weapons))
    worth = chance * damage - (1 - chance) * fight.monster.damage / 2
    if throw.die in ("white", "fire"):
        return worth - (0 if _is_boss(view) else 2)
    usable = hero.sheet and throw.die not in hero.scars
    return worth + (
        _worth_of(hero.sheet.ability(throw.die), fight) / 4 if hero.sheet and usable else 0
    )


def _worth_of(effect: Effect, fight: FightView | None = None) -> float:
    if fight and effect.effect == "sworn" and effect.against != fight.monster.type:
        return 0
    return _WORTH.get(effect.effect, effect.n)


def _worth_of_resolution(
    view: FighterView, fight: FightView, hero: HeroView, choice: do.ResolveThrow
) -> float:
    hit = view.last_throw is not None and view.last_throw.hit
    effects = [card.does for card in hero.equipment if card.id in choice.cards and card.does]
    # Cards are kept for the boss, or for a hero about to faint.
    pressed = _is_boss(view) or (not hit and hero.life <= fight.monster.damage)
    worth = len(choice.cards) * (2.0 if pressed else -1.0) + (choice.symbol == "xp") * 1.2
    if choice.colour and hero.sheet:
        ability = hero.sheet.ability(choice.colour)
        effects.append(ability)
        patient = view.heroes[choice.target] if choice.target is not None else None
        worth += _worth_of(ability) + (0.2 * (patient.max_life - patient.life) if patient else 0)
        if ability.effect in ("fury", "sacrifice") and hero.life <= 3:
            worth -= 5
    return -5 if hit and any(effect.effect == "reroll" for effect in effects) else worth


def _room_for(hero: HeroView, card: Equipment) -> int:
    slots: int = getattr(hero.sheet.slots, card.kind) if hero.sheet and not hero.eliminated else 0
    return slots - sum(held.kind == card.kind for held in hero.equipment)


def _worth_between_fights(view: FighterView, action: Action) -> float:
    cards = {card.id: card for card in (*view.pool, *view.offer)}
    match action:
        case do.BuyHealing():
            wounded = sum(0 < hero.life < hero.max_life for hero in view.heroes)
            return 6 * wounded / len(view.heroes) - 1
        case do.BuyDie():
            return 1 + len(view.path) / 3
        case do.BuyCard(name):
            card = cards[name]
            room = sum(_room_for(hero, card) for hero in view.heroes)
            wanted = _worth_of(card.does) if card.does else card.bonus
            return wanted if room > sum(pooled.kind == card.kind for pooled in view.pool) else -1
        case do.Assign(name, hero, None):
            return room if (room := _room_for(view.heroes[hero], cards[name])) > 0 else -5
        case do.BuyPower(name, hero):
            spell = next(power for power in view.power_offer if power.id == name).options[0]
            useful = spell.does.effect in ("strike", "burn", "fireball", "heal_all")
            return 1.5 - len(view.heroes[hero].powers) if useful else -1
        case do.Assign() | do.DiscardCard():
            return -5
    return 0
