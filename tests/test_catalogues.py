"""Every message is translated, with the same parameters, and with noun forms that exist."""

from string import Formatter

import pytest

from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.engine.text.languages import NOUN, _noun_classes, languages, speaking, tr
from dungeonlog.core.table.model.names import ACTORS
from tests.support.catalogues import FOLDERS, GAMES, catalogue, template

each_folder = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
each_language = pytest.mark.parametrize("language", languages()[1:])


def as_tuple(text):
    return (text,) if isinstance(text, str) else tuple(text)


def parameters(text):
    return [(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None]


def faults_of(text, context, language):
    classes = _noun_classes(language)
    if context == NOUN and text.partition("|")[2] not in {"", *classes}:
        yield f"{text}: no such class"
    for name, form in parameters(text):
        if not name.isidentifier() or form.lower() not in {"", "bare", *classes["name"]}:
            yield f"{text}: {{{name}:{form}}}"


@each_folder
def test_the_english_has_named_parameters_and_known_forms(folder):
    texts = [(text, one.context) for one in template(folder) if one.id for text in as_tuple(one.id)]

    assert texts
    assert [fault for text in texts for fault in faults_of(*text, "en")] == []


@each_folder
@each_language
def test_a_catalogue_has_every_message_of_the_source_and_no_other(folder, language):
    ours, theirs = (
        {(one.context, as_tuple(one.id)) for one in messages if one.id}
        for messages in (template(folder), catalogue(folder, language))
    )

    assert ours == theirs, "Run `make messages`."


@each_folder
@each_language
def test_each_message_is_translated_with_the_same_parameters(folder, language):
    faults = []
    for one in filter(lambda one: one.id, catalogue(folder, language)):
        wanted = {name for name, _ in parameters(as_tuple(one.id)[-1])} - {"n"}
        for text in as_tuple(one.string):
            used = {name for name, _ in parameters(text)}
            if one.fuzzy or not text or used - {"n"} != wanted:
                faults.append(one.id)
            faults += faults_of(text, one.context, language)

    assert faults == []


@pytest.mark.parametrize(
    ("name", "told"), [("Ina", "qu\u2019Ina"), ("Émile", "qu\u2019Émile"), ("Bob", "que Bob")]
)
def test_french_elides_before_a_players_name(name, told):
    with speaking("fr"):
        sentence = tr("{official:The} checks {name} in.", official=ACTORS["referee"], name=name)

    assert sentence == f"L\u2019arbitre confirme {told} est là."


@each_language
@pytest.mark.parametrize("folder", GAMES, ids=lambda folder: folder.name)
def test_every_numbered_rule_is_translated(folder, language):
    rules = find_ruleset(folder.name.replace("_", "-")).rules
    english = dict(rules)

    with speaking(language):
        assert [name for name in english if rules[name].text == english[name].text] == []
