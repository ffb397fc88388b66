"""The game's messages, which `locale/` translates."""

from dungeonlog.core.games.dungeon_noob.built_in import PACKAGE
from dungeonlog.rules import Catalogue

_CATALOGUE = Catalogue(PACKAGE)
tr, trn, noun = _CATALOGUE.tr, _CATALOGUE.trn, _CATALOGUE.noun
cached = _CATALOGUE.cached
