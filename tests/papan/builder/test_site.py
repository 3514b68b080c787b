import gzip
import os
import re
import subprocess
import sys
import zipfile
from urllib.request import urlopen

import pytest

from papan.builder.checkout import ROOT
from papan.export import read_site


def gzipped(files):
    return sum(len(gzip.compress(content, 6)) for content in files)


def test_the_site_keeps_to_its_byte_budgets(site):
    files = read_site(site)
    assert gzipped(files.values()) <= 5_200_000
    assert gzipped(files[name] for name in files if name.endswith((".html", ".svg"))) <= 60_000


def test_the_page_names_no_other_host_and_no_absolute_path(site):
    assert not re.search(r'https?://|(src|href)="/', (site / "index.html").read_text("utf-8"))


def test_the_games_and_the_library_are_bytecode_only(site):
    for archive in site.glob("assets/*.zip"):
        assert {name.rpartition(".")[2] for name in zipfile.ZipFile(archive).namelist()} == {"pyc"}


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
    notices = (installed / "papan/site/licences.txt").read_text("utf-8")
    assert all(name in notices for name in ("Mozilla Public", "Apache License", "PSF License"))

    with subprocess.Popen(
        [*papan, "--port", "0"], stdout=subprocess.PIPE, text=True, **bare
    ) as server:
        try:
            with urlopen(re.search(r"http://\S+", server.stdout.readline())[0]) as response:
                assert response.read() == (site / "index.html").read_bytes()
        finally:
            server.terminate()
