"""The SAMPLE_ constants, in the order of their numbers, and their files in data/sounds."""

STOCK_SAMPLES = {
    "GO": "go",
    "BEAT": "beat1",
    "BLOCK": "block",
    "INDIRECT": "indirect",
    "GET": "get",
    "GET2": "money",
    "FALL": "fall",
    "JUMP": "jump",
    "PUNCH": "punch",
    "1UP": "1up",
    "TIMEOVER": "timeover",
    "BEEP": "beep",
    "BEEP2": "beep2",
    "BIKE": "bike",
    "PAUSE": "pause",
}
