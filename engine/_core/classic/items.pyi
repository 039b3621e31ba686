ITEM_MODES: dict[str, int]
