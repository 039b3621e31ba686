from art.rooftops import build

build()
