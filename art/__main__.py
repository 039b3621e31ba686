"""Regenerates every picture and sound in `mods`."""

from art import audio, examples, fighters, interface, items, rooftops, stages

for package in (fighters, items, stages, interface, audio, examples, rooftops):
    package.build()
