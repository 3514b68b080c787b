"""A new game needs its module, its markup and one line in the catalog, and nothing else."""

from pathlib import Path

FOLDER = Path(__file__).with_name("fourth_game")
ADD_MARKUP = """(html) => {
  const [card, screen] = new DOMParser().parseFromString(html, "text/html").body.children;
  document.querySelector(".hub nav").prepend(card);
  document.body.append(screen);
}"""
ADD_TO_CATALOG = """
import sys
dash = sys.modules["dash"] = type(sys)("dash")
exec({source!r}, vars(dash))
from games.web.catalog import GAMES, Listing
GAMES.append(Listing("dash", ("dash",), "dash", dash.glance))
"""


def test_a_fourth_game_is_routed_guarded_timed_saved_and_found_again(device):
    player = device().visit().store({"papan:dash": "{"})
    player.page.evaluate(ADD_MARKUP, (FOLDER / "dash.html").read_text())
    player.python(ADD_TO_CATALOG.format(source=(FOLDER / "dash.py").read_text()))

    player.tap('a[href="#dash"]')
    player.wait_for_screen("dash")
    assert (player.page.title(), player.focus[0]) == ("Dash", "roll")
    assert "was damaged" in player.notice

    player.script_dice(4, 6)
    player.hold("Enter", 2, every=0.5)
    assert (player.positions, player.heard, player.notice) == ([5], ["On to 5."], None)
    assert '"state":5' in player.storage["papan:dash"]

    player.page.go_back()
    player.wait_for_screen("hub")
    assert player.text('a[href="#dash"][data-waiting] .standing') == "On square 5"
    player.page.go_forward()
    player.wait_for_screen("dash")
    player.play(6)
    assert (player.phase, player.screen.locator("meter").get_attribute("value")) == ("over", "10")
