"""WebKit on iOS is reported to hang or crash on Pyodide's wasm-GC call trampoline."""

import json

import pytest

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.4 Mobile/15E148 Safari/604.1"
# An iPad asks for desktop pages, and only its touch screen tells it from a Mac.
DEVICES = {
    "iPhone": ("iPhone; CPU iPhone OS 18_4 like Mac OS X", "iPhone", 5),
    "iPad": ("Macintosh; Intel Mac OS X 10_15_7", "MacIntel", 5),
    "Mac": ("Macintosh; Intel Mac OS X 10_15_7", "MacIntel", 0),
}
WATCH = """
for (const [name, value] of Object.entries(%s)) Object.defineProperty(navigator, name, { value });
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, parts) {
    const instance = new Instance(...parts);
    window.hasTrampoline ||= Object.keys(instance.exports).some((name) => /trampoline/i.test(name));
    return instance;
  },
});
"""


@pytest.mark.parametrize("name", DEVICES)
def test_a_mac_gets_the_trampoline_but_no_iphone_or_ipad_does(device, name):
    system, platform, fingers = DEVICES[name]
    pose = json.dumps({"platform": platform, "maxTouchPoints": fingers})
    player = device(user_agent=f"Mozilla/5.0 ({system}) {SAFARI}", before=WATCH % pose)
    player.visit("#kota").play(2)
    assert player.page.evaluate("Boolean(window.hasTrampoline)") == (name == "Mac")
