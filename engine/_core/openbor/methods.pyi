MODULE_METHODS: dict[str, object]
