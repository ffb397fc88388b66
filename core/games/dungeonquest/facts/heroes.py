"""Tests, wounds and what becomes of a hero."""

from dungeonlog.core.games.dungeonquest.catalogue import tr, trn
from dungeonlog.core.games.dungeonquest.effects import Attribute
from dungeonlog.core.games.dungeonquest.narrator import QuestNarrator, sheet_of
from dungeonlog.core.games.dungeonquest.nouns import ATTRIBUTES
from dungeonlog.core.games.dungeonquest.state import State
from dungeonlog.rules import N_, Fact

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


class Tested(Fact[State], frozen=True, tag="tested"):
    """A test, in which the dice plus `load` must not exceed `score` plus `determination`."""

    seat: int
    attribute: Attribute
    faces: tuple[int, ...]
    load: int
    score: int
    determination: int
    passed: bool

    def tell(self, names: QuestNarrator) -> str:
        name, attribute = names[self.seat], ATTRIBUTES[self.attribute]
        dice, limit = [*map(str, self.faces)], [f"{attribute} {self.score}"]
        if self.load:
            dice.append(tr("loot {count}", count=self.load))
        if self.determination:
            limit.append(tr("determination {count}", count=self.determination))
        why = tr(_TESTS.get(self.rule, _TEST), name=name, attribute=attribute)
        total = sum(self.faces) + self.load
        verdict = tr(
            _PASSED if self.passed else _FAILED,
            dice=" + ".join(dice),
            total=total,
            limit=" + ".join(limit),
        )
        return f"{why} {verdict}"


class DeterminationSet(Fact[State], frozen=True, tag="determination_set"):
    """A hero gained or discarded determination tokens."""

    seat: int
    tokens: int
    obstacle: str | None

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, determination=self.tokens, obstacle=self.obstacle)

    def tell(self, names: QuestNarrator) -> str:
        if not self.tokens:
            return tr("{name} has no determination left.", name=names[self.seat])
        return trn(
            "{name} now has {n} determination token, to ease another test.",
            "{name} now has {n} determination tokens, to ease another test.",
            self.tokens,
            name=names[self.seat],
        )

    def is_minor(self, names: QuestNarrator) -> bool:
        return not self.tokens


class Wounded(Fact[State], frozen=True, tag="wounded"):
    """A hero took wounds, and now has `total`."""

    seat: int
    wounds: int
    total: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, wounds=self.total)

    def tell(self, names: QuestNarrator) -> str:
        name, life = names[self.seat], sheet_of(self.seat, names).life
        if self.rule in ("DQ-58", "DQ-75", "DQ-78"):
            return trn(
                "The fight's damage becomes {n} wound: {name} has {left} of {life} life.",
                "The fight's damage becomes {n} wounds: {name} has {left} of {life} life.",
                self.wounds,
                name=name,
                left=life - self.total,
                life=life,
            )
        return trn(
            "{name} takes {n} wound, and has {left} of {life} life.",
            "{name} takes {n} wounds, and has {left} of {life} life.",
            self.wounds,
            name=name,
            left=life - self.total,
            life=life,
        )


class Healed(Fact[State], frozen=True, tag="healed"):
    """A hero removed wounds, and now has `total`."""

    seat: int
    wounds: int
    total: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, wounds=self.total)

    def tell(self, names: QuestNarrator) -> str:
        life = sheet_of(self.seat, names).life
        return trn(
            "{name} heals {n} wound, and has {left} of {life} life.",
            "{name} heals {n} wounds, and has {left} of {life} life.",
            self.wounds,
            name=names[self.seat],
            left=life - self.total,
            life=life,
        )


class Delayed(Fact[State], frozen=True, tag="delayed"):
    """A hero will lose one more turn."""

    seat: int
    turns_to_lose: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, turns_to_lose=self.turns_to_lose)

    def tell(self, names: QuestNarrator) -> str:
        return trn(
            "{name} will lose {n} turn.",
            "{name} will lose {n} turns.",
            self.turns_to_lose,
            name=names[self.seat],
        )


class DeathPutOff(Fact[State], frozen=True, tag="death_put_off"):
    """A hero who would have been killed lives on, with fewer wounds."""

    seat: int
    cause: str
    wounds: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, wounds=self.wounds, stuck=False)

    def tell(self, names: QuestNarrator) -> str:
        life = sheet_of(self.seat, names).life
        if self.cause == "walled_in":
            return tr(
                "{name} is walled in, but cheats death with {left} of {life} life.",
                name=names[self.seat],
                left=life - self.wounds,
                life=life,
            )
        return tr(
            "{name} should die, but cheats death with {left} of {life} life.",
            name=names[self.seat],
            left=life - self.wounds,
            life=life,
        )


class HeroKilled(Fact[State], frozen=True, tag="hero_killed"):
    """A hero died."""

    seat: int
    cause: str

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, whereabouts="dead")

    def tell(self, names: QuestNarrator) -> str:
        rule = self.rule
        if rule == "DQ-43":
            # A pack's card or monster may have any id, so the cause alone does not say what it is.
            rule = next((fact.rule for fact in names.earlier if isinstance(fact, Wounded)), rule)
        if rule in _DEATHS:
            return tr(_DEATHS[rule], name=names[self.seat])
        killer = (names.pack.printed_noun if rule == "DQ-36" else names.pack.monster_noun).get(
            self.cause
        )
        if killer is None:
            return tr("{name} dies.", name=names[self.seat])
        return tr("{name} is killed by {killer:the}.", name=names[self.seat], killer=killer)


class HeroLeft(Fact[State], frozen=True, tag="hero_left"):
    """A hero left the dungeon with his loot."""

    seat: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, whereabouts="left")

    def tell(self, names: QuestNarrator) -> str:
        return tr("{name} gets out of the dungeon with the loot.", name=names[self.seat])


class HeroResigned(Fact[State], frozen=True, tag="hero_resigned"):
    """A seat gave up, and its hero was removed."""

    seat: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, whereabouts="resigned")

    def tell(self, names: QuestNarrator) -> str:
        return tr("{name} leaves the game.", name=names[self.seat])
