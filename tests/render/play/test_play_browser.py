"""Plays the page as a person would, on an offline phone."""

import json
from dataclasses import is_dataclass, replace
from functools import cache

import pytest

from delvepress.model.grid import GARDEN, NEIGHBOURS
from render.play.books import book, recorded, save_page

pytestmark = pytest.mark.play
MARKUP = "</script><img src=x onerror=alert(1)><b>&amp; {hp} {{ 7*7 }} $& <!-- 迷宮"
PROSE = ("title", "name", "text", "story", "premise", "bearings_text", "scene", "ask")


@cache
def won_game(edition):
    """The win, among a few, that asks the most kinds of question."""
    wins = [game for game in recorded(book("clicks", edition), 12) if not game["loss"]]
    return max(wins, key=lambda game: len({step["question"] for step in game["steps"]}))


def begin(phone, address, labyrinth=None, seeker=None, own_dice=True):
    page = phone.new_page()
    page.goto(address)
    if seeker:
        page.get_by_role("radio", name=labyrinth.rules.seekers[seeker].name).check()
    page.get_by_role("checkbox").set_checked(own_dice)
    page.get_by_role("button", name="Begin").click()
    return page


def asking(page):
    return page.get_attribute("body", "data-asking")


def press(page, answer):
    text = json.dumps(answer, separators=(",", ":"))
    page.locator(f"#choices [data-answer='{text}']").click()


def follow(page, steps):
    """Clicks through recorded steps, checking the counters before each."""
    for step in steps:
        state = step["state"]
        hp, discord, _, candles, charms, _ = page.locator("header dd").all_text_contents()
        assert (hp, discord, candles, charms) == (
            f"{state['hp']}/{state['hard_cap']}",
            str(state["discord"]),
            str(state["candles"]),
            str(len(state["charms"])),
        )
        press(page, step["answer"])
        read_on(page)


def read_on(page):
    while asking(page) == "pause":
        press(page, True)


def until_step(steps, count):
    """The steps that come before the nth move."""
    return steps[: [n for n, step in enumerate(steps) if step["question"] == "step"][count]]


def all_text(page):
    """Whatever the page holds for a reader or a screen reader, in any view."""
    page.get_by_role("button", name="Journal").click()
    text = page.evaluate("""() => document.querySelector("main").textContent
        + [...document.querySelectorAll("[aria-label]")].map((it) => it.ariaLabel).join(" ")""")
    page.get_by_role("button", name="Play", exact=True).click()
    return text


