"""Regenerates every picture and sound in `mods/Classic`."""

from art import audio, fighters, interface, items, stages

for package in (fighters, items, stages, interface, audio):
    package.build()
