"""The frog's controller. Its twin, which must agree bit for bit, is client/src/games/toad/motion."""
