"""Set-up and build steps."""
