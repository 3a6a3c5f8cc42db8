import re
from functools import partial

import pytest

from tests.site.staging import community, finish, id_of, together
from tests.site.surfer import Surfer


@pytest.fixture
def party(site):
    """Three guests, who all follow the link at once; the first leads."""
    ann, bob, cat = Surfer(site), Surfer(site), Surfer(site)
    ann.submit("/party", name="ann")
    link = re.search(r"/parties/[\w-]+", ann.get("/party").text)[0]
    together(partial(bob.submit, link, name="bob"), partial(cat.submit, link, name="cat"))
    return ann, bob, cat


def tally(site, *browsers):
    stored = site.call(community(site).parties.of, id_of(browsers[0].user))
    rows = {member.player: (member.played, member.wins, member.points) for member in stored.members}
    return [rows.get(id_of(browser.user)) for browser in browsers]


def test_the_party_is_called_to_each_game_that_its_leader_picks(site, party):
    ann, bob, _ = party
    assert bob.post("/party/play", game="dash").status_code == 403
    for game in ("dash", "race"):
        match_id = ann.submit("/party/play", game=game).removeprefix("/matches/")
        assert bob.user.get("/me/pulse")["party_match"] == match_id
        bob.user.join(match_id)
        assert bob.user.get("/me/pulse")["party_match"] is None
        assert match_id not in Surfer(site).get(f"/games/{game}").text


def test_the_tally_adds_up_across_games_and_ignores_strangers(site, party):
    ann, bob, cat = (browser.user for browser in party)
    stranger = site.guest()
    finish(site, [[ann], [bob], [cat]])
    finish(site, [[stranger], [cat], [None], [ann]], game="dash")
    finish(site, [[bob], [stranger]])
    assert tally(site, *party) == [(2, 1, 3), (1, 0, 1), (2, 0, 1)]
    party[0].submit("/party/clear")
    assert tally(site, *party) == [(0, 0, 0)] * 3


def test_the_lead_passes_on_and_the_last_to_leave_ends_the_party(site, party):
    ann, bob, cat = party
    link = re.search(r"/parties/[\w-]+", ann.get("/party").text)[0]
    assert cat.post("/party/remove", player=id_of(ann.user)).status_code == 403
    ann.submit("/party/remove", player=id_of(cat.user))
    ann.submit("/party/leave")
    assert tally(site, bob, ann, cat) == [(0, 0, 0), None, None]
    bob.submit("/party/play", game="dash")
    bob.submit("/party/leave")
    assert ann.get(link).status_code == 404
