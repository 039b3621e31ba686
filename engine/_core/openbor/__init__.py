"""The controllers and phases that play OpenBOR modules."""
