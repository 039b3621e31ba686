"""Regenerates every picture and sound in `mods/Classic`."""

from art import audio, fighters, interface, stages

for package in (fighters, stages, interface, audio):
    package.build()
