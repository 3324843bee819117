import pytest

from tools.words.hunspell import Hunspell

AFF = """
NEEDAFFIX !
FORBIDDENWORD *
PFX R Y 1
PFX R 0 re .
PFX L Y 1
PFX L 0 l' [aeiou]
SFX S Y 2
SFX S 0 s [^y]
SFX S y ies y
SFX E N 1
SFX E 0 er/S .
"""


@pytest.mark.parametrize(
    ("entries", "forms"),
    [
        pytest.param("city/S", "city cities", id="a suffix strips and has a condition"),
        pytest.param("load/RS", "load loads reload reloads", id="a prefix combines with a suffix"),
        pytest.param("load/RE", "load reload loader loaders", id="a suffix takes another but no prefix"),
        pytest.param("eau/L", "eau", id="no elisions"),
        pytest.param("Paris/S NASA", "", id="no names"),
        pytest.param("pant/S!", "pants", id="a stem may need an affix"),
        pytest.param("foot/S foots/*", "foot", id="a forbidden form"),
        pytest.param("elephant/S", "elephant", id="nothing too long"),
    ],
)
def test_entries_expand_to_their_forms(entries: str, forms: str) -> None:
    hunspell = Hunspell(AFF, "\n".join(["1", *entries.split()]))
    assert hunspell.forms(hunspell.entries) == set(forms.split())
