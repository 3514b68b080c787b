"""The build, run in a copy of the checkout whose packages can be made to look like an upgrade."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from io import BytesIO
from pathlib import Path

import pytest

from papan.builder import runtime
from papan.builder.checkout import MAIN, NODE_MODULES, ROOT, game_modules
from papan.builder.node import BuildError
from papan.builder.runtime.patches import ALL, without
from papan.builder.site import assemble
from papan.builder.site.check import check
from papan.export import read_site

COMPLAINT = r'the patch "([\w-]+)" does not apply'
SCRIPT, API = "pyodide/pyodide.asm.mjs", "pyodide/pyodide.mjs"
CORE = "@pyscript/core/src/*.js"
# patch: (the step that applies it, a package's files, old, new)
UPGRADES = {
    "prune-wasm": ("pyodide", SCRIPT, r'wasmExports\["(\w+)"\]', r"wasmExports['\1']"),
    "prune-script": ("pyodide", SCRIPT, "var wasmImports=", "var wasmImports = "),
    "no-bootstrap": ("pyscript", CORE, 'import ({ stdlib.*) from "./stdlib.js"', r"const \1 = {}"),
    "no-plugins": ("pyscript", CORE, 'import (allPlugins) from "./plugins.js"', r"const \1 = {}"),
    "fetch-early": (None, API, "python_stdlib.zip", "python_stdlib.tar"),
    "wasm-stand-in": (None, API, "instantiateStreaming", "instantiate"),
    "storage-stand-in": (None, "@webreflection/idb-map/index.js", "'IDBMap'", "'Map'"),
}
WASM = "node_modules/pyodide/pyodide.asm.wasm"
# patch: bytes of the wasm, and what an upgrade has in their place
IN_WASM = {
    "cut-modules": (b"\0_testclinic_limited\0", b"\0_testclinic_renamed\0"),
    "cut-tables": (b"\x0aiconv_open", b"\x0aiconv_make"),
    "no-deopt": (b"\x18_PyEval_EvalFrameDefault", b"\x18_PyEval_EvalFrameRenamed"),
}
EFFECTS = {
    "bytecode",
    "cut-library",
    "module-table",
    "defer-asyncio",
    "defer-console",
    "no-package-loader",
}
LATE_IMPORTS = """
import typing
async def later():
    import colorsys
    from . import dice
class Later:
    async def method(self):
        async with self:
            from netrc import netrc
if not typing:
    import graphlib
try:
    pass
except OSError:
    import wave
if typing.TYPE_CHECKING:
    import tabnanny
else:
    def otherwise():
        import filecmp
"""


def link(source, target):
    try:
        os.link(source, target)
    except OSError:  # another file system
        shutil.copy2(source, target)


@pytest.fixture(scope="module")
def checkout(site, tmp_path_factory):
    """It starts with the two slowest steps' results, which `site` has left in the cache."""
    root = tmp_path_factory.mktemp("checkout") / "papan (1) é 棋 #%20"
    for folder in ("games", "papan", "static"):
        shutil.copytree(ROOT / folder, root / folder)
    for name in ("index.html", "package.json", "package-lock.json"):
        shutil.copy(ROOT / name, root)
    skip = shutil.ignore_patterns("precompile-*", "pyscript-*", "tmp*")
    shutil.copytree(NODE_MODULES, root / "node_modules", True, skip, link)
    return root


@pytest.fixture
def edit(checkout):
    """Replaces a file until the test ends. It is moved aside, since it may be a link."""
    moved = {}

    def replace(name, content):
        path = checkout / name
        moved[path] = path.rename(path.with_name(f"{path.name}.stock"))
        path.write_bytes(content)

    yield replace
    for path, stock in moved.items():
        stock.replace(path)


def altered(archive, old, new):
    with zipfile.ZipFile(archive) as stock, zipfile.ZipFile(content := BytesIO(), "w") as other:
        for name in stock.namelist():
            other.writestr(name, stock.read(name).replace(old, new))
    return content.getvalue()


def python(checkout, *arguments):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=checkout, capture_output=True, encoding="utf-8", check=False)


def build(checkout, folder="refused", without=""):
    return python(checkout, "-m", "papan.builder", folder, "--without", without)


def each(patches):
    return [pytest.param(patch, marks=pytest.mark.patched(patch)) for patch in patches]


def named(failure):
    assert failure.returncode
    return set(re.findall(COMPLAINT, failure.stderr))


def test_any_folder_name_gives_the_same_site_and_one_that_cannot_boot_is_refused(
    checkout, site, edit
):
    assert build(checkout, "dist").stderr == ""
    assert read_site(checkout / "dist") == read_site(site)

    for library in checkout.glob("node_modules/.cache/papan/precompile-*/python_stdlib.zip"):
        edit(library, altered(library, b"random.pyc", b"rand0m.pyc"))
    failure = build(checkout)
    assert re.search("boot.mjs failed.*No module named 'random'", failure.stderr, re.DOTALL)
    assert not (checkout / "refused").exists()


