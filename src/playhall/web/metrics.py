"""Prometheus metrics."""

from dataclasses import dataclass

from litestar import Response, get
from prometheus_client import CONTENT_TYPE_LATEST, Counter, Gauge, generate_latest

from playhall.web.visitor import SiteRequest

ROOMS = Gauge("playhall_rooms", "Real-time rooms on this node")
PLAYERS = Gauge("playhall_players", "People seated in this node's real-time rooms")
SOCKETS = Gauge("playhall_sockets", "Open sockets")
TURN_MATCHES = Gauge("playhall_turn_matches", "Turn matches in memory")
CORE_SHARE = Gauge("playhall_rooms_core_share", "The share of one core that rooms are using")
SENT_BYTES = Counter("playhall_socket_sent_bytes", "Payload sent over sockets")
RECEIVED_BYTES = Counter("playhall_socket_received_bytes", "Payload received over sockets")


@dataclass(slots=True)
class Traffic:
    """Since the last scrape. A Prometheus counter takes a lock, which is too slow for every frame."""

    sent_bytes: int = 0
    received_bytes: int = 0


TRAFFIC = Traffic()


@get("/metrics", include_in_schema=False)
async def metrics(request: SiteRequest) -> Response[bytes]:
    hall = request.hall
    ROOMS.set(len(hall.rooms))
    PLAYERS.set(sum(len(room.occupants) for room in hall.rooms))
    SOCKETS.set(len(hall.sessions))
    CORE_SHARE.set(hall.rooms.load.share)
    TURN_MATCHES.set(len(hall.referees))
    SENT_BYTES.inc(TRAFFIC.sent_bytes)
    RECEIVED_BYTES.inc(TRAFFIC.received_bytes)
    TRAFFIC.sent_bytes = TRAFFIC.received_bytes = 0
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST.replace("; charset=utf-8", ""))
