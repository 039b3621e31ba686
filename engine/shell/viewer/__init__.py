"""The pictures and the window of `beltline view`. Only `window` needs SDL."""
