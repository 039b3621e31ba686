from art.fighters import build

build()
