import re
from dataclasses import fields, replace

import pytest

from delvepress.model.rules import EVENT_KINDS, Truth
from delvepress.render import rulebook
from delvepress.render.rulebook import Step, Table
from delvepress.render.templates import Templates
from playtest.tabletop import RULES, TRUTHS

WORDS = Templates().words
PLAIN = Truth(text="")


def text_of(*sections):
    parts = []
    for section in sections:
        parts += [section.heading, *section.paragraphs]
        parts += [f"{step.term} {step.text}" for step in section.steps]
        parts += [" ".join(row) for table in section.tables for row in (table.head, *table.rows)]
    return "\n".join(parts)


def printed(rules):
    labels = [rulebook.event_label(kind, rules, PLAIN, WORDS).text for kind in EVENT_KINDS]
    return text_of(*rulebook.rules_of_play(rules, "Garden", WORDS)) + " ".join(labels)


def with_one_number_changed(record):
    for field in fields(record):
        value = getattr(record, field.name)
        if isinstance(value, int):
            step = -1 if field.name == "lowest" else 1
            yield field.name, replace(record, **{field.name: value + step})
        elif hasattr(value, "__dataclass_fields__") and field.name != "rating":
            for name, changed in with_one_number_changed(value):
                yield f"{field.name}.{name}", replace(record, **{field.name: changed})


CHANGED = dict(with_one_number_changed(RULES)) | {
    "garden_discord.0": replace(RULES, garden_discord=(4, 5)),
    "garden_discord.1": replace(RULES, garden_discord=(3, 6)),
    "sizes": replace(RULES, sizes=RULES.sizes[::-1]),
    "shifts": replace(RULES, discord=replace(RULES.discord, shifts=(0,) * 10)),
    "seekers": replace(RULES, seekers={"guide": replace(RULES.seekers["guide"], hp=40)}),
}


@pytest.mark.parametrize("name", CHANGED)
def test_every_number_of_the_game_is_printed(name):
    assert printed(CHANGED[name]) != printed(RULES)


def test_each_text_fits_its_space():
    assert len(text_of(*rulebook.rules_of_play(RULES, "Celestial Garden", WORDS)).split()) <= 820
    assert len(text_of(rulebook.turn_summary(RULES, "Celestial Garden", WORDS)).split()) <= 140
    site = rulebook.site_rules(WORDS)
    assert len(site.steps) == 4
    assert len(text_of(site).split()) <= 60


def test_a_renamed_garden_leaves_no_trace():
    sections = rulebook.rules_of_play(RULES, "Old Well", WORDS)
    text = text_of(*sections, rulebook.turn_summary(RULES, "Old Well", WORDS))
    assert "Old Well" in text
    assert not re.search("Garden|[{}]|  ", text)


def test_a_book_without_sites_omits_their_rule():
    assert "site" not in text_of(*rulebook.rules_of_play(RULES, "", WORDS, sites=False)).lower()


def test_the_modifier_table_covers_the_whole_track():
    rules = replace(RULES, discord=replace(RULES.discord, lowest=2, highest=15))
    assert rulebook.turn_summary(rules, "", WORDS).tables == (
        Table(
            ("Discord", "2", "3–4", "5–6", "7–9", "10–15"),
            (("Modifier", "−2", "−1", "0", "+1", "+2"),),
        ),
    )


@pytest.mark.parametrize(
    ("biome", "kind", "label", "effect"),
    [
        ("glass-fen", "hazard", "PV or −3 HP and Shift", "Hazards deal 3"),
        ("bone-market", "spirit", "SP −2, or −1 HP and Shift", "SP −2 in Spirit events"),
        ("salt-orchard", "cache", "heal 3", "Caches heal 3"),
        ("frost-kennels", "prowler", "2 HP, deals 1", "Prowlers have 2 HP"),
        ("bell-foundry", "brute", "3 HP, deals 2; Fight +2", "Fight +2"),
        ("drowned-archive", "prowler", "1 HP, deals 1; Flee −2", "Flee −2"),
        ("ash-baths", "stranger", "a Charm for 1 HP", "heal 1 after the last event"),
        ("stopped-clockworks", "spirit", "SP or −1 HP and Shift", "Grace +2"),
    ],
)
def test_labels_hold_the_truth(biome, kind, label, effect):
    assert rulebook.event_label(kind, RULES, TRUTHS[biome], WORDS) == Step(kind.title(), label)
    assert rulebook.truth_effect(TRUTHS[biome], WORDS) == effect


def test_a_truth_may_do_several_things_or_none():
    harmless = Truth(text="", scout=1, hazard_damage=0)
    assert rulebook.truth_effect(harmless, WORDS) == "Scout +1, Hazards deal 0"
    assert rulebook.event_label("hazard", RULES, harmless, WORDS).text == "PV or Shift"
    assert rulebook.truth_effect(PLAIN, WORDS) == "no effect"


def test_the_short_labels_of_an_entry():
    shifts = [rulebook.discord_shift(die, RULES, WORDS) for die in (1, 3, 10)]
    assert shifts == ["Discord −1 (die 1)", "Discord holds (die 3)", "Discord +3 (die 10)"]
    assert rulebook.scout_prompt(RULES, TRUTHS["root-stair"], WORDS) == "Scout? (PV +2 against 6)"
    assert rulebook.relic_label("Wick", RULES, WORDS) == "Take the Wick: Discord +3"
