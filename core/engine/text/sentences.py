"""A game's sentences, kept apart from its facts so that the reducers can be read without them."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, get_type_hints

from dungeonlog.core.engine.facts import Fact
from dungeonlog.core.engine.text.narrators import AnyNarrator

# Each function takes its own type of fact.
Sentence: TypeAlias = Callable[[Any, AnyNarrator], str]
Judgement: TypeAlias = Callable[[Any, AnyNarrator], bool]
S = TypeVar("S")
T = TypeVar("T", bound=Sentence)
J = TypeVar("J", bound=Judgement)


class Sentences:
    """Each decorator takes a function of a fact and a narrator, and goes by the fact's annotation.

    A fact that has no such function is asked itself, by its method of the same name.
    """

    def __init__(self) -> None:
        self._whole: dict[type, Sentence] = {}
        self._covered: dict[type, Sentence] = {}
        self._minor: dict[type, Judgement] = {}

    def tell(self, sentence: T) -> T:
        self._whole[_fact_type_of(sentence)] = sentence
        return sentence

    def tell_covered(self, sentence: T) -> T:
        self._covered[_fact_type_of(sentence)] = sentence
        return sentence

    def is_minor(self, judgement: J) -> J:
        self._minor[_fact_type_of(judgement)] = judgement
        return judgement

    def whole(self, kind: type[Fact[S]]) -> Sentence:
        return self._whole.get(kind, kind.tell)

    def covered(self, kind: type[Fact[S]]) -> Sentence:
        return self._covered.get(kind, kind.tell_covered)

    def minor(self, kind: type[Fact[S]]) -> Judgement:
        return self._minor.get(kind, kind.is_minor)


def _fact_type_of(function: Sentence | Judgement) -> type:
    kind: type = next(iter(get_type_hints(function).values()))
    return kind
