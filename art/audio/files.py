"""Writes audio files whose bytes are the same on every run."""

import io
import zlib
from pathlib import Path

import numpy as np
import soundfile

from art.audio.synth import RATE, Signal

VORBIS_COMPRESSION = 0.72  # 0 is the best and largest, 1 the smallest
_BIT_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def write_wav(path: Path, mono: Signal, rate: int = RATE) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, np.round(mono * 32767).astype(np.int16), rate, "PCM_16")


def write_ogg(path: Path, channels: Signal, rate: int = RATE) -> None:
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", rate, len(channels), "VORBIS", format="OGG", compression_level=VORBIS_COMPRESSION
    ) as file:
        # libsndfile's Vorbis encoder overflows the stack when given a whole track at once.
        for start in range(0, channels.shape[1], RATE):
            file.write(channels[:, start : start + RATE].T)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_with_fixed_serial(encoded.getvalue()))


def _page_checksum(page: bytearray) -> bytes:
    """Ogg's CRC is zlib's with the bits in the other order and no inversions."""
    mirrored = zlib.crc32(page.translate(_BIT_REVERSED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4, "big").translate(_BIT_REVERSED)


def _with_fixed_serial(stream: bytes) -> bytes:
    """Replace the random serial number in each Ogg page header."""
    pages, start = [], 0
    while start < len(stream):
        body = start + 27 + stream[start + 26]
        end = body + sum(stream[start + 27 : body])
        page = bytearray(stream[start:end])
        page[14:18] = b"BELT"
        page[22:26] = bytes(4)
        page[22:26] = _page_checksum(page)
        pages.append(page)
        start = end
    return b"".join(pages)