def is_too_wide(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


@pytest.mark.parametrize("edition", [1, 2])
def test_a_whole_game_is_won_by_clicks_with_the_players_own_dice(phone, tmp_path, edition):
    labyrinth, game = book("clicks", edition), won_game(edition)
    page = begin(phone, save_page(labyrinth, tmp_path), labyrinth, game["seeker"])
    follow(page, game["steps"])
    story = page.inner_text("#story")
    assert labyrinth.endings.win in story
    for who, errand in labyrinth.errands().items():
        assert (errand.ending in story) == (who in game["end"]["done"])
    assert labyrinth.endings.lose not in all_text(page)
    assert page.locator("[data-state=fog]").count() == 48 - len(game["end"]["entered"])
    page.get_by_role("button", name="Lift the fog").click()
    assert page.locator("[data-state=fog]").count() == 0
    page.set_viewport_size({"width": 320, "height": 600})
    for view in ("Map", "Seeker", "Journal", "Rules", "Play"):
        page.get_by_role("button", name=view, exact=True).click()
        assert not is_too_wide(page), view
    page.get_by_role("button", name="Play again").click()
    page.reload()
    assert page.get_by_role("button", name="Begin").is_visible()


def test_a_whole_game_is_played_by_keyboard_with_the_pages_dice(phone, tmp_path):
    labyrinth, page = book("clicks", 2), phone.new_page()
    page.goto(save_page(labyrinth, tmp_path))
    for key in ("Tab", "ArrowDown", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    assert page.text_content("#sheet h2") == list(labyrinth.rules.seekers.values())[1].name
    assert labyrinth.garden.text in page.text_content("[aria-live]")
    page.keyboard.press("ArrowUp")
    assert page.text_content("#story .number") == "D3"
    # The first step offered is up, or down at the edge, so this Seeker never gets home.
    for _ in range(3000):
        if (kind := asking(page)) == "nothing":
            break
        assert page.evaluate("document.querySelector('#question').matches(':focus-within')")
        assert kind != "die" or page.locator("#choices button").count() == 1
        page.keyboard.press("Enter" if kind in ("pause", "die") else "1")
    assert labyrinth.endings.lose in page.text_content("[aria-live]")


def test_the_fog_holds_all_that_has_not_been_met(phone, tmp_path):
    labyrinth, game = book("clicks", 2), won_game(2)
    page = begin(phone, save_page(labyrinth, tmp_path), labyrinth, game["seeker"])
    steps = until_step(game["steps"], 2)
    follow(page, steps)
    state, text = game["steps"][len(steps)]["state"], all_text(page)
    for segment in labyrinth.segments:
        known = segment.coordinate in (GARDEN, *state["entered"])
        assert (segment.text in text) == known
        cell = page.locator(f"#cell-{segment.coordinate}")
        if not known:
            assert cell.locator("img, .steps").count() == 0
            assert cell.get_attribute("aria-label").startswith(f"{segment.coordinate}. Unknown.")
    assert not any(relic.scene in text for relic in labyrinth.relics)
    assert page.locator("#clues th[scope=row]").all_text_contents() == state["bearings"]
    assert page.locator(".marks :not(.none)").count() == 0


def test_events_come_one_at_a_time_and_shrinking_hides_the_bearings(phone, tmp_path):
    base = book("clicks", 2)
    model = next(segment for segment in base.segments if segment.size == "standard")
    caches = [replace(model.events[0], category="cache", text=f"Cache {n}.") for n in range(5)]
    labyrinth = with_neighbour(base, replace(model, events=tuple(caches)))
    page = begin(phone, save_page(labyrinth, tmp_path))
    for answer in ("D3", True, 10, True):
        press(page, answer)
    for number in range(3):
        assert f"Cache {number}." not in all_text(page)
        press(page, True)
        assert page.locator("#story .event .prose").all_text_contents() == [f"Cache {number}."]
    assert asking(page) == "step"
    assert "Cache 3." not in all_text(page)
    assert page.locator("#story .bearings, #cell-D3 .steps").count() == 0


def with_neighbour(labyrinth, segment):
    """The labyrinth with this Segment just above the Garden."""
    moved = replace(segment, coordinate="D3")
    segments = (moved if it.coordinate == "D3" else it for it in labyrinth.segments)
    return replace(labyrinth, segments=tuple(segments))


def test_a_game_and_its_pencil_marks_survive_closing_the_tab(phone, tmp_path):
    labyrinth, game = book("clicks", 2), won_game(2)
    address = save_page(labyrinth, tmp_path)
    page = begin(phone, address, labyrinth, game["seeker"])
    middle = next(n for n, step in enumerate(game["steps"]) if n > 20 and step["state"]["enemy_hp"])
    follow(page, game["steps"][:middle])
    relic = labyrinth.relics[1].name
    page.get_by_role("button", name="Map").tap()
    page.get_by_role("radio", name=relic).tap()
    page.locator("#cell-A1").tap()
    for key in ("ArrowRight", "Enter", "Enter"):
        page.keyboard.press(key)
    page.get_by_label("Note on B1").fill(MARKUP)
    before = page.text_content("#story"), page.text_content("#question")
    page.close()

    page = phone.new_page()
    page.goto(address)
    assert (page.text_content("#story"), page.text_content("#question")) == before
    assert f"perhaps the {relic}" in page.get_attribute("#cell-A1", "aria-label")
    assert f"not the {relic}. {MARKUP}" in page.get_attribute("#cell-B1", "aria-label")
    follow(page, game["steps"][middle : middle + 10])

    page.goto(save_page(book("clicks", 1), tmp_path))
    assert page.get_by_role("button", name="Begin").is_visible()


def test_a_second_tab_follows_the_first(phone, tmp_path):
    address = save_page(book("clicks", 1), tmp_path)
    first, second = begin(phone, address), phone.new_page()
    second.goto(address)
    first.locator("#cell-E4").click()
    first.get_by_role("button", name="Go to E4").click()
    second.locator("#story .number", has_text="E4").wait_for()
    assert asking(second) == "scouts"


@pytest.mark.parametrize(
    ("damage", "notice", "view"),
    [
        ("text.slice(0, 30)", "could not be read", "cover"),
        ("'null'", "could not be read", "cover"),
        ("""text.replace('"scouts",false', '"step","G7"')""", "Only part", "play"),
    ],
)
def test_a_damaged_game_is_reported_and_kept(phone, tmp_path, damage, notice, view):
    page = begin(phone, save_page(book("clicks", 1), tmp_path))
    press(page, "D3")
    press(page, False)
    damaged = page.evaluate(f"""() => {{
        const key = localStorage.key(0), text = localStorage[key];
        return localStorage[key] = {damage};
    }}""")
    page.reload()
    assert notice in page.get_by_role("alert").inner_text()
    assert page.get_attribute("body", "data-view") == view
    page.locator("#begin:visible, #choices button:visible").first.click()
    assert damaged in page.evaluate("Object.values(localStorage)")


def test_it_plays_on_and_says_so_where_it_cannot_save(phone, tmp_path):
    phone.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})"
    )
    page = begin(phone, save_page(book("clicks", 1), tmp_path))
    press(page, "D3")
    assert "will not let the page save" in page.get_by_role("alert").inner_text()
    assert asking(page) == "scouts"


