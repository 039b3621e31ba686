from art.items import build

build()
