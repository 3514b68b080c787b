import sys
from pathlib import Path

from papan.builder.site import build

build(Path(sys.argv[1]))
