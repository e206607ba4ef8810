import pytest
from processes import finish, start

from folders import contents, write

QUICK = """
dungeons:
  - {kind: labyrinth, sites: 1, playtests: 20, formats: [svg, md]}
  - {kind: site, method: d6, depth: 1, rerolls: 2, formats: [svg, md], wiki: mkdocs}
"""
EVERY_FORMAT = """
zip: yes
dungeons:
  - {kind: labyrinth, sites: 1, playtests: 20, formats: [svg, md]}
  - {kind: labyrinth, sites: 0, playtests: 0, formats: [pdf, dice], map_style: diagram}
  - {kind: site, method: d6, rerolls: 2, formats: [svg, md, pdf, pocket], wiki: [mkdocs, mediawiki]}
  - {kind: site, locations: 3, formats: png, map_style: diagram}
"""


@pytest.mark.parametrize(
    "text", [QUICK, pytest.param(EVERY_FORMAT, marks=pytest.mark.slow)], ids=["quick", "all"]
)
def test_hash_seed_time_zone_jobs_and_folder_change_no_byte(tmp_path, text):
    recipe = write(tmp_path / "pack.yaml", text)
    one, two = tmp_path / "one", tmp_path / "other" / "two"
    finish(start("build", recipe, "--out", one, "--jobs", 1, PYTHONHASHSEED="1", TZ="UTC"))
    finish(start("build", recipe, "--out", two, "--jobs", 2, PYTHONHASHSEED="2", TZ="Asia/Tokyo"))
    first, second = contents(one), contents(two)
    assert first.keys() == second.keys()
    assert [name for name in first if first[name] != second[name]] == []
    assert not any(str(tmp_path).encode() in data for data in first.values())
