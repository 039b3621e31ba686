"""Every tune, by file name."""

from art.audio.tracks import jingles, neon_row

LOOPS = {"neon_row": neon_row.TRACK}
JINGLES = {"stage_clear": jingles.STAGE_CLEAR, "game_over": jingles.GAME_OVER}
