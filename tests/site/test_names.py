import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playhall.hall.community.names import clean_email, clean_name, fold
from playhall.kit import BadInput


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ann Lee", "  ann\u00a0\tLEE "),
        ("Ann Lee", "AnnLee"),
        ("Zo\u00eb", "ZOE\u0308"),
        ("Stra\u00dfe", "STRASSE"),
        ("ann", "\uff41\uff4e\uff4e"),
        ("ann", "a\u200bn\u202en\u3164"),
        ("\u03bf\u03b4\u03cc\u03c2", "\u039f\u0394\u038c\u03a3"),
    ],
)
def test_spellings_of_one_name_share_a_key(one, other):
    assert fold(one) == fold(other)


def test_accents_make_different_names():
    assert fold("Zo\u00eb") != fold("Zoe")


@given(st.text(max_size=20), st.sampled_from(["NFC", "NFD"]))
def test_the_key_does_not_depend_on_unicode_form(text, form):
    assert fold(unicodedata.normalize(form, text)) == fold(text)


def test_a_name_is_kept_as_typed_but_on_one_line():
    assert clean_name("  Zoe\u0308\n<b>\x1b ") == "Zo\u00eb <b>"


@pytest.mark.parametrize("name", ["", "   ", "\u200b\u3164", "!!!", "x" * 33, "a@b", "a\uff20b"])
def test_unusable_names_are_refused(name):
    with pytest.raises(BadInput, match="username"):
        clean_name(name)


@pytest.mark.parametrize(
    "email", ["", "ann", "ann@", "a b@c.d", "a@b.c, d@e.f", "a@b.c\nBcc: d@e.f", "a@b..c"]
)
def test_what_is_not_one_address_is_refused(email):
    with pytest.raises(BadInput, match="email"):
        clean_email(email)
