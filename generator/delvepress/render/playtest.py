"""A playtest as plain text: the report on many games, and the story of one."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest
from typing import Any

from delvepress.model.labyrinth import Labyrinth, Rating
from delvepress.playtest.record import LOSSES, Beat
from delvepress.playtest.report import SeekerReport
from delvepress.render import rulebook
from delvepress.render.words import Words

WIDTH = 88


@dataclass(frozen=True)
class Line:
    text: str
    depth: int  # 0 for a heading, 1 for what is read, 2 for what the dice do about it


def report_text(
    labyrinth: Labyrinth, reports: Sequence[SeekerReport], panel: Rating, words: Words
) -> str:
    def say(key: str, **context: Any) -> str:
        return words.say(f"playtest.report.{key}", **context)

    def row(label: str, key: str, values: Iterable[object]) -> list[str]:
        return [label, *(say(key, it=value) if value else say("nothing") for value in values)]

    rows = [["", *(" ".join(report.name.split()) for report in reports)]]
    for key in ("wins", "label"):
        rows.append(row(say(f"{key}.name"), f"{key}.cell", reports))
    for key in ("segments_won", "segments_lost"):
        rows.append(row(say(key), "segments", (getattr(report, key) for report in reports)))
    causes = sorted(LOSSES, key=lambda cause: -sum(r.losses.get(cause, 0) for r in reports))
    losses = [
        row(say(f"cause.{cause}"), "count", (report.losses.get(cause) for report in reports))
        for cause in causes
        if any(cause in report.losses for report in reports)
    ]
    by_segment = enumerate(zip_longest(*(report.discord for report in reports)), 1)
    discord = [row(str(number), "discord_at", means) for number, means in by_segment]
    for key, block in (("losses", losses), ("discord", discord)):
        if block:
            rows += [[""], [say(key)], *([f"  {name}", *cells] for name, *cells in block)]
    heading = say("heading", title=labyrinth.title, games=reports[0].games)
    note = say("panel_note" if labyrinth.rules.rating.simulated_seeker == "panel@1" else "note")
    verdict = say("panel", panel=panel, seeker=reports[0].name)
    parts = [_wrap(heading), _columns(rows), _wrap(verdict), _wrap(note)]
    return "\n\n".join(map("\n".join, parts))


def narrate(labyrinth: Labyrinth, log: Sequence[Beat], words: Words) -> list[list[Line]]:
    """One game, as the lines of its start and of each turn, in the book's own text."""
    turns = []
    for _, group in groupby(log, key=lambda beat: beat.turn):
        beats = list(group)
        lines = [line for beat in beats for line in _lines(labyrinth, beat, words)]
        if all(beat.kind != "end" for beat in beats):
            lines.append(Line(words.say("playtest.tally", now=beats[-1]), 1))
        turns.append(lines)
    return turns


def narration_text(turns: Sequence[list[Line]]) -> str:
    wrapped = ([text for line in turn for text in _wrap(line.text, line.depth)] for turn in turns)
    return "\n\n".join(map("\n".join, wrapped))


def _lines(labyrinth: Labyrinth, beat: Beat, words: Words) -> Iterator[Line]:
    context = _context(labyrinth, beat, words)
    for key in words.under(f"playtest.beat.{beat.kind}"):
        # A phrase's key says how deep it is set: heading, read, read_2, roll.
        style = key.rpartition(".")[2].partition("_")[0]
        if text := words.say(key, **context).strip():
            yield Line(text, {"heading": 0, "roll": 2}.get(style, 1))


def _context(labyrinth: Labyrinth, beat: Beat, words: Words) -> dict[str, Any]:
    """A beat's facts, and the labels that the book prints beside them."""
    rules, facts = labyrinth.rules, beat.facts
    context = {**facts, "now": beat, "book": labyrinth, "rules": rules}
    match beat.kind:
        case "check":
            context["label"] = rulebook.discord_shift(facts["die"], rules, words)
        case "arrival":
            context["label"] = rulebook.truth_effect(facts["biome"].truth, words)
        case "event":
            truth = facts["biome"].truth
            context["label"] = rulebook.event_label(facts["event"].kind, rules, truth, words)
        case "relic":
            context["label"] = rulebook.relic_label(facts["relic"].name, rules, words)
        case "errand_done":
            context["label"] = rulebook.effect_text(facts["errand"].gain, words)
        case "site" | "location":
            context["site"] = labyrinth.segment(facts["at"]).site
    return context


def _wrap(text: str, depth: int = 0) -> list[str]:
    indent = "  " * depth
    return textwrap.wrap(
        text, WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )


def _columns(rows: list[list[str]]) -> Iterator[str]:
    """Lines up a table. A row of one cell is a subheading, and may run across the columns."""
    widths = [max(len(row[n]) for row in rows if row[1:]) + 3 for n in range(len(rows[0]))]
    for row in rows:
        yield "".join(map(str.ljust, row, widths)).rstrip()
