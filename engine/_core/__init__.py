"""The simulation, in Cython: no files, no clock, no mutable globals."""
