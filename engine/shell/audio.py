"""Sound effects and music. Without a device it is silent, and so is a file that will not decode."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from engine import Asset, Event
from engine.content.files import UnreadableError
from engine.content.sound import playable_music, playable_sound
from engine.shell.sdl import last_error, mixer, quiet_stderr, sdl2
from engine.shell.stream import Stream

SAMPLE_RATE = 44100
BUFFER_SAMPLES = 512
"""12 ms."""
CHANNELS = 16
PAN = 0.4
"""How much quieter the far speaker is for a sound at the screen's edge."""
HEADROOM = 0.7
"""The gain at full volume, which leaves room for blows on top of the music."""
ALL = -1
MAX_KEPT_BYTES = 256 << 20
"""Of decoded effects. Beyond it, those that have been silent longest are decoded again when next played."""
LEAST_KEPT_BYTES = 1 << 14
"""What even the shortest counts for."""


def speaker_levels(x: int, width: int) -> tuple[int, int]:
    """Left and right, from 0 to 255."""
    side = min(max(2 * x / width - 1, -1), 1)
    return round(255 * (1 - PAN * max(side, 0))), round(255 * (1 + PAN * min(side, 0)))


def _bytes_in(chunk: Any) -> int:
    return max(int(chunk.contents.alen) if chunk else 0, LEAST_KEPT_BYTES)


class Track(NamedTuple):
    music: Asset | None
    loops: bool = True
    loop_offset: int = 0


