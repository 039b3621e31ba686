"""Every tune, by file name."""

from art.audio.tracks import boss, ending, foundry, harbour, jingles, neon_row, title, tower

LOOPS = {
    "title": title.TRACK,
    "neon_row": neon_row.TRACK,
    "harbour": harbour.TRACK,
    "foundry": foundry.TRACK,
    "tower": tower.TRACK,
    "boss": boss.TRACK,
    "ending": ending.TRACK,
}
JINGLES = {"stage_clear": jingles.STAGE_CLEAR, "game_over": jingles.GAME_OVER}
