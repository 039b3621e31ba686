from art.audio import build

build()
