import json

import pytest

from delvepress.cli.table import show_tables


@pytest.fixture
def weather(tmp_path):
    path = tmp_path / "weather.md"
    path.write_text("# Weather\n2d6|Sky\n-|-\n2-5|Fog \\| mist\n7-12|Sun\n")
    return path


def test_json_goes_to_stdout_and_warnings_to_stderr(weather, capsys):
    show_tables(weather, as_json=True)
    out, err = capsys.readouterr()
    rows = [
        {"min": 2, "max": 5, "results": ["Fog | mist"]},
        {"min": 7, "max": 12, "results": ["Sun"]},
    ]
    assert json.loads(out) == {
        "tables": [{"name": "Weather", "die": "2d6", "columns": ["Sky"], "rows": rows}]
    }
    assert err == f"warning: {weather}:4: gap: no row has 6, so it is rolled again.\n"


def test_text_shows_the_odds(weather, capsys):
    show_tables(weather, as_json=False)
    assert capsys.readouterr().out.splitlines() == [
        "1. Weather",
        "   2d6    Odds  Sky",
        "   2-5   32.3%  Fog \\| mist",
        "  7-12   67.7%  Sun",
    ]


def test_a_refused_table_keeps_its_number(tmp_path, capsys):
    path = tmp_path / "inn.md"
    path.write_text("d6!|Ale\n-|-\n1+|Mild\n\nd1|Bed\n-|-\n1|Cot")
    show_tables(path, as_json=False)
    out, err = capsys.readouterr()
    assert out.startswith("1. Ale (not read)\n\n2. Bed\n")
    assert f"warning: {path}:1: the die 'd6!' cannot be read." in err
    show_tables(path, as_json=True)
    found = json.loads(capsys.readouterr().out)
    assert [[table["name"] for table in found[key]] for key in found] == [["Bed"], ["Ale"]]
