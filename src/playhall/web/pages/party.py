"""A party's page and its invitation."""

from litestar import Response, get, post
from litestar.params import FromPath

from playhall.web import limits
from playhall.web.pages.entrance import account_or_guest
from playhall.web.pages.room import qr_code
from playhall.web.rendering import Page, checksum, redirect, render, unchanged
from playhall.web.visitor import SiteRequest


@get("/party")
async def own_party(request: SiteRequest) -> Page:
    parties = request.community.parties
    party = await parties.of(request.player.id) if request.player else None
    if not party:
        return (
            redirect(request, "party") if request.is_htmx else render(request, "party_door.html", party=None)
        )
    match = await parties.current_match(party)
    seen = checksum(party.members, match and (match.id, match.status, match.seats))
    return unchanged(request, seen) or render(
        request,
        "party_table.html" if request.is_htmx else "party.html",
        party=party,
        match=match,
        accounts=await request.community.accounts.many(member.player for member in party.members),
        link=request.link_to(f"parties/{party.id}"),
        seen=seen,
    )


@post("/party")
async def start(request: SiteRequest) -> Page:
    await request.community.parties.start((await account_or_guest(request)).id)
    return redirect(request, "party")


@get("/parties/{party_id:str}")
async def invitation(request: SiteRequest, party_id: FromPath[str]) -> Page:
    party = await request.community.parties.get(party_id)
    ids = [member.player for member in party.members]
    if request.player and request.player.id in ids:
        return redirect(request, "party")
    return render(
        request, "party_door.html", party=party, accounts=await request.community.accounts.many(ids)
    )


@get("/parties/{party_id:str}/invite.svg")
async def invitation_code(request: SiteRequest, party_id: FromPath[str]) -> Response[bytes]:
    return qr_code(request.link_to(f"parties/{(await request.community.parties.get(party_id)).id}"))


@post("/parties/{party_id:str}")
async def join(request: SiteRequest, party_id: FromPath[str]) -> Page:
    party = await request.community.parties.get(party_id)
    await request.community.parties.join(party.id, (await account_or_guest(request)).id)
    return redirect(request, "party")


@post("/party/leave")
async def leave(request: SiteRequest) -> Page:
    await request.community.parties.leave(request.account().id)
    return redirect(request, "party")


@post("/party/remove")
async def remove(request: SiteRequest) -> Page:
    await request.community.parties.remove(request.account().id, (await request.fields())["player"])
    return redirect(request, "party")


@post("/party/clear")
async def clear(request: SiteRequest) -> Page:
    await request.community.parties.clear_tally(request.account().id)
    return redirect(request, "party")


@post("/party/play")
async def play(request: SiteRequest) -> Page:
    """Takes the party to a new private room of a `game`, or to a `match` that the leader has set up."""
    leader, form, parties = request.account().player, await request.fields(), request.community.parties
    await parties.led_by(leader.id)
    if form["match"]:
        match = await request.hall.matches.get(form["match"])
    else:
        request.spend(limits.NEW_MATCHES)
        match = await request.hall.lobby.create(leader, form["game"], private=True, wait=True)
    await parties.lead_to(leader.id, match.id)
    return redirect(request, f"matches/{match.id}")


ROUTES = [own_party, start, invitation, invitation_code, join, leave, remove, clear, play]
