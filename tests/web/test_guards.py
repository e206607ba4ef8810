"""What the server refuses. tests/web/test_server.py sends the same to a real one."""

import io
import json

import pytest

import delvepress
from delvepress.content.files import MAX_BYTES
from delvepress.render.templates import Templates

OWN = "http://127.0.0.1:8420"


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def outside(tmp_path, out):
    """A folder beside the output folder, with a dungeon. No test may change it."""
    out.mkdir()
    delvepress.write_dungeon(delvepress.roll_site("x"), tmp_path / "outside", formats=["json"])
    before = files_in(tmp_path / "outside")
    yield tmp_path / "outside"
    assert files_in(tmp_path / "outside") == before


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("127.0.0.1:8420", 200),
        ("LocalHost:8420", 200),
        ("other.invalid:8420", 403),
        ("127.0.0.1.other.invalid:8420", 403),
        ("127.0.0.1:8421", 403),
        ("127.0.0.1", 403),
    ],
)
@pytest.mark.parametrize("path", ["/packs", "/static/pages.css"])
def test_only_its_own_host_is_answered(client, host, status, path):
    client.application.config["SERVER_NAME"] = None
    assert client.get(path, headers={"Host": host}).status_code == status


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": OWN, "Sec-Fetch-Site": "same-origin"}, 303),
        ({}, 303),
        ({"Origin": "http://other.invalid"}, 403),
        ({"Origin": "http://127.0.0.1:8421"}, 403),
        ({"Origin": "null"}, 403),
        ({"Referer": "http://other.invalid/page"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ],
)
def test_a_change_from_another_origin_is_refused(client, out, headers, status):
    assert client.post("/packs", data={"title": "A"}, headers=headers).status_code == status
    assert (out / "packs/a").exists() == (status == 303)


@pytest.mark.parametrize(("use", "status"), [("document", 200), ("image", 403), ("iframe", 403)])
def test_another_site_may_link_to_a_page_and_may_not_load_it(client, use, status):
    response = client.get("/packs", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": use})
    assert response.status_code == status
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "path",
    [
        "/kept/../outside/site-x",
        "/kept/%2e%2e%2foutside%2fsite-x",
        "/kept/..%5coutside%5csite-x",
        "/kept/linked",
        "/kept/a%00b",
        f"/kept/{'a' * 300}",
        "/tables/..",
        "/tables/linked.json",
        "/packs/..",
        "/packs/a/files/../../../outside/site-x/dungeon.json",
        "/packs/a/files/pack.yaml",
        "/site?seed=a&theme=../outside",
        "/fonts/..%2fwords%2fgame.ttf",
    ],
)
def test_nothing_outside_the_output_folder_is_read(client, out, outside, path):
    delvepress.Library(out).packs.start("a", {})
    (out / "linked").symlink_to(outside / "site-x")
    (out / "tables").mkdir()
    (out / "tables/linked.json").symlink_to(outside / "site-x/dungeon.json")
    assert client.get(path).status_code == 404
    assert delvepress.Library(out).dungeons.names() == []


@pytest.mark.parametrize("link", ["site-a/.history", "site-a/player", "packs", "tables"])
def test_nothing_is_written_through_a_link(client, out, outside, link):
    (out / link).parent.mkdir(exist_ok=True)
    (out / link).symlink_to(outside)
    path = f"/{link}" if "/" not in link else "/site?seed=a"
    sent = {"do": "keep", "title": "A", "text": "d2 Finds\n1 A\n2 B"}
    assert client.post(path, data=sent).status_code in (404, 422)


def test_an_uploads_name_cannot_choose_its_folder(client, out, outside):
    client.post("/tables", data={"file": (io.BytesIO(b"a\nb\n"), "../../outside/NUL.txt")})
    assert list(files_in(out)) == [out / "tables/nul-table.txt"]


@pytest.mark.parametrize(
    "line",
    [
        "dungeons: [{saved: ../../../outside/site-x}]",
        "templates: ../../../outside\ndungeons: [{kind: site}]",
        "system: ../../../outside/system.yaml\ndungeons: [{kind: site}]",
        "theme: ../../themes/mine\ndungeons: [{kind: site}]",
    ],
)
def test_a_recipe_that_reads_outside_is_not_built(out, tmp_path, line):
    texts = {
        "out/packs/a/pack.yaml": line,
        "out/themes/mine/theme.yaml": "extends: ../../../base",
        "base/theme.yaml": "extends: solis",
    }
    for name, text in texts.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    with pytest.raises(delvepress.InputError, match="outside the output folder"):
        delvepress.Library(out).packs.recipe_to_build("a")


def test_a_recipes_own_out_is_not_used(visit, out, outside):
    (out / "packs/a").mkdir(parents=True)
    recipe = f"out: {outside}\nformats: json\ndungeons: [{{kind: site, seed: y}}]"
    (out / "packs/a/pack.yaml").write_text(recipe)
    visit("/packs/a").client.application.extensions["workers"].build(delvepress.Library(out), "a")
    assert (out / "packs/a/site-y/dungeon.json").exists()


def test_a_saved_dungeon_cannot_name_a_theme_outside(visit, out, outside):
    saved = json.loads((outside / "site-x/dungeon.json").read_bytes())
    (out / "site-x").mkdir()
    (out / "site-x/dungeon.json").write_text(json.dumps(saved | {"theme": str(outside)}))
    page = visit("/kept/site-x").submit("undo", 422, do="reroll", part="2")
    assert "There is no theme" in page.faults["undo--fault"]


def test_an_upload_has_the_command_lines_limit(visit, out):
    large = (io.BytesIO(b"a\n" * (MAX_BYTES // 2) + b"b"), "large.txt")
    page = visit("/tables").submit("add", 422, file=large, text="typed")
    assert "over the limit of 5 MB" in page.faults["add-file-fault"]
    assert page.value("add-text") == "typed" and not out.exists()


def test_a_request_past_every_limit_is_not_read(client):
    response = client.post(
        "/tables", data={"text": "a"}, environ_overrides={"CONTENT_LENGTH": "9" * 9}
    )
    assert response.status_code == 413 and "over the limit" in response.text


def test_the_pages_are_no_part_of_a_users_templates():
    assert not {"gallery.html", "pages.css"} & {
        name.split("/")[-1] for name in Templates().names("")
    }
