"""The files of the browser table, the replay viewer and `/docs`.

Each page's first script is here. `page/` builds elements, forms and words, and `client/` speaks to
the API and keeps the tokens. `lobby/`, `table/`, `desk/` and `check/` are the screens.
"""

from importlib.resources import files

STATIC = files(__name__)

# Trusted Types stop a script from turning text into markup, but for the parsing of our pictures.
CONFINED = (
    "default-src 'none'; base-uri 'none'; form-action 'none'; "
    "require-trusted-types-for 'script'; trusted-types picture"
)
