"""Matches of the test games, ready to play."""

ADD, ROLL, END, RESIGN = {"type": "add", "amount": 1}, {"type": "roll"}, {"type": "end"}, {"type": "resign"}


def seated(server, settings=None, **more):
    """A Race that has begun, and its players in order of seat."""
    host, *others = (server.guest() for _ in range((settings or {}).get("players", 2)))
    match = host.create("race", settings, **more)
    for player in others:
        player.join(match)
    return match, host, *others


def running(server, settings=None, players=1):
    """A Dash room that steps only when told to, and its players in order of seat."""
    host, *others = (server.guest() for _ in range(players))
    match = host.create("dash", settings)
    server.pause(match)
    for player in others:
        player.join(match)
    return match, host, *others
