"""What starts a game, adds to one, equips an editor for it and packs it up."""


class AuthoringError(Exception):
    """Nothing has been changed. The message says why, and what to do."""
