from xml.etree import ElementTree

import pytest

from playhall.games.wars.art.figures import full_art, portrait, read_figure
from playhall.games.wars.art.strokes import svg_shapes
from playhall.games.wars.commanders import COS


@pytest.mark.parametrize("co", COS)
def test_a_co_has_a_square_portrait_and_a_full_figure(co):
    for picture, proportion in ((portrait(co), 1), (full_art(co), 0.6)):
        *_, width, height = map(float, ElementTree.fromstring(picture).get("viewBox").split())
        assert width / height == proportion


def test_no_two_cos_share_a_pose_a_face_a_costume_or_a_prop():
    figures = [read_figure(co) for co in COS]
    assert len({(figure.build, figure.stance, figure.arms) for figure in figures}) == 28
    assert len({figure.face for figure in figures}) == 28
    assert len({figure.shirt + figure.over for figure in figures}) == 28
    assert len({figure.right_hand for figure in figures} - {""}) == 28


def test_shorthand_becomes_path_data():
    assert (
        svg_shapes("~coat R1,2,3,4", {"coat": "#123"}) == '<path d="M1 2h3v4h-3z" fill="#123" stroke="none"/>'
    )
