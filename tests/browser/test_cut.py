"""What the build cuts from Python is refused with an error, and never answered wrongly."""

import pytest

from papan.builder.runtime import unused

OUTCOME = """
try:
    outcome = repr(eval(%r))
except Exception as error:
    outcome = f"{type(error).__name__}: {error}"
outcome"""
REFUSAL = "NotImplementedError: Unicode's character names are cut"


@pytest.mark.patched("cut-modules")
def test_every_module_that_was_cut_raises_import_error(papan):
    player = papan("")
    for name in sorted(unused.MODULES):
        outcome = player.python(OUTCOME % f"__import__({name!r})")
        assert outcome == f"ModuleNotFoundError: No module named '{name}'"


@pytest.mark.patched("cut-tables")
@pytest.mark.parametrize(
    ("expression", "outcome"),
    [
        ("__import__('unicodedata').name('a', 'a default')", REFUSAL),
        ("__import__('unicodedata').lookup('DIGIT ONE')", REFUSAL),
        ("__import__('unicodedata').ucd_3_2_0.name('a')", REFUSAL),
        # The codecs expect no exception from that side, and wrap it in their own.
        (r"b'\\N{DIGIT ONE}'.decode('unicode_escape')", "SystemError"),
        (r"b'\\N{DIGIT ONE}'.decode('unicode_escape', 'ignore')", "SystemError"),
        ("'é'.encode('ascii', 'namereplace')", "SystemError"),
        ("'棋'.encode('gbk')", "LookupError"),
        ("__import__('unicodedata').normalize('NFKC', '\uff32\uff17e\u0301')", "'R7é'"),
    ],
)
def test_nothing_reads_a_table_that_was_cut(papan, expression, outcome):
    assert papan("").python(OUTCOME % expression).startswith(outcome)
