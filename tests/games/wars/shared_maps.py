"""The players' maps in the reference folder."""

from msgspec.structs import replace

from playhall.games.wars.maps import read_map, read_units

SHARED_MAPS = (
    "beach-nation-vacation",
    "broken-isles",
    "caustic-finale",
    "close-encounters",
    "dubious-procession",
    "foreign-invasion",
    "from-wharf-to-wilds",
    "normandie",
    "redemption-world",
    "remnants-betwixt",
    "sahara",
    "small-arsenal",
    "small-endings",
    "small-labs",
    "stormbringer",
)


def shared_map(shared, name):
    folder = shared / "wars" / "maps"
    game_map = read_map((folder / f"{name}.txt").read_bytes(), name)
    return replace(game_map, units=read_units((folder / "index.json").read_bytes(), name))
