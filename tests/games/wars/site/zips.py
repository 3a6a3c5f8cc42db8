"""Small replay zips in AWBW's format, for what the real ones do not hold."""

import gzip
import io
import json
import zipfile

MAP = "42,39,1,111,1\n1,1,1,1,1\n28,28,1,44,47\n"
BUILDINGS = [(0, 0, 42), (1, 0, 39), (3, 0, 111), (3, 2, 44), (4, 2, 47)]


def php(value):
    if value is None:
        return b"N;"
    if isinstance(value, str):
        return b's:%d:"%s";' % (len(value.encode()), value.encode())
    if isinstance(value, int | float):
        return (b"i:%d;" if isinstance(value, int) else b"d:%r;") % value
    items = list(value.items() if isinstance(value, dict) else enumerate(value))
    return b"a:%d:{%s}" % (len(items), b"".join(php(key) + php(item) for key, item in items))


def unit(id, player, name, x, y):
    fixed = {"hit_points": 10.0, "fuel": 40, "ammo": 0, "sub_dive": "N", "carried": "N"}
    return {
        "id": id,
        "players_id": player,
        "name": name,
        "x": x,
        "y": y,
        "cargo1_units_id": 0,
        "cargo2_units_id": 0,
    } | fixed


def player(id, country):
    meter = {"co_power": 0, "co_max_power": 270000, "co_max_spower": 540000, "co_power_on": "N"}
    return {
        "id": id,
        "order": country,
        "team": str(id),
        "countries_id": country,
        "co_id": 1,
        "funds": 2000,
        "eliminated": "N",
    } | meter


def snapshot(**changes):
    return {
        "name": "Café\nfinal",
        "maps_id": 77,
        "start_date": "2024-05-01 00:00:00",
        "fog": "N",
        "weather_type": "Clear",
        "weather_code": "C",
        "funds": 1000,
        "capture_win": 1000,
        "day": 1,
        "turn": 11,
        "players": [player(11, 1), player(22, 2)],
        "buildings": [{"x": x, "y": y, "terrain_id": id, "capture": 20} for x, y, id in BUILDINGS],
        "units": [
            unit(501, 11, "Infantry", 3, 0),
            unit(502, 11, "Sub", 0, 2),
            unit(503, 11, "Black Bomb", 2, 1),
            unit(504, 11, "Md.Tank", 0, 1),
            unit(505, 22, "Infantry", 4, 2),
        ],
    } | changes


ACTIONS = [
    {"action": "Launch", "Move": [], "Launch": {"siloX": 3, "siloY": 0, "targetX": 4, "targetY": 2}},
    {"action": "Hide", "Move": [], "Hide": {"unit": {"11": 502, "22": ""}}},
    {"action": "Explode", "Move": [], "Explode": {"unitId": 503}},
    {"action": "Delete", "Delete": {"unitId": {"global": 504}}},
    {"action": "Resign", "Resign": {"playerId": 11}, "GameOver": {"winners": [22], "losers": [11]}},
]


def texts(board=None, actions=ACTIONS):
    log = php([11, 1, [json.dumps(action) for action in actions]])
    return b'O:8:"awbwGame"' + php(board or snapshot())[1:] + b"\n", b"p:11;d:1;a:" + log + b"\n"


def zipped(entries):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in entries.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return file.getvalue()


def replay_zip(boards, log):
    return zipped({"9": gzip.compress(boards, mtime=0), "a9": gzip.compress(log, mtime=0)})
