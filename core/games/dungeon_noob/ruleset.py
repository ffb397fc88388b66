"""Dungeon Noob, as the engine sees it."""

from functools import partial
from typing import get_args

from dungeonlog.core.games.dungeon_noob import facts
from dungeonlog.core.games.dungeon_noob.bot.determinization import imagine
from dungeonlog.core.games.dungeon_noob.bot.greedy import greedy
from dungeonlog.core.games.dungeon_noob.facts.statistics import DICE, chronicle
from dungeonlog.core.games.dungeon_noob.model.actions import NoobAction
from dungeonlog.core.games.dungeon_noob.model.content import DEFAULT_PACK, PACKAGE, PACKS, NoobPack
from dungeonlog.core.games.dungeon_noob.model.options import (
    NoobOptions,
    check_options,
    random_options,
    real_table,
)
from dungeonlog.core.games.dungeon_noob.model.state import State, initial
from dungeonlog.core.games.dungeon_noob.model.view import NoobView
from dungeonlog.core.games.dungeon_noob.picture.cover import cover
from dungeonlog.core.games.dungeon_noob.picture.illustrations import illustration
from dungeonlog.core.games.dungeon_noob.picture.table import picture
from dungeonlog.core.games.dungeon_noob.picture.text_board import text_board
from dungeonlog.core.games.dungeon_noob.rules import decisions, endings, objections, setup, turns
from dungeonlog.core.games.dungeon_noob.rules.corrections import CORRECTIONS
from dungeonlog.core.games.dungeon_noob.rules.invariants import broken_invariants
from dungeonlog.core.games.dungeon_noob.rules.pack_check import check_pack
from dungeonlog.core.games.dungeon_noob.rules.view import WORKED_OUT, view
from dungeonlog.core.games.dungeon_noob.words.draws import draw_wording
from dungeonlog.core.games.dungeon_noob.words.facts import sentences
from dungeonlog.core.games.dungeon_noob.words.facts.endings import ending
from dungeonlog.core.games.dungeon_noob.words.guide import guide
from dungeonlog.core.games.dungeon_noob.words.labels import label
from dungeonlog.core.games.dungeon_noob.words.narrator import public_context
from dungeonlog.core.games.dungeon_noob.words.pack_texts import pack_texts
from dungeonlog.rules import Fact, GameEnded, Ruleset, defined_in, read_reference

RULESET: Ruleset[State, NoobAction, NoobView, NoobOptions, NoobPack] = Ruleset(
    id="dungeon-noob",
    name="Dungeon Noob",
    seats=range(2, 5),
    rules=read_reference(PACKAGE),
    rules_version=2,
    options_type=NoobOptions,
    pack_type=NoobPack,
    view_type=NoobView,
    action_types=get_args(NoobAction),
    fact_types=(*defined_in(Fact, facts), GameEnded),
    packs=PACKS,
    default_pack=DEFAULT_PACK,
    check_pack=check_pack,
    check_options=check_options,
    initial=initial,
    start=setup.set_up,
    to_act=turns.to_act,
    actions=decisions.legal_actions,
    objection=objections.objection,
    decide=decisions.decide,
    resign=endings.resign,
    view=view,
    bots={"greedy": greedy},
    random_options=partial(random_options, PACKS[DEFAULT_PACK]),
    broken_invariants=broken_invariants,
    imagine=imagine,
    worked_out=WORKED_OUT,
    dice=DICE,
    chronicle=chronicle,
    real_table=real_table,
    draw_wording=draw_wording,
    correction_types=CORRECTIONS,
    named_label=label,
    public_context=public_context,
    ending=ending,
    guide=guide,
    names=pack_texts,
    sentences=sentences,
    board=text_board,
    picture=picture,
    illustration=illustration,
    cover=cover,
)
