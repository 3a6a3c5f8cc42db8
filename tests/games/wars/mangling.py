"""Good files with a few slips in them, for fuzzing readers."""

import re

from hypothesis import strategies as st

SLIPS = st.one_of(
    st.sampled_from(
        [
            "",
            "-1",
            "0",
            "99",
            "1e400",
            "9" * 30,
            "null",
            "true",
            '""',
            "[]",
            "{}",
            "\n",
            "(",
            ")",
            "=",
            ".",
            "/",
            "٣",
        ]
    ),
    st.text(max_size=3),
)


def mangled(text):
    pieces = re.findall(r'"[^"]*"|[0-9]+|[A-Za-z_]+|.', text, re.DOTALL)

    def slip(edits):
        edited = pieces.copy()
        for place, piece in edits:
            edited[place] = piece
        return "".join(edited)

    edit = st.tuples(st.integers(0, len(pieces) - 1), SLIPS | st.sampled_from(pieces))
    return st.lists(edit, min_size=1, max_size=3).map(slip)
