"""A moment at the table, for tests of rules: scripted draws in, facts and state out."""

import operator
from functools import cache, reduce

import msgspec
import pytest

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.play import Play
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.chance import DrawMismatch
from dungeonlog.core.engine.text import telling
from dungeonlog.core.engine.viewers import Viewer

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")


class Script:
    """Draws by stream, in the game's words: `green=5`, or `chest=["lottery", "atk_2"]`."""

    def __init__(self, draws):
        self.left = {s: list(v) if isinstance(v, list) else [v] for s, v in draws.items()}

    def draw(self, stream, outcomes):
        if not self.left.get(stream):
            raise DrawMismatch(f"the rules draw from {stream!r}, which the test did not script")
        wanted = self.left[stream].pop(0)
        if wanted not in outcomes:
            raise DrawMismatch(f"{wanted!r} cannot come from {stream!r}, which holds {outcomes}")
        return outcomes.index(wanted)


@cache
def _facts_decoder(ruleset):
    return msgspec.json.Decoder(list[reduce(operator.or_, ruleset.fact_types)])


class Scene:
    """Plays through the real legality check. `facts` are those of the last step."""

    def __init__(self, ruleset, state, seats):
        self.ruleset = ruleset
        self.before = self.state = state
        self.seats = seats
        self.facts = []

    def start(self, **draws):
        return self._step(lambda script: runner.start(self.ruleset, self.state, script), draws)

    def play(self, action, /, *, by=None, **draws):
        """Act for seat `by`, or for the first that is awaited. Every draw must be used."""
        seat = self._seat(by)
        return self._step(lambda s: runner.act(self.ruleset, self.state, seat, action, s), draws)

    def resign(self, seat, /, **draws):
        return self._step(lambda s: runner.resign(self.ruleset, self.state, seat, s), draws)

    def run(self, rule, /, **draws):
        """Run a rule that no action leads to, such as one that sets the scene."""

        def decide(script):
            rule(play := Play(self.state, script))
            return play

        return self._step(decide, draws)

    def refuses(self, action, /, *, by=None):
        """The refusal that an illegal action gets."""
        with pytest.raises(Refusal) as caught:
            runner.act(self.ruleset, self.state, self._seat(by), action, Script({}))
        assert caught.value.code == Code.ILLEGAL_ACTION
        assert caught.value.rule in self.ruleset.rules
        return caught.value

    @property
    def to_act(self):
        return runner.awaited(self.ruleset, self.state)

    def actions(self, kind=object, /, *, by=None):
        listed = runner.legal_actions(self.ruleset, self.state, self._seat(by))
        return [action for action in listed if isinstance(action, kind)]

    def happened(self, kind):
        return [fact for fact in self.facts if isinstance(fact, kind)]

    def view(self, seat=None):
        return self.ruleset.view(self.state, Viewer(seat))

    def told(self, seat=None):
        """The last step's facts as a seat, or a spectator, is shown them."""
        told = telling.show_facts(
            self.ruleset, self.pack, NAMES, lambda: self.before, self.facts, Viewer(seat)
        )
        return msgspec.to_builtins([shown for _, shown in told])

    def story(self, seat=None):
        """The sentences of those that are no bookkeeping."""
        return " ".join(fact["text"] for fact in self.told(seat) if not fact.get("minor"))

    @property
    def pack(self):
        return getattr(self.state, "pack", None)

    @property
    def narrator(self):
        return telling.narrator_at(self.ruleset, self.pack, NAMES, self.state)

    def label(self, action, /, *, by=None):
        return runner.guarded(
            self.ruleset.named_label, self.view(self._seat(by)), action, self.narrator
        )

    def _seat(self, by):
        return self.to_act[0] if by is None else by

    def _step(self, decide, draws):
        script = Script(draws)
        play = decide(script)
        assert not any(script.left.values()), f"draws were not used: {script.left}"
        stored = _facts_decoder(self.ruleset).decode(msgspec.json.encode(play.facts))
        assert stored == play.facts
        assert reduce(lambda state, fact: fact.reduce(state), stored, self.state) == play.state
        self.before, self.state, self.facts = self.state, play.state, play.facts
        assert {fact.rule for fact in self.facts} <= set(self.ruleset.rules)
        for seat in (None, *range(self.seats)):
            assert all(fact["text"] and "UNSET" not in fact["text"] for fact in self.told(seat))
        return self
