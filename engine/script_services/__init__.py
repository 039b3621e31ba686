"""What the built-ins of OpenBOR Script ask of the host: all that lies outside a world."""
