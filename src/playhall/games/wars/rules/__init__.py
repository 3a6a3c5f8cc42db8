"""The rules of play. `play.apply` and `legal.legal_actions` are the ways in."""
