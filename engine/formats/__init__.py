"""Turns the files of each kind of game into definitions."""
