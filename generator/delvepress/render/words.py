"""Every fixed word of the output, from templates/words/, so that a translation needs no Python."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2.sandbox import SandboxedEnvironment

from delvepress.content.yaml_loader import Mapping, Node, Scalar, load_yaml
from delvepress.errors import InputError, suggest
from delvepress.model.imprint import NO_IMPRINT, Imprint


def signed(number: int) -> str:
    """+2, 0 or −1, with a true minus sign."""
    return f"{number:+d}".replace("-", "−") if number else "0"


class Words:
    """Phrases by dotted key: `game.path.hidden` is `path: {hidden: …}` in game.yaml.

    A phrase is plain text and may hold Jinja, with the filter `signed`, `say` and `imprint`.
    """

    def __init__(self, folders: Sequence[Path], imprint: Imprint = NO_IMPRINT) -> None:
        self.imprint = imprint
        self._phrases: dict[str, Scalar] = {}
        environment = SandboxedEnvironment(undefined=jinja2.StrictUndefined)
        environment.filters["signed"] = signed
        self._compiled = cache(environment.from_string)
        for folder in reversed(folders):
            for path in sorted(folder.glob("*.yaml")):
                self._add(path.stem, load_yaml(path))

    def _add(self, key: str, node: Node) -> None:
        if isinstance(node, Mapping):
            for name, child in node.items():
                self._add(f"{key}.{name}", child)
        elif isinstance(node, Scalar):
            self._phrases[key] = node
        else:
            raise InputError(f"{node.where}: expected a phrase. Put text with [ in quotes.")

    def under(self, key: str) -> list[str]:
        """The keys one level below a key, in the order written."""
        below = (name[len(key) + 1 :] for name in self._phrases if name.startswith(f"{key}."))
        return [f"{key}.{name}" for name in dict.fromkeys(n.split(".")[0] for n in below)]

    def say(self, key: str, /, **context: Any) -> str:
        if key not in self._phrases:
            raise InputError(f"No phrase '{key}' in words/. {suggest(key, self._phrases)}")
        phrase = self._phrases[key]
        if "{" not in phrase:
            return str(phrase)
        try:
            return self._compiled(phrase).render(context, say=self.say, imprint=self.imprint)
        except (jinja2.TemplateError, ArithmeticError, TypeError, ValueError) as error:
            raise InputError(f"{phrase.where}: {error}") from None
