"""The game's messages. Their translations are in `locale/`."""

from dungeonlog.rules import Catalogue

PACKAGE = "dungeonlog.core.games.dungeonquest"

_CATALOGUE = Catalogue(PACKAGE)
tr, trn, noun = _CATALOGUE.tr, _CATALOGUE.trn, _CATALOGUE.noun
