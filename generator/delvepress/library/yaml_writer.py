"""Writes YAML for our own loader, which reads every scalar as text."""

from collections.abc import Mapping
from typing import Any, ClassVar

import yaml


class _Dumper(yaml.SafeDumper):
    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]  # so `true` has no quotes


def plain(node: object) -> Any:
    """A loaded node as dicts, lists and strings."""
    if isinstance(node, Mapping):
        typed = getattr(node, "typed", {})
        # Below `edits`, a key is a label, which the loader's own form of it would spoil.
        return {
            str(typed[k] if k[-1:].isdigit() and k in typed else k): plain(v)
            for k, v in node.items()
        }
    return [plain(item) for item in node] if isinstance(node, list) else str(node)


def as_yaml(tree: Mapping[str, Any]) -> bytes:
    text = yaml.dump(plain(tree), None, _Dumper, sort_keys=False, allow_unicode=True, width=100)
    return text.encode()
