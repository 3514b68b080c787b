import gzip
import json
import lzma
import marshal
import os
import re
import subprocess
import sys
import tomllib
import zipfile
from io import BytesIO
from urllib.request import urlopen

import pytest

from papan.builder.checkout import NODE_MODULES, OLDEST_BROWSERS, ROOT, game_modules
from papan.builder.node import BuildError
from papan.builder.runtime import unused
from papan.builder.runtime.patches import Patch
from papan.builder.site import page
from papan.builder.site.notices import notices as write_notices
from papan.export import read_site
from tests.support.host import is_gzipped_by_pages

# What is compiled in, by a trace that it leaves in the wasm or in Pyodide's script.
TRACES = {
    "Zstandard": b"ZSTD_",
    "Expat": b"expat_2",
    "libffi": b"ffi_prep",
    "libmpdec": b"libmpdec",
    "Emscripten": b"emscripten_",
    "musl": b"Illegal byte sequence",
    "zlib": b"Jean-loup Gailly",
    "bzip2": b"1.0.6, 6-Sept-2010",
    "liblzma": b"\xfd7zXZ",
    "SQLite": b"sqlite_master",
    "MiniLZ4": b"compressBound",
    "Python and its standard library": b"Python Software Foundation",
}


def sent_by_pages(paths):
    return sum(
        len(gzip.compress(path.read_bytes(), 6))
        if is_gzipped_by_pages(path)
        else path.stat().st_size
        for path in paths
    )


def modules_in(content):
    archive = zipfile.ZipFile(BytesIO(content))
    early = [name for name in archive.namelist() if name != "modules"]
    return [*early, *marshal.loads(archive.read("modules"))]


def unpacked(site, pattern):
    (path,) = site.glob(f"assets/{pattern}.xz")
    return lzma.decompress(path.read_bytes())


@pytest.mark.patched
def test_the_site_keeps_to_its_byte_budgets_on_pages(site):
    visited = (site / name for name in read_site(site) if not name.startswith("assets/preview"))
    assert sent_by_pages(visited) <= 1_950_000
    assert sent_by_pages([site / "index.html", *site.glob("assets/*.svg")]) <= 60_000


def test_the_page_names_no_other_host_and_no_absolute_path(site):
    assert not re.search(r'https?://|(src|href)="/', (site / "index.html").read_text("utf-8"))


@pytest.mark.patched("module-table", "cut-library", "xz")
def test_the_games_and_the_library_are_bytecode_only(site):
    games, library = (
        modules_in(unpacked(site, f"{name}-*.zip")) for name in ("games", "python_stdlib")
    )
    assert games == [f"{module}c" for module in game_modules()]
    assert {"random.pyc", "traceback.pyc"} <= set(library)
    assert {name.rpartition(".")[2] for name in library} == {"pyc"}
    assert not {"ssl.pyc", "asyncio/events.pyc", "pyscript/__init__.pyc"} & set(library)


@pytest.mark.parametrize("url", ["https://example.org/papan", "https://example.org/papan/"])
def test_a_shared_link_has_a_title_a_line_and_a_picture(site, url):
    html = page.with_address((site / "index.html").read_text("utf-8"), url)
    preview = dict(re.findall(r'<meta property="og:(\w+)" content="([^"]+)">', html))
    assert (preview["title"], "Royal Ludo" in preview["description"]) == ("Papan", True)
    address, _, picture = preview["image"].partition("/papan/")
    assert address == "https://example.org"
    assert (site / picture).read_bytes().startswith(b"\x89PNG")
    assert picture not in (site / "service-worker.js").read_text("utf-8")  # no visit pays for it


@pytest.mark.parametrize("name", ["index.html", "README.md", "docs/hosting.md"])
def test_the_oldest_browsers_are_those_that_the_build_targets(name):
    text = (ROOT / name).read_text("utf-8")
    lists = re.findall(r"Chrome [\d.]+,\s+Firefox [\d.]+(?:,|\s+or|\s+and)\s+Safari \d+\.\d", text)
    assert lists
    for found in lists:
        named = re.findall(r"(\w+) (\d[\d.]*)", found)
        assert [browser.lower() + version for browser, version in named] == OLDEST_BROWSERS


@pytest.fixture(scope="module")
def notices(site):
    """The sections of licences.txt, by their first lines."""
    sections = re.split(r"\n+={78}\n+", (site / "licences.txt").read_text("utf-8"))
    return dict(section.partition("\n")[::2] for section in sections)


