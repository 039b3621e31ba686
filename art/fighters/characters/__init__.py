"""One module for each fighter: its body, its own poses and its moves.

Pose tables are laid out by hand: trunk, then arms, then legs.
"""

from art.fighters.characters import dex, ram, rivet, slip

CAST = (dex.CHARACTER, rivet.CHARACTER, slip.CHARACTER, ram.CHARACTER)
