"""DungeonQuest, as the engine sees it."""

from functools import partial

from dungeonlog.core.games.dungeonquest import facts, rules
from dungeonlog.core.games.dungeonquest.bot.determinization import imagine
from dungeonlog.core.games.dungeonquest.bot.greedy import greedy
from dungeonlog.core.games.dungeonquest.facts.statistics import DICE, chronicle
from dungeonlog.core.games.dungeonquest.model import actions
from dungeonlog.core.games.dungeonquest.model.content import DEFAULT_PACK, PACKS, QuestPack
from dungeonlog.core.games.dungeonquest.model.options import (
    QuestOptions,
    check_options,
    random_options,
)
from dungeonlog.core.games.dungeonquest.model.state import State, initial
from dungeonlog.core.games.dungeonquest.model.view import QuestView
from dungeonlog.core.games.dungeonquest.picture.cover import cover
from dungeonlog.core.games.dungeonquest.picture.illustrations import illustration
from dungeonlog.core.games.dungeonquest.picture.table import picture
from dungeonlog.core.games.dungeonquest.picture.text_board import text_board
from dungeonlog.core.games.dungeonquest.rules import corrections, endings, setup
from dungeonlog.core.games.dungeonquest.rules.invariants import broken_invariants
from dungeonlog.core.games.dungeonquest.rules.pack_check import check_pack
from dungeonlog.core.games.dungeonquest.rules.view import view
from dungeonlog.core.games.dungeonquest.words.catalogue import PACKAGE
from dungeonlog.core.games.dungeonquest.words.context import public_context
from dungeonlog.core.games.dungeonquest.words.draws import draw_wording
from dungeonlog.core.games.dungeonquest.words.facts import sentences
from dungeonlog.core.games.dungeonquest.words.facts.endings import ending
from dungeonlog.core.games.dungeonquest.words.guide import guide
from dungeonlog.core.games.dungeonquest.words.labels import label
from dungeonlog.core.games.dungeonquest.words.pack_texts import pack_texts
from dungeonlog.rules import Action, Fact, GameEnded, Ruleset, agenda, defined_in, read_reference

PROCEDURE: agenda.Procedure[State] = agenda.Procedure(defined_in(agenda.Step, rules))

RULESET: Ruleset[State, Action, QuestView, QuestOptions, QuestPack] = Ruleset(
    id="dungeonquest",
    name="DungeonQuest",
    seats=range(1, 5),
    rules=read_reference(PACKAGE),
    rules_version=3,
    options_type=QuestOptions,
    pack_type=QuestPack,
    view_type=QuestView,
    action_types=defined_in(Action, actions),
    fact_types=(*defined_in(Fact, facts), GameEnded, PROCEDURE.awaited),
    packs=PACKS,
    default_pack=DEFAULT_PACK,
    check_pack=check_pack,
    check_options=check_options,
    initial=initial,
    start=PROCEDURE.around(setup.set_up),
    to_act=agenda.to_act,
    actions=agenda.offered,
    objection=agenda.objection,
    decide=PROCEDURE.around(agenda.answer),
    resign=PROCEDURE.around(endings.resign),
    draw_wording=draw_wording,
    correction_types=corrections.CORRECTIONS,
    correct=PROCEDURE.around(corrections.correct),
    view=view,
    imagine=imagine,
    worked_out=(),
    bots={"greedy": greedy},
    random_options=partial(random_options, PACKS[DEFAULT_PACK]),
    broken_invariants=broken_invariants,
    dice=DICE,
    chronicle=chronicle,
    named_label=label,
    public_context=public_context,
    sentences=sentences,
    ending=ending,
    guide=guide,
    names=pack_texts,
    board=text_board,
    picture=picture,
    illustration=illustration,
    cover=cover,
)
