"""The docstrings under a class's fields, which Python itself throws away."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise


def field_docs(cls: type) -> dict[str, str]:
    docs: dict[str, str] = {}
    for base in reversed(cls.__mro__):
        docs |= _in_module(base.__module__).get(base.__name__, {})
    return docs


@cache
def _in_module(name: str) -> dict[str, dict[str, str]]:
    try:
        source = inspect.getsource(sys.modules[name])
    except (KeyError, OSError, TypeError):
        return {}
    classes = (node for node in ast.parse(source).body if isinstance(node, ast.ClassDef))
    return {node.name: _in_class(node) for node in classes}


def _in_class(node: ast.ClassDef) -> dict[str, str]:
    docs = {}
    for pair in pairwise(node.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=field)), ast.Expr(ast.Constant(str(text))):
                docs[field] = inspect.cleandoc(text)
    return docs
