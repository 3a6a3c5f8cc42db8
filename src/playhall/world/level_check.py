"""Proof that a level can be played."""

from collections.abc import Sequence

import numpy as np

from playhall.world.flow import NO_WAY
from playhall.world.level import Level
from playhall.world.level_file import Vec
from playhall.world.navigation import navigation
from playhall.world.world import PERSON, Shape, World


def _spot(point: Sequence[float]) -> str:
    return "({:g}, {:g}, {:g})".format(*(round(value, 2) for value in point[:3]))


def _footing(world: World, at: Vec, shape: Shape) -> str | None:
    world.place(0, at, shape=shape)
    if not all(world.level.low[axis] <= at[axis] <= world.level.high[axis] for axis in range(3)):
        return "is outside the bounds"
    if not world.fits(at, shape):
        return "is inside a solid"
    return "has no ground under it" if world.bodies["ground"][0] < 0 else None


def level_problems(
    level: Level, shape: Shape = PERSON, spawn_tag: str | None = None, zone_tags: Sequence[str] = ()
) -> list[str]:
    """What is wrong, if anything, with the spawns (all, or those of one tag) and the zones of these tags.

    Each spawn must have room and ground. With every gate open, each spawn and zone must be reachable from the
    first spawn, and there must be a way back from everywhere that can be reached.
    """
    spawns = level.spawns_tagged(spawn_tag) if spawn_tag else level.spawns
    if not spawns:
        return ["The level has no spawn"]
    world = World(level, 1)
    faults = [(spawn, _footing(world, spawn.at, shape)) for spawn in spawns]
    problems = [f"The spawn at {_spot(spawn.at)} {fault}" for spawn, fault in faults if fault]
    if problems:
        return problems
    gates = frozenset(solid.name for solid in level.solids if solid.name and "off" not in solid.tags)
    routes = navigation(level, gates, shape)
    there = routes.costs_from([spawns[0].at]) != NO_WAY
    places = routes.graph.places
    reached = np.column_stack([places[axis][there] for axis in "xyz"])
    for spawn in spawns:
        near = np.abs(reached - spawn.at).max(axis=1) < 1.5
        chest = spawn.at[0], spawn.at[1] + 1, spawn.at[2]
        if not any(world.in_sight(point, chest) for point in reached[near]):
            problems.append(f"The spawn at {_spot(spawn.at)} cannot be reached from {_spot(spawns[0].at)}")
    for zone in (zone for tag in zone_tags for zone in level.zones_tagged(tag)):
        if not ((reached >= np.subtract(zone.low, 0.01)) & (reached <= zone.high)).all(axis=1).any():
            problems.append(f"The zone at {_spot(zone.base)} cannot be reached from {_spot(spawns[0].at)}")
    trapped = np.flatnonzero(there & (routes.field([spawns[0].at]) == NO_WAY))
    if len(trapped):
        problems.append(f"There is no way back from {_spot(places.item(trapped[0]))}")
    return problems