@pytest.mark.parametrize("patch", each(UPGRADES))
def test_a_patch_that_no_longer_fits_its_package_fails_by_name(checkout, edit, patch):
    step, name, old, new = UPGRADES[patch]
    for path in NODE_MODULES.glob(name):
        text = re.sub(old, new, path.read_text("utf-8"))
        edit(path.relative_to(ROOT), text.encode())
    alone = f"_step({step!r}, {{{patch!r}}}, prelude='')"  # spares the steps that come before
    code = f"from papan.builder.runtime import _step; {alone}"
    assert named(python(checkout, "-c", code) if step else build(checkout)) == {patch}


@pytest.mark.parametrize("patch", each(["cut-tables", "no-deopt"]))  # the third is below
def test_a_patch_that_no_longer_fits_the_wasm_fails_by_name(checkout, edit, patch):
    edit(WASM, (ROOT / WASM).read_bytes().replace(*IN_WASM[patch]))
    assert named(build(checkout)) == {patch}


@pytest.mark.patched
def test_the_way_out_that_a_failure_gives_leads_to_a_site_which_owns_to_it(checkout, site, edit):
    # Neither cut fits this wasm, so the build would fail if it so much as consulted one.
    wasm = (ROOT / WASM).read_bytes()
    edit(WASM, wasm.replace(*IN_WASM["cut-modules"]).replace(*IN_WASM["cut-tables"]))
    failure = build(checkout, without="xz prune-script")  # which would only take time
    assert named(failure) == {"cut-modules"}
    (names,) = re.findall(r'make build WITHOUT="(.*)"', failure.stderr)
    assert names == "xz prune-script cut-modules"
    assert f'LEFT_OUT = "{names}"' in failure.stderr
    assert build(checkout, "larger", names).stderr == ""
    told = " ".join((checkout / "larger/licences.txt").read_text("utf-8").split())
    assert "unused exports" in told
    assert not re.search(r"are blanked|are cut|\(remnants\)", told)


def test_an_import_is_kept_wherever_it_stands_unless_only_mypy_reads_it(checkout, edit):
    dice = "games/dice.py"
    edit(dice, (ROOT / dice).read_bytes() + LATE_IMPORTS.encode())
    edit(MAIN, (ROOT / MAIN).read_bytes() + b"def later():\n    import sched\n")
    python_ = {"games": [dice], "main": MAIN, "sitecustomize": ""}
    step = f"_step('precompile', {{'cut-library'}}, ROOT, {[dice, MAIN]}, **{python_})"
    code = f"from papan.builder.runtime import ROOT, _step; print({step})"
    folder = Path(python(checkout, "-c", code).stdout.strip())
    kept = {name[:-3] for name in zipfile.ZipFile(folder / "python_stdlib.zip").namelist()}
    assert kept >= {"colorsys", "netrc", "graphlib", "wave", "filecmp", "sched"}
    assert "tabnanny" not in kept


@pytest.mark.patched("defer-console")
def test_the_stand_in_for_a_calls_signature_fails_by_name_when_its_fields_change(checkout, edit):
    library = "node_modules/pyodide/python_stdlib.zip"
    edit(library, altered(ROOT / library, b"  varkwd,\n", b"  varkwd, None,\n"))
    assert named(build(checkout)) == {"defer-console"}


@pytest.mark.patched(*EFFECTS)
def test_the_patches_inside_python_fail_by_name_when_they_have_no_effect(site):
    # The archives are made without them, and booted as if with.
    games, made = game_modules(), runtime.make_runtime(ROOT, without())
    job = {"games": games, "main": MAIN, "sitecustomize": ""}
    plain = runtime._step("precompile", frozenset(), ROOT, games, **job)
    data = made.data | {path.name: path.read_bytes() for path in plain.glob("*.zip")}
    files = assemble(ROOT, made._replace(data=data, patches=without(["xz"])))
    with pytest.raises(BuildError) as failure:
        check(files, runtime.trial(ROOT, made.patches))
    assert set(re.findall(COMPLAINT, str(failure.value))) == EFFECTS


def test_every_patch_is_checked_here_and_has_its_row_in_the_manual():
    assume_nothing = {"xz", "compile-hint", "unpack-in-worker", "read-in-worker"}
    assert ALL - assume_nothing <= {*UPGRADES, *EFFECTS, *IN_WASM}
    rows = re.findall(r"(?m)^\| `([\w-]+)` \|", (ROOT / "docs/performance.md").read_text("utf-8"))
    assert set(rows) == ALL


def test_the_benchmark_can_still_leave_out_each_of_the_loaders_patches():
    pytest.importorskip("playwright", reason="needs Playwright: run `make test`")
    from tests.bench.patches import LOADER  # noqa: PLC0415

    for patch, edits in LOADER.items():
        for script, old, _ in edits:
            assert (ROOT / f"static/loader/{script}.js").read_text("utf-8").count(old) == 1, patch
