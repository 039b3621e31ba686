"""Timings of the engine. Not part of the wheel, and no test asserts them."""
