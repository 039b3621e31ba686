STOCK_SAMPLES: dict[str, str]
