"""The files and folders, in lower case, by which the top folder of a game is known."""

PACK_MARKS = ("config.json", "entities", "scripts", "levels", "sounds")

HOME = "data"
MODULE_FILES = ("levels.txt", "models.txt", "video.txt", "videopc.txt")
"""`video.txt` may give the two required files other names."""
MODULE_MARKS = (*(f"{HOME}/{name}" for name in MODULE_FILES), *MODULE_FILES)
