"""What Ludo's lobby shows of its rooms and its refusals."""

from games.ludo.codes import ALPHABET
from games.taps import DOUBLE_TAP
from tests.support import staging


def test_more_brings_all_of_seven_rooms_into_view_and_becomes_fewer(papan):
    rooms = {f"RAJA4{letter}": staging.match([3]) for letter in ALPHABET[:7]}
    player = papan("#ludo", storage=staging.saved_rooms(**rooms), size=(360, 640))
    offers, closed = player.screen.locator(".offer:visible"), player.text(".more")
    player.tap(".more")
    boxes = [offer.bounding_box() for offer in (*offers.all(), player.screen.locator(".more"))]
    assert [0 <= box["y"] <= 640 - box["height"] for box in boxes] == [True] * 8
    assert player.text(".more") != closed
    player.wait(DOUBLE_TAP)
    player.tap(".more")
    assert (offers.count(), player.text(".more")) == (3, closed)


def test_a_refusal_is_a_small_note_at_the_field_and_covers_no_words(papan):
    player = papan("#ludo").join("")
    note, button = player.box(".toast"), player.box("[data-action=create]")
    assert note["left"] == player.box("input")["left"]
    assert max(note[side] / button[side] for side in ("width", "height")) < 0.6
    assert player.screen.locator(".hint").is_hidden()
    player.screen.locator("input").fill("R")
    assert player.screen.locator(".hint").is_visible()
