"""Prometheus metrics."""

from litestar import Response, get
from prometheus_client import CONTENT_TYPE_LATEST, Gauge, generate_latest

from playhall.web.visitor import SiteRequest

ROOMS = Gauge("playhall_rooms", "Real-time rooms on this node")
PLAYERS = Gauge("playhall_players", "People seated in this node's real-time rooms")
SOCKETS = Gauge("playhall_sockets", "Open sockets")
TURN_MATCHES = Gauge("playhall_turn_matches", "Turn matches in memory")


@get("/metrics", include_in_schema=False)
async def metrics(request: SiteRequest) -> Response[bytes]:
    hall = request.hall
    ROOMS.set(len(hall.rooms))
    PLAYERS.set(sum(len(room.occupants) for room in hall.rooms))
    SOCKETS.set(len(hall.sessions))
    TURN_MATCHES.set(len(hall.referees))
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST.replace("; charset=utf-8", ""))
