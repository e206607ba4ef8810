"""What every theme must pass. For your own: ./run test tests/themes --theme FOLDER"""

import re
from itertools import product
from pathlib import Path

import pytest

from delvepress.content.dungeon_file import parse_dungeon
from delvepress.content.theme.loader import load_theme
from delvepress.generate.request import Request
from delvepress.model.origin import LabyrinthOptions, SiteOptions
from delvepress.model.saved import to_json
from prose import passages

SEEDS = Path(__file__).parents[2] / "seeds"
SOUNDS_LIKE_A_CONSONANT = "(?i:eu|ewe|onc?e|un[ia]|use|usu|ur[ai]|ut)"
FAULTS = {
    "unresolved reference": r"<[\w -]+>",
    "doubled word": r"(?i)(?<![\w'’-])(?!had had|that that)([a-z]+) \1(?![\w'’-])",
    "two articles": r"(?i)(?<![\w'’-])(?:a|an|the) (?:an?|the) ",
    "'a' before a vowel": rf"(?:^A|[.!?] A| a) (?!{SOUNDS_LIKE_A_CONSONANT})[aeiouAEIOU][a-z]",
    "'an' before a consonant": r"\b[Aa]n (?i:(?!hour|hon|heir)[b-df-hj-np-tv-z])[a-z]",
    "lower-case sentence": r"(?:^|(?<!\.\.)\. )[a-z]",
    "stray punctuation": r"  | [,.;:]|[,;:][,.;:]|(?<!\.)\.\.(?!\.)|\)['’]s",
}


def pytest_generate_tests(metafunc):
    if "theme" in metafunc.fixturenames:
        shipped = [str(file.parent) for file in sorted(SEEDS.rglob("theme.yaml"))]
        names = metafunc.config.getoption("--theme") or shipped
        ids = ["-".join(Path(name).parts[-2:]) for name in names]
        metafunc.parametrize("theme", names, ids=ids, indirect=True, scope="module")


@pytest.fixture(scope="module")
def theme(request):
    return load_theme(request.param)


@pytest.fixture(scope="module")
def sample(theme, request):
    # An example theme has few rows of its own, and needs fewer dungeons to show them all.
    rounds = 3 if theme.digest and not request.config.getoption("--theme") else 30
    scales = [scale for scale in ("place", "region") if theme.frames_at(scale)]
    sites = [
        SiteOptions(scale=scale, method=method, depth=depth, entrances=2)
        for scale, method, depth in product(scales, ("321", "d6"), (0, 0, 0, 2))
    ]
    wanted = [*sites, LabyrinthOptions(), LabyrinthOptions()] * rounds
    return [Request(f"sample-{n}", o, playtests=0).roll(theme) for n, o in enumerate(wanted)]


@pytest.mark.parametrize("fault", FAULTS)
def test_the_prose_is_sound(sample, fault):
    pattern = re.compile(FAULTS[fault])
    texts = {text for dungeon in sample for text in passages(dungeon)}
    assert sorted(text for text in texts if pattern.search(text)) == []


@pytest.mark.parametrize(
    ("fault", "text"),
    [
        ("unresolved reference", "It holds <loot>."),
        ("doubled word", "It lies in in a box."),
        ("two articles", "Go to the a mill."),
        ("'a' before a vowel", "Ask a eel-catcher."),
        ("'an' before a consonant", "Ask an miller."),
        ("lower-case sentence", "Run. the griffin follows."),
        ("stray punctuation", "It holds a sword.. Take it."),
    ],
)
def test_each_fault_can_be_seen(fault, text):
    assert re.search(FAULTS[fault], text)


def test_nothing_is_left_unwritten(sample):
    for dungeon in sample:
        assert dungeon.title
        assert all(passages(dungeon))
        assert all(at.name for site in dungeon.sites() for at in site.locations)


def test_every_dungeon_is_saved_whole(sample):
    for dungeon in sample[::7]:
        assert parse_dungeon(to_json(dungeon), "dungeon.json") == dungeon
