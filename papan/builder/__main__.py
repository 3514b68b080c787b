import sys
from pathlib import Path

from papan.builder.site import build
from papan.export import FolderInUse

try:
    build(Path(sys.argv[1]))
except FolderInUse as found:
    sys.exit(f"{sys.argv[1]} holds something that the build did not write ({found}). Move it.")
