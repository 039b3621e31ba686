"""The screens and HUD of an OpenBOR module, laid out as OpenBOR does it."""
