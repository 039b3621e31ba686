"""Has only a C interface: see innards.pxd."""
