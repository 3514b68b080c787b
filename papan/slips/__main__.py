import argparse
import sys
import warnings

from papan.builder.checkout import ROOT
from papan.builder.node import BuildError
from papan.builder.site.listings import check_listings
from papan.builder.site.markup import check_markup
from papan.slips import linters
from papan.slips.pictures import undrawable
from papan.slips.sentences import garbled_sentences
from papan.slips.source import Slip, unreadable
from papan.slips.values import wrong_values

_MOST = 6  # so that the last lines of a log hold them all

parser = argparse.ArgumentParser(
    prog="python -m papan.slips", description="Check an owner's edits."
)
parser.add_argument("--lint", action="store_true", help="also ask ruff, mypy and stylelint")
checks = [unreadable, wrong_values, garbled_sentences, undrawable]
if parser.parse_args().lint:
    checks.insert(-1, linters.ruff)
    checks += [linters.stylelint, linters.hidden_colours, linters.mypy]

warnings.simplefilter("ignore", SyntaxWarning)  # each is of a slip that is about to be named
# Each check takes for granted what those before it have passed.
for check in checks:
    slips: dict[tuple[str, int], Slip] = {}
    for slip in check():
        slips.setdefault((slip.path, slip.line), slip)  # one slip can break several rules
    if slips:
        sys.exit("\n".join(["Please mend this, and try again:", *map(str, slips.values())][:_MOST]))
try:
    check_listings(ROOT)
    check_markup(ROOT)
except BuildError as error:
    sys.exit(str(error))
