"""Sentences about tests, wounds and deaths."""

from dungeonlog.core.games.dungeonquest.facts import heroes as facts
from dungeonlog.core.games.dungeonquest.words.catalogue import ATTRIBUTES, tr, trn
from dungeonlog.core.games.dungeonquest.words.narrator import QuestNarrator, sentences, sheet_of
from dungeonlog.rules import N_

_TEST = N_("{name} tests {attribute}.")
_TESTS = {
    "DQ-16": N_("{name} tests {attribute} to lift the portcullis."),
    "DQ-26": N_("{name} tests {attribute} to keep out of the pit."),
    "DQ-28": N_("{name} tests {attribute} to get across."),
    "DQ-42": N_("{name} must pass a test of {attribute} to go on."),
    "DQ-60": N_("{name} tests {attribute} to escape."),
}
_PASSED = N_("{dice} makes {total}, not above {limit}: a pass.")
_FAILED = N_("{dice} makes {total}, above {limit}: a failure.")
_DEATHS = {
    "DQ-7": N_("{name} is shut in, and dies."),
    "DQ-11": N_("{name} is walled in with no way out, and dies."),
    "DQ-26": N_("{name} falls into the pit, and dies."),
    "DQ-31": N_("{name} dies of the fall."),
    "DQ-68": N_("{name} is killed by the dragon."),
    "DQ-78": N_("{name} dies of the duel's wounds."),
}


@sentences.tell
def tested(fact: facts.Tested, narrator: QuestNarrator) -> str:
    name, attribute = narrator[fact.seat], ATTRIBUTES[fact.attribute]
    dice = [*map(str, fact.faces)]
    limit = [tr("{attribute} {score}", attribute=attribute, score=fact.score)]
    if fact.load:
        dice.append(tr("loot {count}", count=fact.load))
    if fact.determination:
        limit.append(tr("determination {count}", count=fact.determination))
    why = tr(_TESTS.get(fact.rule, _TEST), name=name, attribute=attribute)
    total = sum(fact.faces) + fact.load
    verdict = tr(
        _PASSED if fact.passed else _FAILED,
        dice=" + ".join(dice),
        total=total,
        limit=" + ".join(limit),
    )
    return f"{why} {verdict}"


@sentences.tell
def determination_set(fact: facts.DeterminationSet, narrator: QuestNarrator) -> str:
    if not fact.tokens:
        return tr("{name} has no determination left.", name=narrator[fact.seat])
    return trn(
        "{name} now has {n} determination token, to ease another test.",
        "{name} now has {n} determination tokens, to ease another test.",
        fact.tokens,
        name=narrator[fact.seat],
    )


@sentences.is_minor
def determination_set_is_minor(fact: facts.DeterminationSet, narrator: QuestNarrator) -> bool:
    return not fact.tokens


@sentences.tell
def wounded(fact: facts.Wounded, narrator: QuestNarrator) -> str:
    name, life = narrator[fact.seat], sheet_of(fact.seat, narrator).life
    if fact.rule in ("DQ-58", "DQ-75", "DQ-78"):
        return trn(
            "The fight's damage becomes {n} wound: {name} has {left} of {life} life.",
            "The fight's damage becomes {n} wounds: {name} has {left} of {life} life.",
            fact.wounds,
            name=name,
            left=life - fact.total,
            life=life,
        )
    return trn(
        "{name} takes {n} wound, and has {left} of {life} life.",
        "{name} takes {n} wounds, and has {left} of {life} life.",
        fact.wounds,
        name=name,
        left=life - fact.total,
        life=life,
    )


@sentences.tell
def healed(fact: facts.Healed, narrator: QuestNarrator) -> str:
    life = sheet_of(fact.seat, narrator).life
    return trn(
        "{name} heals {n} wound, and has {left} of {life} life.",
        "{name} heals {n} wounds, and has {left} of {life} life.",
        fact.wounds,
        name=narrator[fact.seat],
        left=life - fact.total,
        life=life,
    )


@sentences.tell
def delayed(fact: facts.Delayed, narrator: QuestNarrator) -> str:
    return trn(
        "{name} will lose {n} turn.",
        "{name} will lose {n} turns.",
        fact.turns_to_lose,
        name=narrator[fact.seat],
    )


@sentences.tell
def death_put_off(fact: facts.DeathPutOff, narrator: QuestNarrator) -> str:
    life = sheet_of(fact.seat, narrator).life
    if fact.cause == "walled_in":
        return tr(
            "{name} is walled in, but cheats death with {left} of {life} life.",
            name=narrator[fact.seat],
            left=life - fact.wounds,
            life=life,
        )
    return tr(
        "{name} should die, but cheats death with {left} of {life} life.",
        name=narrator[fact.seat],
        left=life - fact.wounds,
        life=life,
    )


@sentences.tell
def hero_killed(fact: facts.HeroKilled, narrator: QuestNarrator) -> str:
    rule = fact.rule
    if rule == "DQ-43":
        # A pack's card or monster may have any id, so the cause alone does not say what it is.
        rule = next((one.rule for one in narrator.earlier if isinstance(one, facts.Wounded)), rule)
    if rule in _DEATHS:
        return tr(_DEATHS[rule], name=narrator[fact.seat])
    nouns = narrator.pack.printed_noun if rule == "DQ-36" else narrator.pack.monster_noun
    if (killer := nouns.get(fact.cause)) is None:
        return tr("{name} dies.", name=narrator[fact.seat])
    return tr("{name} is killed by {killer:the}.", name=narrator[fact.seat], killer=killer)


@sentences.tell
def hero_left(fact: facts.HeroLeft, narrator: QuestNarrator) -> str:
    return tr("{name} gets out of the dungeon with the loot.", name=narrator[fact.seat])


@sentences.tell
def hero_resigned(fact: facts.HeroResigned, narrator: QuestNarrator) -> str:
    return tr("{name} leaves the game.", name=narrator[fact.seat])
