def is_patrolling() -> bool:
    """Whether its thread is running. The rest of its interface is in C: see watchdog.pxd."""
