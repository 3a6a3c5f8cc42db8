"""Weapons, projectiles and health, shared by the shooters."""
