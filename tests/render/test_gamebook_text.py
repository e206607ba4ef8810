"""The look-up, the rules and the key of a second-edition labyrinth."""

from collections import Counter
from dataclasses import replace

import pytest
from test_rulebook import text_of, with_one_number_changed

from delvepress import roll_labyrinth
from delvepress.model.labyrinth import Event
from delvepress.model.rules import ADDITIONS
from delvepress.render import rulebook
from delvepress.render.gamebook import Gamebook
from delvepress.render.look_up import LookUp
from delvepress.render.markdown import key_markdown
from delvepress.render.templates import Templates

TEMPLATES = Templates()
WORDS = TEMPLATES.words


@pytest.fixture(scope="module")
def book():
    return roll_labyrinth("look-up", theme="solis@2", playtests=0)


def test_a_note_gives_the_finds_and_only_earned_bearings(book):
    secrets = LookUp(book)
    notes = {note.number: note for note in secrets.notes}
    asked = {errand.met: who for who, errand in book.errands().items()}
    for segment in book.entries()[1:]:
        at, relic = segment.coordinate, book.relic_at(segment.coordinate)
        whole, shrunk = notes.pop(secrets.note(at)), notes.pop(secrets.note(at, shrunk=True))
        assert (whole.bearings, shrunk.bearings) == (tuple(segment.bearings.values()), ())
        assert whole.passages == shrunk.passages
        found = [secrets.passages[letter].subject for letter in whole.passages]
        assert found == ([relic.id] if relic else [asked[at]] if at in asked else [])
    # Those left over are false: two more for each relic, with a 0 in its column.
    false = Counter((it.bearings.index(0), *it.passages) for it in notes.values())
    assert false == {(n, secrets.letter("find", it.id)): 2 for n, it in enumerate(book.relics)}


def test_hints_are_true_and_their_table_tells_nothing(book):
    secrets = LookUp(book)
    for relic in book.relics:
        lines = (secrets.hints[secrets.hint(relic, axis)] for axis in ("column", "row"))
        assert "".join(lines) == relic.coordinate
    assert Counter(secrets.hints.values()) == Counter("ABCDEFG1234567" * 3)


def test_relics_with_one_initial_are_told_apart(book):
    names = zip(book.relics, ("Bell", "Book", "Key"), strict=True)
    renamed = replace(book, relics=tuple(replace(relic, name=name) for relic, name in names))
    assert LookUp(renamed).initials == ["Be", "Bo", "Ke"]


def printed(rules, table):
    events = [Gamebook(WORDS).event(event, rules, table.truth) for event in table.table]
    prices = (("hp", "calm"), ("candle", "hint"))
    spirits = [Event(die=7, category="spirit", text="", price=p, boon=b) for p, b in prices]
    events += [Gamebook(WORDS).event(event, rules, table.truth) for event in spirits]
    return text_of(*rulebook.rules_of_play(rules, "Garden", WORDS)) + repr(events)


def test_every_number_that_a_player_needs_is_printed(book):
    usual = printed(book.rules, book.biomes[1])
    unprinted = {
        name
        for name, rules in with_one_number_changed(book.rules)
        if printed(rules, book.biomes[1]) == usual
    }
    assert unprinted == {"errands.met_within", "errands.done_within"}  # they only place things


@pytest.mark.parametrize(
    ("addition", "word"),
    list(zip(ADDITIONS, ("Warmth", "boon", "burden", "errand", "deed"), strict=True)),
)
def test_a_dropped_rule_is_not_printed(book, addition, word):
    def text(rules):
        sections = rulebook.rules_of_play(rules, "Garden", WORDS)
        return text_of(*sections, rulebook.turn_summary(rules, "Garden", WORDS))

    assert word in text(book.rules)
    assert word not in text(replace(book.rules, **{addition: None}))


def test_the_key_has_every_addition(book):
    key = key_markdown(book, TEMPLATES)
    events = [event for at in book.segments for event in at.events]
    events += [event for biome in book.biomes for event in biome.table]
    assert key.count("*Or agree: pay") == sum(event.kind == "spirit" for event in events)
    assert all(f"**{event.cue}**" in key for event in events if event.cue.isalpha())
    assert key.count("**Power:**") == key.count("**Burden:**") == 3
    for errand in book.errands().values():
        assert f"If you like, visit {errand.goal}," in key
        assert all(text[:20] in key for text in (errand.ask, errand.done, errand.ending))
    assert key.count("for a lever, then do the deed") == len(list(book.sites())) == 2
    assert "(die " not in key


def test_a_cue_is_text_and_is_found_as_a_whole_word(book):
    text = "The inn *hides* <b>in</b> a [x](y), in fog."
    event = Event(die=5, category="hazard", text=text, charm="light", cue="fog")
    segment = replace(
        book.segments[0], events=(event, replace(event, cue="in", text="Thin in fog"))
    )
    key = key_markdown(replace(book, segments=(segment, *book.segments[1:])), TEMPLATES)
    assert "<b>" not in key.replace("\\<", "") and "in **fog**." in key
    assert "Thin **in** fog" in key
