"""Runs a game's own `Tests/*.lua`. `api` names what they can call, and `runner` runs them."""