def with_markup(value):
    """A copy in which every name and piece of prose ends in markup."""
    if isinstance(value, tuple):
        return tuple(map(with_markup, value))
    if not is_dataclass(value):
        return value
    changed = {name: with_markup(field) for name, field in vars(value).items() if name != "origin"}
    changed |= {
        name: changed[name] + MARKUP for name in PROSE if isinstance(changed.get(name), str)
    }
    return replace(value, **changed)


def test_users_text_stays_text(phone, tmp_path):
    base, game = book("clicks", 2), won_game(2)
    labyrinth = with_markup(base)
    page = begin(phone, save_page(labyrinth, tmp_path), labyrinth, game["seeker"])
    assert page.title() == labyrinth.title
    follow(page, until_step(game["steps"], 2))
    assert page.text_content("#story h2").endswith(MARKUP)
    assert MARKUP in page.text_content("#story .biome")
    assert page.text_content("#clues th:last-child") == labyrinth.relics[-1].name
    assert labyrinth.garden.text in all_text(page)
    assert page.locator("img[src=x]").count() == 0
    assert page.locator("script").count() == 2
    assert not is_too_wide(page)


def test_a_first_edition_site_is_a_detour_by_its_printed_rules(phone, tmp_path):
    base = book("clicks", 1)
    holder = next(segment for segment in base.segments if segment.site)
    site, path = holder.site, holder.site.paths[0]
    types = ("feature", "danger", "opportunity", "opportunity")
    site = replace(
        site,
        locations=tuple(replace(site.location(n), type=it) for n, it in enumerate(types, 1)),
        paths=tuple(
            replace(path, start=n, end=n + 1, type=it, key=None, clue=None)
            for n, it in enumerate(("normal", "blocked", "hidden"), 1)
        ),
        clock=(replace(site.clock[0], turn=6),),
        wandering=("A goose goes by.",),
    )
    cache = replace(holder.events[0], category="cache")
    segment = replace(holder, site=site, events=(cache,), discord_die=3, biome="bell-foundry")
    page = begin(phone, save_page(with_neighbour(base, segment), tmp_path))

    def after(*answers):
        for answer in answers:
            press(page, answer)
        hp, discord, _, candles, charms, _ = page.locator("header dd").all_text_contents()
        return hp, int(discord), int(candles), int(charms)

    def offered():
        return [it.get_attribute("data-answer") for it in page.locator("#choices button").all()]

    assert after("D3", False, True, "site") == ("12/12", 2, 15, 0)
    assert after(2, 1, 1) == ("10/12", 2, 15, 0)  # a Danger failed, with no Shift; then the d6
    assert "A goose goes by." in page.inner_text("#story")
    assert offered() == ["1", "3", '"search"']
    assert after(3) == ("10/12", 2, 15, 0)  # forcing the path takes this turn
    assert after(3, 6) == ("10/12", 2, 15, 1)
    assert offered() == ["2", '"search"']
    assert after("search", 4, 6) == ("10/12", 3, 15, 1)  # one Charm only, and the clock runs out
    assert site.clock[0].text in page.inner_text("#story")
    assert after(3, 2, 6, 1, "leave", 6) == ("10/12", 3, 15, 1)
    assert sorted(map(json.loads, offered())) == sorted(NEIGHBOURS["D3"])
