from art.stages import build

build()
