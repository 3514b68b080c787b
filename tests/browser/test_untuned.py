"""The last way out of an upgrade: a site with no patch at all."""

from papan.builder.checkout import NODE_MODULES
from papan.builder.runtime.patches import ALL
from papan.builder.site import build
from tests.visit import visit


def test_every_game_plays_on_the_stock_wasm_and_from_the_offline_copy(browser, site, tmp_path):
    build(tmp_path, without=ALL)
    (wasm,) = tmp_path.glob("assets/**/*.wasm")
    assert wasm.read_bytes() == (NODE_MODULES / "pyodide/pyodide.asm.wasm").read_bytes()
    visit(browser, tmp_path)
