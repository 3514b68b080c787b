"""Dark Reader itself, with its default theme. As an extension, it is above the page's policy."""

from papan.builder.checkout import NODE_MODULES

LOCK = 'meta[name="darkreader-lock"]'
COLOURS = """() => [...document.querySelectorAll("body, body *")].map((element) => {
  const { color, background, borderColor, filter } = getComputedStyle(element);
  return [color, background, borderColor, filter].join();
})"""


def test_papan_keeps_its_colours_which_it_would_not_without_the_lock(device):
    player = device(bypass_csp=True, reduced_motion="reduce").visit("#kota")
    player.page.add_script_tag(path=NODE_MODULES / "darkreader/darkreader.js")
    die = player.control("roll")

    def looks(dark_reader):
        player.page.evaluate(f"DarkReader.{dark_reader}")
        player.wait(1)
        return player.page.evaluate(COLOURS), die.screenshot(animations="disabled")

    colours, pips = looks("disable()")
    assert looks("enable({})") == (colours, pips)

    looks("disable()")
    player.page.locator(LOCK).evaluate("lock => lock.remove()")
    other_colours, other_pips = looks("enable({})")
    assert other_colours != colours
    assert other_pips != pips
