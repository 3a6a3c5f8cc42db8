"""Wars: turn-based tactics under the rules of Advance Wars By Web."""
