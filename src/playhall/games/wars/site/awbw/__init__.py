"""Turns AWBW's replay zips into `wars-replay-1` documents."""
