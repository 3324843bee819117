import pytest

from games.classes.rosters import read_roster

BOTH = ["Ana García", "Ben Li"]


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Ana García\r\n\r\n  Ben   Li \n", BOTH),
        ("1. Ana García\n2) Ben Li", BOTH),
        ("- Ana García\n• Ben Li", BOTH),
        ("1\tAna García\n2\tBen Li", BOTH),
        ("Name\nAna García\nBen Li", BOTH),
        ("Ana\tGarcía\t7B\t2014-05-01\nBen\tLi\tben@example.org\t", BOTH),
        ("Class 7B\t\t\nNo.\tFirst name\tSurname\tSex\n1\tAna\tGarcía\tF\n\t\t\t\n2\tBen\tLi\tM", BOTH),
        ("Prénom;Nom;Né le\nAna;García;01/05/2014\nBen;Li;02/06/2014", BOTH),
        ('Vorname,Nachname,Klasse\n"Ana",García,Blau\nBen,Li,Blau', BOTH),
        ("Apellidos y nombre\nGarcía, Ana\nLi, Ben", ["García, Ana", "Li, Ben"]),
        ("Ana, Ben, Cleo", ["Ana", "Ben", "Cleo"]),
        ("Ana\nBen\nana", ["Ana", "Ben", "ana 2"]),
        ("Pupil 1\nPupil 2", ["Pupil 1", "Pupil 2"]),
        ("17\n18", ["17", "18"]),
        ("王芳\nعلی\u200cرضا\nO’Neill", ["王芳", "علی\u200cرضا", "O’Neill"]),
        (" \n\u200b\n", []),
    ],
)
def test_names_are_read_as_teachers_paste_them(pasted, names):
    assert read_roster(pasted, most=400) == names