class Audio:
    def __init__(self, warn: Callable[[str], object] = lambda _: None) -> None:
        self._warn = warn
        self._warned_of: set[Asset] = set()
        self.kept_bytes = 0
        self._chunks: dict[tuple[Asset, int], Any] = {}
        """By sound and speed, with the latest to be played last."""
        self._music: Any = None
        self.track = Track(None)
        self._music_source: bytes | Stream = b""
        """SDL_mixer reads from this for as long as the music plays."""
        self._music_volume = self._music_gain = 1.0
        with quiet_stderr():
            self._has_driver = sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_AUDIO) == 0
            self.is_open = self._has_driver and not mixer.Mix_OpenAudioDevice(
                SAMPLE_RATE, sdl2.AUDIO_S16SYS, 2, BUFFER_SAMPLES, None, sdl2.SDL_AUDIO_ALLOW_FREQUENCY_CHANGE
            )
        if self.is_open:
            mixer.Mix_AllocateChannels(CHANNELS)
        self.set_volumes(1, 1)

    def set_volumes(self, music: float, effects: float) -> None:
        """Each from 0 to 1."""
        self._music_volume = music
        self.fade_music(self._music_gain)
        if self.is_open:
            mixer.Mix_Volume(ALL, round(mixer.MIX_MAX_VOLUME * HEADROOM * effects))

    def fade_music(self, gain: float) -> None:
        """From 0 to 1, until the next track."""
        self._music_gain = gain
        if self.is_open:
            mixer.Mix_VolumeMusic(round(mixer.MIX_MAX_VOLUME * HEADROOM * self._music_volume * gain))

    def close(self) -> None:
        if self.is_open:
            self.play_music(None)
            self.stop_sounds()
            for chunk in filter(None, self._chunks.values()):
                mixer.Mix_FreeChunk(chunk)
            mixer.Mix_CloseAudio()
            mixer.Mix_Quit()
            self.is_open = False
        if self._has_driver:
            sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_AUDIO)
            self._has_driver = False

    def _complain(self, file: Asset, fault: object) -> None:
        if file not in self._warned_of:
            self._warned_of.add(file)
            self._warn(f"{file.location}: the file {fault}")

    def _decode(self, sound: Asset, speed: int) -> Any:
        try:
            data = playable_sound(sound.read(), speed)
        except UnreadableError as error:
            self._complain(sound, error)
            return None
        chunk = data and mixer.Mix_LoadWAV_RW(sdl2.SDL_RWFromConstMem(data, len(data)), 1)
        if data and not chunk:
            self._complain(sound, f"cannot be decoded ({last_error()}); export it again")
        return chunk

    def _chunk(self, sound: Asset, speed: int) -> Any:
        """False if it cannot be played."""
        key = sound, speed
        if key in self._chunks:
            chunk = self._chunks.pop(key)
        else:
            chunk = self._decode(sound, speed)
            self.kept_bytes += _bytes_in(chunk)
        while self.kept_bytes > MAX_KEPT_BYTES and self._chunks:
            oldest = self._chunks.pop(next(iter(self._chunks)))
            self.kept_bytes -= _bytes_in(oldest)
            if oldest:
                mixer.Mix_FreeChunk(oldest)  # which first stops any channel that plays it
        self._chunks[key] = chunk
        return chunk

    def load(self, sound: Asset | None) -> Any:
        """Decodes a sound before it is needed. The result is false if it cannot be played, or must wait."""
        has_room = self.kept_bytes < MAX_KEPT_BYTES // 2
        return self._chunk(sound, 100) if sound and self.is_open and has_room else None

    def play(
        self, sound: Asset | None, levels: tuple[int, int] = (255, 255), speed: int = 100, loops: bool = False
    ) -> None:
        """`speed` is in percent. With every channel busy, the oldest sound gives way."""
        if sound and self.is_open and (chunk := self._chunk(sound, speed)):
            channel = mixer.Mix_GroupAvailable(ALL)
            if channel < 0:
                channel = max(mixer.Mix_GroupOldest(ALL), 0)
                mixer.Mix_HaltChannel(channel)
            mixer.Mix_SetPanning(channel, *levels)
            mixer.Mix_PlayChannel(channel, chunk, -1 if loops else 0)

    def play_events(self, events: Iterable[Event], width: int) -> None:
        """A sound that occurs several times in a tick plays once, as copies would only be louder."""
        for sound, x in {event.sound: event.x for event in events if event.kind == "sound"}.items():
            self.play(sound, speaker_levels(x, width))

    def stop_sounds(self) -> None:
        if self.is_open:
            mixer.Mix_HaltChannel(ALL)

    def play_music(self, music: Asset | None, loops: bool = True, loop_offset: int = 0) -> None:
        """From its start, unless it is looping already. None stops the music."""
        track = Track(music, loops, loop_offset)
        if track == self.track and loops:
            return
        self.track = track
        if self._music:
            mixer.Mix_HaltMusic()
            mixer.Mix_FreeMusic(self._music)
            self._music = None
        self.fade_music(1)
        self._music_source = b""  # before the next is read, so that two are never held
        if music and self.is_open:
            self._open_music(music, loop_offset if loops else 0)
        if self._music:
            mixer.Mix_PlayMusic(self._music, -1 if loops else 1)

    def _open_music(self, music: Asset, loop_offset: int) -> None:
        try:
            file = playable_music(music.read(), loop_offset)
        except UnreadableError as error:
            self._complain(music, error)
            return
        if isinstance(file, bytes):
            self._music_source = file
            source = sdl2.SDL_RWFromConstMem(file, len(file))
        else:
            self._music_source = Stream(file)
            source = sdl2.SDL_RWops.from_address(self._music_source.address)
        self._music = mixer.Mix_LoadMUS_RW(source, 1)
        if not self._music:
            self._complain(music, f"cannot be decoded ({last_error()}); export it again")

    @property
    def has_music(self) -> bool:
        """False once a track that does not loop has ended."""
        return bool(self._music and mixer.Mix_PlayingMusic())

    def pause(self) -> None:
        """Holds what is playing. Later sounds are still heard."""
        if self.is_open:
            mixer.Mix_Pause(ALL)
            mixer.Mix_PauseMusic()

    def resume(self) -> None:
        if self.is_open:
            mixer.Mix_Resume(ALL)
            mixer.Mix_ResumeMusic()
