"""What a card does, in words that are derived from its effects."""

from collections.abc import Sequence

from dungeonlog.core.games.dungeonquest.catalogue import tr, trn
from dungeonlog.core.games.dungeonquest.content import Card, CombatCard, QuestPack
from dungeonlog.core.games.dungeonquest.effects import (
    Amount,
    AttributeTest,
    Cancel,
    Die,
    Draw,
    Effect,
    Exit,
    Fall,
    Heal,
    Hold,
    Keep,
    Loot,
    LoseLoot,
    LoseTurn,
    May,
    Moment,
    Monster,
    Open,
    PassageDown,
    Rage,
    Roll,
    SecretDoor,
    Shuffle,
    Strike,
    Wounds,
)
from dungeonlog.core.games.dungeonquest.nouns import ATTACK_TYPES, ATTRIBUTES
from dungeonlog.rules import N_, capitalised, spoken

_CANCELLED: dict[Moment | None, str] = {
    "monster": N_("send the monster away"),
    "trap": N_("avoid the trap"),
    "door": N_("open the door"),
    "test": N_("pass the test"),
    "rage": N_("take no wounds from the dragon"),
}
_MOMENTS: dict[Moment, str] = {
    "turn": N_("on your turn: {effects}"),
    "monster": N_("on meeting a monster: {effects}"),
    "trap": N_("on drawing a trap: {effects}"),
    "door": N_("at a door: {effects}"),
    "test": N_("after a failed test: {effects}"),
    "rage": N_("when the dragon wakes: {effects}"),
}
_PLAIN: dict[type[Effect], str] = {
    Die: N_("die"),
    LoseTurn: N_("lose a turn"),
    Shuffle: N_("shuffle the discards back in and draw again"),
    LoseLoot: N_("lose a loot card at random"),
    Open: N_("open the door"),
    SecretDoor: N_("step to an adjacent cell, even through a wall"),
    PassageDown: N_("find a way into the catacombs"),
    Fall: N_("fall into the catacombs"),
    Exit: N_("climb out of the catacombs"),
    Rage: N_(
        "wake the dragon: each hero in its chamber loses all treasure cards, takes 2d6 wounds and "
        "retreats"
    ),
}


def card_text(card: Card, pack: QuestPack) -> str:
    return card.text or f"{capitalised(effect_list(card.effects, pack))}."


def item_text(item: Keep, pack: QuestPack) -> str:
    """When it is used, and what it does."""
    return tr(_MOMENTS[item.moment], effects=effect_list(item.do, pack, item.moment))


def effect_list(effects: Sequence[Effect], pack: QuestPack, moment: Moment | None = None) -> str:
    listed = ", ".join(_effect(effect, pack, moment) for effect in effects)
    return listed or tr("nothing happens")


def amount(n: Amount) -> str:
    if isinstance(n, int):
        return str(n)
    count, _, rest = n.partition("d6")
    dice = tr("{count}d6", count=count)
    return f"{dice} {rest[0].replace('*', 'x')} {rest[1:]}" if rest else dice


def _effect(effect: Effect, pack: QuestPack, moment: Moment | None) -> str:
    def inner(effects: Sequence[Effect]) -> str:
        return effect_list(effects, pack, moment)

    match effect:
        case Wounds(int(n)):
            return trn("take {n} wound", "take {n} wounds", n)
        case Wounds(dice):
            return tr("take {dice} wounds", dice=amount(dice))
        case Heal(int(n)):
            return trn("heal {n} wound", "heal {n} wounds", n)
        case Heal(dice):
            return tr("heal {dice} wounds", dice=amount(dice))
        case Strike(dealt):
            return tr("take {amount} life from the monster", amount=amount(dealt))
        case Loot(gold):
            return tr("keep as loot worth {gold} gold", gold=amount(gold))
        case AttributeTest(attribute, fail, passed):
            said = tr("test {attribute}", attribute=ATTRIBUTES[attribute])
            return said + _outcomes(
                inner(passed) if passed else None, inner(fail) if fail else None
            )
        case Hold(attribute, fail):
            said = tr(
                "stay put until you pass a test of {attribute}, tried now and on each turn",
                attribute=ATTRIBUTES[attribute],
            )
            return said + _outcomes(None, inner(fail) if fail else None)
        case Roll(outcomes):
            rows = (
                tr(
                    "on {faces}: {effects}",
                    faces=", ".join(map(str, row.faces)),
                    effects=inner(row.do),
                )
                for row in outcomes
            )
            return tr("roll a die") + in_brackets(*rows)
        case May(do):
            return tr("if you wish, {effects}", effects=inner(do))
        case Keep():
            return tr("keep for one use") + in_brackets(item_text(effect, pack))
        case Draw(deck):
            return tr("draw a {deck} card", deck=pack.deck_noun[deck])
        case Monster(kind):
            return tr("meet {monster:a}", monster=pack.monster_noun[kind])
        case Cancel():
            return tr(_CANCELLED[moment]) if moment in _CANCELLED else inner(())
    return tr(_PLAIN[type(effect)])


def _outcomes(passed: str | None, failed: str | None) -> str:
    return in_brackets(
        passed and tr("on a pass: {effects}", effects=passed),
        failed and tr("on a failure: {effects}", effects=failed),
    )


def in_brackets(*remarks: str | None) -> str:
    said = ", ".join(filter(None, remarks))
    return f" ({said})" if said else ""


def strength_of(card: CombatCard, pack: QuestPack) -> str:
    """A combat card's type and value, after its name if the pack gives one."""
    said = f"{ATTACK_TYPES[card.attack]} {card.value}"
    name = pack.combat_name.get(card.id)
    return f"{name} ({said})" if name else said


def power_of(card: CombatCard) -> str | None:
    if card.power is None:
        return None
    if card.against is None:
        return tr("piercing")
    if card.power == "edge":
        return tr("+2 against {attack}", attack=ATTACK_TYPES[card.against])
    return tr("blocks {attack}", attack=ATTACK_TYPES[card.against])


def face_of(card: CombatCard, pack: QuestPack) -> str:
    """All that counts in a combat."""
    counters = card.counters and tr("counters {attack}", attack=ATTACK_TYPES[card.counters])
    return strength_of(card, pack) + in_brackets(power_of(card), counters)


def combat_cards(cards: Sequence[str], pack: QuestPack) -> str:
    known = pack.combat_card
    return ", ".join([strength_of(known[c], pack) if c in known else spoken(c) for c in cards])
