"""The way round the water."""

from playhall.games.fishing.rules.lake import Spot, the_lake
from playhall.world.level_file import Vec
from playhall.world.navigation import navigation


def step_toward(at: Vec, goal: Spot) -> Vec:
    """The point to walk at next. For a goal on the water, the route leads to the nearest ground."""
    routes, end = navigation(the_lake().level, climb_m=0), (goal[0], 0.0, goal[1])
    waypoint = routes.waypoint(routes.field_to(end), at)
    return waypoint.at if waypoint else end
