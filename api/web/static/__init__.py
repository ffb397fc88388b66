"""The files of the browser table, the replay viewer and `/docs`.

`main.js` and `viewer.js` are built from `clients/web`.
"""

from importlib.resources import files

STATIC = files(__name__)

# Trusted Types stop a script from turning text into markup, but for the parsing of our pictures.
CONFINED = (
    "default-src 'none'; base-uri 'none'; form-action 'none'; "
    "require-trusted-types-for 'script'; trusted-types picture"
)
