"""The 3D world that real-time games share."""
