"""Each shipped script and archive is broken in turn. Both the build and `make visit` must notice.

It is broken before it is hashed, as by a fault in the build, so no checksum gives it away.
"""

import re
from functools import cache

import pytest

from papan.builder import site as builder
from papan.builder.checkout import MAIN, ROOT
from papan.builder.node import BuildError
from papan.builder.runtime import make_runtime, trial
from papan.builder.runtime.patches import without
from papan.builder.site import page
from papan.builder.site.check import check
from papan.builder.site.minify import minified
from papan.export import read_site, write_site
from tests.visit import visit

INLINE = re.findall(r'src="static/loader/(.+?)"', (ROOT / "index.html").read_text("utf-8"))
SCRIPTS = ["pyodide.mjs", "pyscript.js", "unpacker.js", "reader.js", "service-worker.js"]
ARCHIVES = ["pyodide.asm.wasm", "python_stdlib.zip", "games.zip"]
FAULT = "broken();"  # no syntax error, so only running the script finds it
TRIAL = trial(ROOT, without())
once_minified = cache(minified)


@pytest.fixture(scope="module")
def runtime(site):
    return make_runtime(ROOT, without())


@pytest.fixture
def files_with_broken(runtime, monkeypatch, tmp_path):
    def assemble(name):
        def minify(*paths, **options):
            texts = zip(paths, once_minified(*paths, **options), strict=True)
            return [FAULT + text if path.name == name else text for path, text in texts]

        monkeypatch.setattr(builder, "minified", minify)
        monkeypatch.setattr(page, "minified", minify)
        made = runtime
        if name == MAIN:
            main = tmp_path / "main.py"
            main.write_text("import broken\n" + (ROOT / MAIN).read_text("utf-8"), "utf-8")
            monkeypatch.setattr(page, "MAIN", main)
        elif name in ARCHIVES:
            made = made._replace(data=made.data | {name: made.data[name][:50_000]})
        elif (field := name.partition(".")[0]) in made._fields:
            made = made._replace(**{field: FAULT.encode() + getattr(made, field)})
        return builder.assemble(ROOT, made)

    return assemble


def test_the_sound_site_passes_and_has_no_other_script_or_archive(browser, site, files_with_broken):
    assert files_with_broken("nothing") == read_site(site)
    visit(browser, site)
    names = {re.sub(r".*/|-\w{10}|\.xz$", "", name) for name in read_site(site)}
    inert = (".svg", ".png", ".txt", ".webmanifest", ".nojekyll", ".html")
    assert {name for name in names if not name.endswith(inert)} == {*SCRIPTS, *ARCHIVES}
    assert (site / "index.html").read_text("utf-8").count("<script>") == len(INLINE)


@pytest.mark.parametrize("name", [*INLINE, MAIN, *SCRIPTS, *ARCHIVES])
def test_a_broken_file_is_refused(browser, files_with_broken, tmp_path, name):
    from playwright.sync_api import Error  # noqa: PLC0415

    files = files_with_broken(name)
    with pytest.raises(BuildError, match=r"boot\.mjs failed"):
        check(files, TRIAL)
    write_site(files, tmp_path / "dist")
    with pytest.raises((AssertionError, Error), match=r"did not start|evaluation failed"):
        visit(browser, tmp_path / "dist")


def test_a_page_that_waits_for_ever_is_refused(runtime):
    files = builder.assemble(ROOT, runtime._replace(pyscript=b""))
    with pytest.raises(BuildError, match="the page is stuck"):
        check(files, TRIAL)


def test_a_missing_picture_is_refused(browser, site, tmp_path):
    from playwright.sync_api import Error  # noqa: PLC0415

    files = {name: it for name, it in read_site(site).items() if "confetti" not in name}
    with pytest.raises(BuildError, match=r"confetti.*which the site lacks"):
        check(files, TRIAL)
    write_site(files, tmp_path)
    with pytest.raises((AssertionError, Error), match=r"404|decoded"):
        visit(browser, tmp_path)
