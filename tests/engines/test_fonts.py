"""Firefox and WebKit draw in the locked fonts too."""

import pytest

from tests.support import fonts

pytestmark = pytest.mark.engines

INK = """const pen = new OffscreenCanvas(300, 40).getContext("2d");
pen.font = `30px ${arguments[0]}`;
pen.fillText("Player Tamu", 0, 30);
return pen.getImageData(0, 0, 300, 40).data.filter(Boolean).length"""


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_words_are_drawn_and_a_wider_font_takes_more_ink(driver, engine):
    driver.get("data:text/html,")
    narrow, wide = (driver.execute_script(INK, f"'{name}'") for name in (fonts.NARROW, fonts.WIDE))
    assert 0 < narrow < wide
