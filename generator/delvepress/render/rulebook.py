"""The rules of both games as plain text, with every number taken from `Rules`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Any

from delvepress.model.additions import Effect
from delvepress.model.grid import GARDEN
from delvepress.model.rules import RELICS, EventKind, Rules, Truth
from delvepress.render.words import Words, signed

_BONUSES = ("fight", "flee", "scout", "spirit", "grace", "rest_heal")
_REPLACEMENTS = ("cache_heal", "hazard_damage", "prowler_hp")


@dataclass(frozen=True)
class Step:
    """A lead term, to print in bold with whatever punctuation suits the page, and its rule."""

    term: str
    text: str


@dataclass(frozen=True)
class Table:
    """A table whose first column names its rows."""

    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, kw_only=True)
class Section:
    """A part of the rules: paragraphs, then steps, then tables. Any of them may be empty."""

    id: str
    heading: str
    paragraphs: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    numbered: bool = False  # the steps happen in this order
    tables: tuple[Table, ...] = ()


def rules_of_play(
    rules: Rules, garden: str, words: Words, *, sites: bool = True, look_up: bool = False
) -> tuple[Section, ...]:
    """The whole labyrinth game. `garden` is its name; a book with no sites omits their rule.

    `look_up` is for a second-edition zine, whose finds and Bearings are in numbered notes.
    """
    source = _source(rules, look_up)
    tables = {
        "seekers": (_seeker_table(rules, words),),
        "discord": (_modifier_table(rules, words, with_threat=source == "gamebook"),),
        "returns": _return_tables(rules, words),
    }
    context = _context(rules, garden, look_up)
    return tuple(
        _section(key, words, context, tables.get(_last(key), ()))
        for key in words.under(f"{source}.play")
        if (sites or _last(key) != "sites") and words.say(f"{key}.heading", **context)
    )


def turn_summary(rules: Rules, garden: str, words: Words, *, look_up: bool = False) -> Section:
    """A reminder for the handout, with the Modifier's table."""
    source, context = _source(rules, look_up), _context(rules, garden, look_up)
    table = _modifier_table(rules, words, with_threat=source == "gamebook")
    return _section(f"{source}.summary", words, context, (table,))


def advice(rules: Rules, words: Words) -> Section:
    """Tips for the second edition's game."""
    return _section("gamebook.advice", words, _context(rules, "", look_up=True))


def site_rules(words: Words) -> Section:
    """Movement in a site, as four steps."""
    return _section("rules.site", words, {})


def event_label(kind: EventKind, rules: Rules, truth: Truth, words: Words) -> Step:
    """An event's name and all that it does in a Biome: Hazard, "PV or −3 HP and Shift"."""
    rule = words.say(f"rules.event.{kind}", rules=rules.under(truth), truth=truth)
    return Step(words.say(f"game.event.{kind}"), rule)


def truth_effect(truth: Truth, words: Words) -> str:
    """What a Truth does, without its own text: "Flee −2"."""
    effects = [name for name in _BONUSES if getattr(truth, name)]
    effects += [name for name in _REPLACEMENTS if getattr(truth, name) is not None]
    said = [words.say(f"rules.truth.{name}", value=getattr(truth, name)) for name in effects]
    return words.say("rules.truth.all", effects=said)


def discord_shift(die: int, rules: Rules, words: Words) -> str:
    """The first line of an entry: "Discord +2 (die 8)"."""
    return words.say("rules.discord_shift", die=die, shift=rules.discord.shifts[die - 1])


def scout_prompt(rules: Rules, truth: Truth, words: Words) -> str:
    """The question printed before the size: "Scout? (PV −2 against 6)"."""
    return words.say("rules.scout_prompt", rules=rules, truth=truth)


def relic_label(name: str, rules: Rules, words: Words) -> str:
    """The rule printed with a relic's scene: "Take the Wick: Discord +3"."""
    return words.say("rules.relic_label", name=name, rules=rules)


