"""Has only a C interface: see watchdog.pxd."""
