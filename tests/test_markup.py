"""What index.html and the stylesheets must repeat, so as to show before Python, is held equal."""

import re
from html.parser import HTMLParser

from games.ludo import words
from games.notices import CAUSES
from games.snakes import kota, party
from games.snakes.editions import PARTY
from games.snakes.rules import new_race
from games.web.catalog import GAMES, HUB, LICENCES
from papan.builder.checkout import ROOT

PAGE = (ROOT / "index.html").read_text(encoding="utf-8")


def style(name):
    return (ROOT / f"static/styles/{name}.css").read_text(encoding="utf-8")


def screen(name):
    return re.search(f'(?s)data-screen="{name}".*?</main>', PAGE)[0]


def having(attribute):
    """The attributes of each element that has this one."""
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda _, attributes: found.append(dict(attributes))
    parser.feed(PAGE)
    return [attributes for attributes in found if attribute in attributes]


def test_the_screens_and_routes_are_the_catalogs():
    listed = [(screen, game.route) for game in GAMES for screen in game.screens]
    marked = [(it["data-screen"], it["data-route"]) for it in having("data-screen")]
    assert marked == [(HUB, ""), (LICENCES, ""), *listed]
    inner = [screen for game in GAMES for screen in game.screens[1:]]
    assert [it["data-screen"] for it in having("data-needs")] == [LICENCES, *inner]


def test_the_hub_has_a_card_for_each_game():
    links = [it["href"] for it in having("href") if re.fullmatch("#.+", it["href"])]
    assert links == [f"#{game.route}" for game in GAMES]


def test_no_players_name_is_repeated_in_the_page():
    assert [name for name in (*kota.NAMES, *party.NAMES) if f">{name}<" in PAGE] == []


def test_the_roll_buttons_labels_are_the_games_own():
    label = r'data-action="roll"[^>]*>([^<]+)<'
    labels = [re.findall(label, screen(name)) for name in ("party", "ludo-arena")]
    assert labels == [
        [party.roll_label(party.scene(new_race(PARTY)))],
        [words.roll_label(False)],
    ], "The roll button shows before Python starts, so give its new label in index.html too."


def test_every_notice_has_words_in_both_languages_and_names_no_game():
    for cause in CAUSES:
        (told,) = re.findall(f'<p data-for="{cause}">(.+)</p>', PAGE)
        assert re.findall(r'lang="(\w+)"', told) == ["id", "en"]
        assert not re.search("room|ruang", told)
        assert f'[data-cause="{cause}"] [data-for="{cause}"]' in style("page")


def test_a_translator_leaves_room_codes_alone():
    codes = [it for it in having("class") if it["class"] == "code"] + having("placeholder")
    assert [it.get("translate") for it in codes] == ["no"] * 4
