"""Retired names of Snakes and Ladders still do what they did."""

from itertools import product

from games.plane import Point
from games.snakes import geometry, kota, pieces, trail
from games.snakes.rules import KOTA, PARTY, Move, new_race, take_turn
from games.snakes.scene import at_rest, setting_off


def test_a_point_is_on_the_square_whose_centre_is_nearest():
    for edition, square in product((KOTA, PARTY), range(1, 101)):
        x, y = geometry.centre(edition, square)
        assert geometry.square_at(edition, Point(x - 35, y + 35)) == square
    assert geometry.neighbours(PARTY, 1) == {2, 20}
    assert geometry.neighbours(KOTA, 24) == {17, 23, 25, 37}


def test_kota_recaps_the_whole_move():
    assert kota.recap(Move(0, 4, 1, 5, 5)) == f"{kota.NAMES[0]} dapat 4 · 1 → 5"
    assert kota.recap(Move(1, 6, 81, 87, 24)) == f"{kota.NAMES[1]} dapat 6 · 81 → 87 → 24"


def test_a_scene_knows_who_rolled_last_and_labels_the_squares_in_use():
    fresh = new_race(KOTA)
    race = take_turn(KOTA, fresh, 2)
    scenes = at_rest(fresh, ""), setting_off(fresh, race.last, ""), at_rest(race, "")
    assert [scene.last_seat for scene in scenes] == [None, 0, 0]
    assert pieces.kota_labels(scenes[-1]) == (pieces.kota_number(1), pieces.kota_number(22))
    assert trail.crossed(KOTA, race.last) == {1, 2, 3, 22}
