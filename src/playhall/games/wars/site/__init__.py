"""The pages of Wars."""
