"""Answers to the client's questions. client/src/games/wars/protocol/queries.ts gives their shapes."""

from playhall.games.wars.queries.dispatch import answer, sandbox

__all__ = ["answer", "sandbox"]
