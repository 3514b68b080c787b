"""The only fonts that a test's browser sees, so that none installed on the machine sways a test.

They come from the locked npm packages. macOS has no fontconfig, and keeps its own fonts.
"""

import atexit
import os
import shutil
from functools import cache
from pathlib import Path
from tempfile import mkdtemp
from xml.sax.saxutils import escape

from papan.builder.checkout import NODE_MODULES

DEFAULT = "Noto Sans"
NARROW = "Roboto Condensed"
WIDE = "DejaVu Sans"
ARIAL = "Arimo"  # which has Arial's widths
EMOJI = "Noto Color Emoji"
BENGALI = "Noto Sans Bengali"

FILES = [
    "@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf",
    "@expo-google-fonts/noto-sans/700Bold/NotoSans_700Bold.ttf",
    "@expo-google-fonts/roboto-condensed/400Regular/RobotoCondensed_400Regular.ttf",
    "@expo-google-fonts/roboto-condensed/700Bold/RobotoCondensed_700Bold.ttf",
    "dejavu-fonts-ttf/ttf/DejaVuSans.ttf",
    "dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf",
    "@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf",
    "@expo-google-fonts/arimo/700Bold/Arimo_700Bold.ttf",
    "@expo-google-fonts/noto-color-emoji/400Regular/NotoColorEmoji_400Regular.ttf",
    "@expo-google-fonts/noto-sans-bengali/400Regular/NotoSansBengali_400Regular.ttf",
    "@expo-google-fonts/noto-sans-bengali/700Bold/NotoSansBengali_700Bold.ttf",
]
# Any other name gets the default, and a character that it lacks comes from the next that has it.
CONFIG = f"""<fontconfig>
  <dir>{{folder}}/fonts</dir>
  <cachedir>{{folder}}/cache</cachedir>
  <alias binding="same"><family>Arial</family><prefer><family>{ARIAL}</family></prefer></alias>
  <match>
    <edit name="family" mode="append_last">
      <string>{DEFAULT}</string><string>{BENGALI}</string><string>{WIDE}</string>
    </edit>
    <edit name="hintstyle"><const>hintslight</const></edit>
    <edit name="rgba"><const>none</const></edit>
  </match>
</fontconfig>"""


@cache
def folder():
    made = Path(mkdtemp(prefix="papan-fonts-"))
    atexit.register(shutil.rmtree, made)
    (made / "fonts").mkdir()
    for file in FILES:
        shutil.copy(NODE_MODULES / file, made / "fonts")
    (made / "fonts.conf").write_text(CONFIG.format(folder=escape(str(made))))
    return made


def environment():
    """What to start a browser in."""
    return os.environ | {"FONTCONFIG_FILE": str(folder() / "fonts.conf")}
