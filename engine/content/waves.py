"""Reads a WAV file, and writes it anew with only what the mixer needs."""

import struct
from typing import NamedTuple

from engine.content.files import UnreadableError

MOST_CHUNKS = 1024
PCM, _MS_ADPCM, _FLOAT, _A_LAW, _MU_LAW, _IMA_ADPCM, _EXTENSIBLE = 1, 2, 3, 6, 7, 0x11, 0xFFFE

_BITS = {
    PCM: (8, 16, 24, 32),
    _FLOAT: (32, 64),
    _A_LAW: (8,),
    _MU_LAW: (8,),
    _MS_ADPCM: (4,),
    _IMA_ADPCM: (4,),
}
_FORMAT = struct.Struct("<HHIIHH")
_SUB_FORMAT = slice(24, 26)
_LOOP = struct.Struct("<28xI12xII8x")
"""The number of loops, and the first and last frame of the first."""
_LONGEST_FORMAT = 1024


class Wave(NamedTuple):
    rate: int
    channels: int
    bits: int
    encoding: int = PCM
    block_size: int = 0
    extension: bytes = b""
    """With `block_size`, what ADPCM needs besides."""
    loop: range = range(0)
    """In frames."""

    def frames_in(self, size: int) -> int:
        return 8 * size // (self.channels * self.bits)

    def header(self, size: int) -> bytes:
        """All that comes before `size` bytes of samples."""
        block_size = self.block_size or self.channels * self.bits // 8
        byte_rate = self.rate * self.channels * self.bits // 8
        fields = _FORMAT.pack(self.encoding, self.channels, self.rate, byte_rate, block_size, self.bits)
        chunks = _chunk(b"fmt ", fields + self.extension)
        if self.loop:
            chunks += _chunk(b"smpl", _LOOP.pack(1, self.loop.start, self.loop.stop - 1))
        body = b"WAVE" + chunks + struct.pack("<4sI", b"data", size)
        return struct.pack("<4sI", b"RIFF", len(body) + size + size % 2) + body

    def file(self, samples: bytes) -> bytes:
        return b"".join([self.header(len(samples)), samples, b"\0" * (len(samples) % 2)])


def _chunk(name: bytes, body: bytes) -> bytes:
    return b"".join([name, struct.pack("<I", len(body)), body, b"\0" * (len(body) % 2)])


def is_wave(data: bytes) -> bool:
    return data[:4] + data[8:12] == b"RIFFWAVE"


def _chunks(data: bytes) -> dict[bytes, bytes]:
    chunks: dict[bytes, bytes] = {}
    position = 12
    for _ in range(MOST_CHUNKS):
        if position + 8 > len(data):
            break
        name, size = struct.unpack_from("<4sI", data, position)
        position += 8
        if name == b"data" and not size and data[position : position + 4] not in (b"LIST", b"id3 ", b"smpl"):
            size = len(data) - position  # the recorder never came back to fill it in
        chunks.setdefault(name, data[position : position + size])
        position += size
        position += size % 2 and data[position : position + 1] == b"\0"  # some editors omit the padding
    return chunks


def read_wave(data: bytes) -> tuple[Wave, bytes]:
    """With its samples. The sizes in its header are not believed. Raises UnreadableError."""
    chunks = _chunks(data)
    fields, samples = chunks.get(b"fmt ", b""), chunks.get(b"data")
    if len(fields) < _FORMAT.size or samples is None:
        raise UnreadableError("is not a whole WAV file; export it again")
    encoding, channels, rate, _, block_size, bits = _FORMAT.unpack_from(fields)
    if encoding == _EXTENSIBLE:
        encoding = int.from_bytes(fields[_SUB_FORMAT], "little")
    if bits not in _BITS.get(encoding, ()) or not channels:
        raise UnreadableError(
            f"is an unusual kind of WAV file (encoding {encoding}, {bits} bits, {channels} channels); "
            "export it as 16-bit PCM"
        )
    if encoding in (_MS_ADPCM, _IMA_ADPCM):
        if not block_size:
            raise UnreadableError("is not a whole WAV file; export it again")
        return Wave(
            rate, channels, bits, encoding, block_size, fields[_FORMAT.size : _LONGEST_FORMAT]
        ), samples
    wave = Wave(rate, channels, bits, encoding)
    frames = wave.frames_in(len(samples))
    samples = samples[: frames * channels * bits // 8]
    if len(sampler := chunks.get(b"smpl", b"")) >= _LOOP.size:
        loops, first, last = _LOOP.unpack_from(sampler)
        wave = wave._replace(loop=range(first, min(last + 1, frames) if loops else 0))
    if bits == 64:  # which SDL does not load
        import numpy as np

        return wave._replace(bits=32), np.frombuffer(samples, "<f8").clip(-1, 1).astype("<f4").tobytes()
    return wave, samples
