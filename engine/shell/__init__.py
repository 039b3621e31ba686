"""The window, sound, input and HUD. `presenter` needs no SDL; `app` does."""
