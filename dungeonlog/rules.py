"""All that a game imports from dungeonlog. docs/guides/add-a-game.md says what each name is for.

These names are a promise: see docs/design/compatibility.md.
"""

from dungeonlog.core.engine import agenda
from dungeonlog.core.engine.actions import Action, type_of
from dungeonlog.core.engine.text.plain import wrap_lines
from dungeonlog.core.engine.chronicle import Chronicle
from dungeonlog.core.engine.corrections import (
    Correction,
    CorrectionForm,
    CorrectionQuestion,
    number,
    one_of,
)
from dungeonlog.core.engine.reporting import DrawWording
from dungeonlog.core.engine.illustrations import die, revealed, rolled
from dungeonlog.core.engine.drawing import (
    BLUE,
    EDGE,
    FAINT,
    GOLD,
    GREEN,
    INK,
    RED,
    WHITE,
    Look,
    Shape,
    circle,
    group,
    line,
    path,
    pawn,
    rect,
    keyed,
    scaled,
    text,
)
from dungeonlog.core.engine.ending import GameEnded
from dungeonlog.core.engine.errors import Refusal, bad_content, bad_option, illegal
from dungeonlog.core.engine.facts import Fact, Names
from dungeonlog.core.engine.forms import Answer, Form, Question
from dungeonlog.core.engine.text.guides import Guide, Named
from dungeonlog.core.engine.text.plain import plain_label
from dungeonlog.core.engine.text.languages import N_, Catalogue, Noun
from dungeonlog.core.engine.narration import capitalised, counted, spoken
from dungeonlog.core.engine.text.narrators import Narrator, numbered, series
from dungeonlog.core.engine.packs import (
    Data,
    Faults,
    Id,
    Pack,
    PackCheck,
    Title,
    read_packs,
    repeated_ids,
)
from dungeonlog.core.engine.pictures import Box, CardFace, CardRow, Meter, Panel, Picture, Scene
from dungeonlog.core.engine.piles import (
    Pile,
    Stock,
    distinct,
    minus,
    pile_of,
    plus,
    put,
    selections,
)
from dungeonlog.core.engine.play import Play
from dungeonlog.core.engine.reference import read_reference
from dungeonlog.core.engine.ruleset import Result, Ruleset
from dungeonlog.core.engine.seats import clockwise
from dungeonlog.core.engine.shapes import defined_in
from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.core.engine.text.sentences import Sentences

__all__ = [
    "BLUE", "EDGE", "FAINT", "GOLD", "GREEN", "INK", "N_", "RED", "WHITE", "Action", "Answer",
    "Box", "CardFace", "CardRow", "Catalogue", "Chronicle", "Data", "Fact", "Faults", "Form",
    "GameEnded", "Guide", "Id", "Look", "Meter", "Named", "Names", "Narrator", "Noun", "Pack",
    "PackCheck", "Panel", "Picture", "Pile", "Play", "Question", "Refusal", "Result", "Ruleset",
    "Scene", "Sentences", "Shape", "Stock", "Title", "Viewer", "agenda", "bad_content", "bad_option",
    "capitalised", "circle", "clockwise", "counted", "defined_in", "distinct", "group", "illegal",
    "line", "minus", "numbered", "path", "pawn", "pile_of", "plain_label",
    "plus", "put", "read_packs", "read_reference", "rect", "repeated_ids",
    "scaled", "selections", "series", "spoken", "text", "type_of", "wrap_lines",
    "Correction", "CorrectionForm", "CorrectionQuestion", "DrawWording", "number", "one_of",
    "die", "keyed", "revealed", "rolled",
]  # fmt: skip
