"""Compiling the world's kernels, or loading them from the cache, before a room needs them."""

from functools import cache

from playhall.world.command import WalkCommand
from playhall.world.feed import Feed
from playhall.world.level import lay_out
from playhall.world.navigation import navigation
from playhall.world.senses import Sightlines, in_view
from playhall.world.sweep import sweep
from playhall.world.tables import Table, pose_columns
from playhall.world.world import World


@cache
def warm_kernels() -> None:
    """Uses each once, in a tiny level. A game's `warm` calls this, and then uses its own kernels."""
    level = lay_out(
        {
            "format": 1,
            "title": "",
            "bounds": [[-2, -1, -2], [2, 3, 2]],
            "pieces": [{"box": [0, -1, 0, 4, 1, 4]}],
        }
    )
    world, origin = World(level, 1), (0.0, 0.0, 0.0)
    world.place(0, origin)
    world.walk({0: WalkCommand()})
    world.advance()
    world.anchor(0)
    world.fits(origin)
    world.in_sight(origin, origin)
    world.trace(world.eye(0), world.look(0), 1)
    sweep(world.terrain, *origin, *origin, 1.0, 1.0)
    in_view(world, 0)
    table = Table(world.bodies["active"], pose_columns(world.bodies), Sightlines(world, 1).mask)
    Feed(world, {"bodies": table}, dict).stream(0).frame()
    routes = navigation(level)
    routes.waypoint(routes.field_to(origin), origin)