def test_all_that_is_compiled_into_the_runtime_has_a_notice(site, notices):
    (script,) = site.glob("assets/pyodide-*.mjs")
    runtime = unpacked(site, "*.wasm") + script.read_bytes()
    for work, trace in TRACES.items():
        assert trace in runtime, work
        assert any(title.startswith(work) for title in notices), work
    # The copyright lines that Python and zlib carry in themselves, word for word.
    lines = re.findall(rb"Copyright (?:\(c\) )?(\d{4}[- ][\w ,-]+)", runtime)
    assert len(lines) >= 6
    everything = "".join(notices.values())
    for line in map(bytes.decode, lines):
        years, _, holder = line.strip().partition(" ")
        assert re.search(f"{years} .*{holder}", everything), line


def test_every_notice_has_its_terms(notices):
    for title, text in notices.items():
        if named := re.search(r"\nLicence: (\S+)$", text):
            assert len(notices[f"Licence: {named[1]}"]) > 200, title
        else:
            assert len(text) > 200, title
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in notices["Licence: Python-2.0.1"]
    assert "3.2. Distribution of Executable Form" in notices["Licence: MPL-2.0"]


def test_logging_has_its_own_notice_word_for_word_wherever_it_ships(site):
    source = zipfile.Path(NODE_MODULES / "pyodide/python_stdlib.zip", "logging/__init__.py")
    heading = source.read_text("utf-8").partition("\n\n")[0]
    notice, cutting = re.sub("(?m)^# ?", "", heading), frozenset({Patch.CUT_LIBRARY})
    assert notice in write_notices([], ["logging"], cut=[], patches=cutting)
    assert notice in write_notices([], [], cut=[], patches=frozenset())
    assert notice not in write_notices([], [], cut=[], patches=cutting)


@pytest.mark.patched("cut-modules")
def test_the_notices_tell_what_was_cut_from_what_runs(notices):
    assert set(notices["Third-party software in Papan"].split()) >= unused.MODULES
    assert {"SQLite (remnants)", "Expat (remnants)", "zlib"} <= notices.keys()
    assert "\nSQLite\n" in write_notices([], [], cut=[], patches=frozenset())


@pytest.mark.parametrize(
    ("work", "blank"),
    [
        ({"licence": "HPND", "copyright": "Copyright 2001"}, "<year>"),
        ({"text": "Copyright [yyyy]"}, "[yyyy]"),
    ],
)
def test_an_unfilled_form_fails_the_build(site, monkeypatch, work, blank):
    listed = tomllib.loads((ROOT / "papan/builder/site/notices.toml").read_text("utf-8"))
    listed["work"].append({"name": "A work", "source": "Somewhere"} | work)
    monkeypatch.setattr(tomllib, "loads", lambda _: listed)
    with pytest.raises(BuildError, match=f"unfilled form: it has {re.escape(blank)}"):
        write_notices([], [], cut=[], patches=frozenset())


@pytest.mark.parametrize("package", ["@pyscript/core", "polyscript", "html-escaper"])
def test_a_bundled_package_has_its_own_licence_file_there(notices, package):
    version = json.loads((NODE_MODULES / package / "package.json").read_bytes())["version"]
    (licence,) = (NODE_MODULES / package).glob("LICENSE*")
    assert licence.read_text("utf-8").strip() in notices[f"{package} {version}"]


def test_the_notices_say_where_the_changes_to_pyodide_are(notices):
    (folder,) = re.findall(r"papan/[\w/]+", notices["Third-party software in Papan"])
    assert (ROOT / folder / "patches.py").is_file()


def test_the_wheel_runs_from_any_folder_without_node(site, tmp_path):
    for needed in ("hatchling", "segno"):
        pytest.importorskip(needed, reason=f"needs {needed}: run `make test`")
    installed = tmp_path / "installed"
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-index",
        "--no-deps",
        "--no-build-isolation",
    ]
    subprocess.run([*pip, "--quiet", "--target", installed, ROOT], check=True)
    papan = [sys.executable, installed / "bin/papan"]
    bare = {"cwd": tmp_path, "env": os.environ | {"PATH": "", "PYTHONPATH": str(installed)}}

    subprocess.run([*papan, "export", "out"], check=True, **bare)
    assert read_site(tmp_path / "out") == read_site(site)  # so two builds give the same bytes

    with subprocess.Popen(
        [*papan, "--port", "0"], stdout=subprocess.PIPE, text=True, **bare
    ) as server:
        try:
            with urlopen(re.search(r"http://\S+", server.stdout.readline())[0]) as response:
                assert response.read() == (site / "index.html").read_bytes()
        finally:
            server.terminate()
