MODULE_GETTERS: dict[str, object]
MODULE_SETTERS: dict[str, object]
