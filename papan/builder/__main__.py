import argparse
import sys
from pathlib import Path

from papan.builder.node import BuildError
from papan.builder.runtime.patches import way_out
from papan.builder.site import build
from papan.export import FolderInUse

parser = argparse.ArgumentParser(prog="python -m papan.builder", description="Build the site.")
parser.add_argument("folder", type=Path)
parser.add_argument(
    "--url", default="", help="its public address, for the picture in link previews"
)
parser.add_argument("--without", default="", help="patches to leave out, with spaces between")
options = parser.parse_args()
if options.url and not options.url.startswith(("https://", "http://")):
    parser.error("--url must start with https:// or http://")
without = options.without.split()
try:
    build(options.folder, url=options.url, without=without)
except FolderInUse as found:
    sys.exit(f"{options.folder} holds something that the build did not write ({found}). Move it.")
except BuildError as error:
    sys.exit(f"The site was not built. {error}{way_out(error, without)}")
