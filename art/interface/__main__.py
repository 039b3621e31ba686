from art.interface import build

build()
