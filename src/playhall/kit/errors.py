"""What a game raises when it is asked for something it will not do. Each message is shown to a person."""


class BadInput(ValueError):
    """A file, setting or message that cannot be understood. HTTP 400; exit status 2."""


class Refused(Exception):
    """A well-formed request that the rules forbid. HTTP 422. Raise it before changing anything."""


class NotYourTurn(Refused):
    """An action that this seat could take only on its own turn. HTTP 403."""
