"""The protocol between a game and everything else."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.chronicle import Chronicle, no_chronicle
from dungeonlog.core.engine.corrections import Correction
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.facts import Fact
from dungeonlog.core.engine.forms import Form, no_form
from dungeonlog.core.engine.narration import spoken
from dungeonlog.core.engine.packs import Data, Pack
from dungeonlog.core.engine.pictures import Picture, Scene, no_illustration, plain_picture
from dungeonlog.core.engine.play import Play
from dungeonlog.core.engine.reference import Rule
from dungeonlog.core.engine.reporting import DrawWording, plain_wording
from dungeonlog.core.engine.text.guides import Guide, Named, no_guide, no_names
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.engine.text.narrators import AnyNarrator
from dungeonlog.core.engine.text.plain import plain_board, plain_label
from dungeonlog.core.engine.text.sentences import Sentences
from dungeonlog.core.engine.viewers import Viewer


class Result(Struct, frozen=True, omit_defaults=True):
    """How a game ended. `scores` is by seat, in games that have them."""

    winners: tuple[int, ...]
    """The seats that won. It may be several, or none."""
    reason: str
    """Why it ended, as an id that is not translated, such as `aborted`."""
    scores: tuple[int, ...] | None = None
    """By seat. Absent if this ending has no scores."""


def plain_ending(result: Result, names: AnyNarrator) -> str:
    return f"The game is won by {names.of(result.winners)} ({spoken(result.reason)})."


class GameState(Protocol):
    """Plain frozen data, which the reducers alone produce."""

    @property
    def result(self) -> Result | None: ...


S = TypeVar("S", bound=GameState)
A = TypeVar("A", bound=Action)
V = TypeVar("V", bound=Struct)
Opt = TypeVar("Opt", bound=Data)
P = TypeVar("P", bound=Pack)

Bot: TypeAlias = Callable[[V, Sequence[A], Random], A]
"""It chooses from what its seat is shown, as a person does."""


def random_bot(view: object, actions: Sequence[A], rng: Random) -> A:
    return rng.choice(actions)


@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset(Generic[S, A, V, Opt, P]):
    """A game, published under the entry-point group `dungeonlog.rulesets`."""

    id: str
    name: str
    seats: range
    cooperative: bool = False
    """Whether the seats win together, so that a win with several winners is no draw."""
    rules: Mapping[str, Rule]
    rules_version: int
    """Rises whenever the same state, action and draws can give other facts than before."""

    options_type: type[Opt]
    pack_type: type[P]
    view_type: type[V]
    action_types: Sequence[type[A]]
    fact_types: Sequence[type[Fact[S]]]

    packs: Mapping[str, P]
    default_pack: str
    check_pack: Callable[[P], None]
    """Raises `bad_content` for a pack that has the right shape but cannot be played.

    A `PackCheck` also lets `dungeonlog pack check` list the faults after the first.
    """
    check_options: Callable[[int, Opt, P], None]
    """Raises `bad_option` for options that do not suit this many seats or this pack."""

    initial: Callable[[int, Opt, P], S]
    """The box as it is opened, before any fact. Like a reducer, it never judges or draws."""
    start: Callable[[Play[S]], None]
    to_act: Callable[[S], tuple[int, ...]]
    """The seats that are awaited. Others may still have optional actions."""
    actions: Callable[[S, int], Sequence[A]]
    """All that a seat may do in an unfinished game, ready to post."""
    objection: Callable[[S, int, A], Refusal | None]
    """Why an unlisted action is illegal, from what the seat can see.

    None accepts it, which is only for an attested action with too many values to list.
    """
    decide: Callable[[Play[S], int, A], None]
    """Carries out a legal action, and every step after it that holds no choice."""
    resign: Callable[[Play[S], int], None]
    view: Callable[[S, Viewer], V]
    """Built field by field. What the viewer may not see is None, in a field of its own."""

    bots: Mapping[str, Bot[V, A]]
    """Besides `random`, which every game has."""
    random_options: Callable[[int, Random], Opt]
    """Any options that suit this many seats and the default pack, for simulation."""
    broken_invariants: Callable[[S], Iterable[str]]
    """What is wrong with a state that legal play should never reach."""
    sentences: Sentences = field(default_factory=Sentences)
    """For the facts that do not tell themselves."""
    named_label: Callable[[V, A, AnyNarrator], str] = lambda view, one, _: plain_label(view, one)
    """A few words for a button, which tell the action from the others listed with this view."""
    public_context: Callable[[S], object] = lambda state: None
    """What everyone knows of a state and a sentence may need, such as who is fighting whom."""
    ending: Callable[[Result, AnyNarrator], str] = plain_ending
    """A sentence that says who won, and why."""
    guide: Callable[[], Guide] = no_guide
    names: Callable[[P], Mapping[str, Named]] = no_names
    """For each id of the pack, and for each option as `option/NAME`."""
    board: Callable[[V, AnyNarrator], Sequence[str]] = plain_board
    """The view as lines of text, for a terminal."""
    picture: Callable[[V, AnyNarrator, Sequence[A]], Picture] = plain_picture
    """The view as a drawing, with a spot for each of the viewer's actions that has a place."""
    illustration: Callable[[Fact[S], AnyNarrator], Scene | None] = no_illustration
    """What a fact shows for a moment and leaves no trace of in the view, such as a roll."""
    cover: Callable[[], Scene | None] = lambda: None
    """The picture by which a lobby shows the game, 16 wide to 9 high."""
    form: Callable[[V], Form | None] = no_form
    """The questions by which the awaited seat enters an attested action, if one is due."""
    imagine: Callable[[S, int, Random], S] | None = None
    """The state with all that this seat cannot see drawn anew, from what it can see alone."""
    worked_out: Sequence[str] | None = None
    """The view's fields that rules compute, and facts do not record, as `/guilds/*/price`.

    They may be wrong for a version that older rules decided. With None, any field may be.
    """
    dice: Sequence[str] = ()
    """The streams that are dice, whose faces the statistics count."""
    chronicle: Callable[[Sequence[Fact[S]]], Chronicle] = no_chronicle
    """Reads a finished game's facts, undone ones left out, for the statistics."""
    real_table: Callable[[Opt, P], Opt] = lambda options, pack: options
    """The options as a game with reported chance has them. It may raise `bad_option`."""
    draw_wording: Callable[[Play[S], str, AnyNarrator], DrawWording] = plain_wording
    """How to ask a person for a draw from that stream, given the play so far."""
    correction_types: Sequence[type[Correction[S]]] = ()
    correct: Callable[[Play[S], Correction[S]], None] = lambda play, one: one.apply(play)
    """Carries out a correction, and every step after it that holds no choice."""

    @property
    def bot_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(("random", *self.bots)))

    def bot(self, name: str) -> Bot[V, A]:
        if name not in self.bot_names:
            known = ", ".join(self.bot_names)
            raise Refusal(
                Code.INVALID_SEATS,
                tr(
                    "{game} has no bot {name}; it has {bots}.",
                    game=self.name,
                    name=repr(name),
                    bots=known,
                ),
            )
        return self.bots.get(name, random_bot)


# Rulesets are found at run time, so code that serves them all cannot know their types.
AnyRuleset: TypeAlias = Ruleset[Any, Any, Any, Any, Any]
AnyFact: TypeAlias = Fact[Any]