def effect_text(effect: Effect, words: Words) -> str:
    """What a power, a burden or an errand's gain does: "Fight +3"."""
    changes = {name: value for name, value in vars(effect).items() if value}
    said = [words.say(f"rules.effect.{name}", value=value) for name, value in changes.items()]
    return words.say("rules.truth.all", effects=said)


def for_templates(words: Words) -> dict[str, Callable[..., Any]]:
    """Returns the functions above by the names that users' templates rely on."""
    return {
        "discord_shift": partial(discord_shift, words=words),
        "event_label": partial(event_label, words=words),
        "relic_label": partial(relic_label, words=words),
        "rules_of_play": partial(rules_of_play, words=words),
        "scout_prompt": partial(scout_prompt, words=words),
        "site_rules": partial(site_rules, words=words),
        "truth_effect": partial(truth_effect, words=words),
        "turn_summary": partial(turn_summary, words=words),
    }


def _source(rules: Rules, look_up: bool) -> str:
    """The file in words/ that has these rules. A first-edition copy cannot hide the second's."""
    return "gamebook" if look_up or rules.has_additions else "rules"


def _context(rules: Rules, garden: str, look_up: bool) -> dict[str, Any]:
    return {
        "look_up": look_up,
        "rules": rules,
        "discord": rules.discord,
        "garden": garden,
        "centre": GARDEN,
        "relics": RELICS,
        "seeker": next(iter(rules.seekers.values())),
    }


def _section(
    key: str, words: Words, context: dict[str, Any], tables: tuple[Table, ...] = ()
) -> Section:
    in_order = words.under(f"{key}.in_order")
    paragraphs = (words.say(name, **context) for name in words.under(f"{key}.paragraphs"))
    steps = (
        Step(words.say(f"{name}.term", **context), words.say(f"{name}.text", **context))
        for name in in_order or words.under(f"{key}.steps")
    )
    return Section(
        id=_last(key),
        heading=words.say(f"{key}.heading", **context),
        paragraphs=tuple(filter(None, paragraphs)),
        steps=tuple(step for step in steps if step.text),
        numbered=bool(in_order),
        tables=tables,
    )


def _last(key: str) -> str:
    return key.rpartition(".")[2]


def _seeker_table(rules: Rules, words: Words) -> Table:
    return Table(
        tuple(map(words.say, words.under("rules.table.seekers"))),
        tuple(
            (seeker.name, *map(str, (seeker.fight, seeker.pathfinding, seeker.spirit, seeker.hp)))
            for seeker in rules.seekers.values()
        ),
    )


def _return_tables(rules: Rules, words: Words) -> tuple[Table, Table]:
    shifts = [signed(shift) for shift in rules.discord.shifts]
    sizes = [words.say(f"game.size.{size}") for size in rules.sizes]
    return _lookup("shift", shifts, words), _lookup("size", sizes, words)


def _modifier_table(rules: Rules, words: Words, with_threat: bool) -> Table:
    discord = rules.discord
    values = range(discord.lowest, discord.highest + 1)
    modifiers = [signed(discord.modifier(value)) for value in values]
    table = _lookup("modifier", modifiers, words, first=discord.lowest)
    if not with_threat:
        return table
    threats = (str(rules.threat + by) for by, _ in groupby(map(discord.modifier, values)))
    return Table(table.head, (*table.rows, (words.say("gamebook.threat"), *threats)))


def _lookup(name: str, results: Sequence[str], words: Words, first: int = 1) -> Table:
    """Two rows, in which numbers with the same result share a column."""
    head, row = [words.say(f"rules.table.{name}.by")], [words.say(f"rules.table.{name}.gives")]
    for result, run in groupby(results):
        last = first + len(list(run)) - 1
        head.append(f"{first}–{last}" if last > first else str(first))
        row.append(result)
        first = last + 1
    return Table(tuple(head), (tuple(row),))
