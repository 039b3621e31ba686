"""Sound effects and music. Without a device, or for a file that will not decode, it is silent."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple

from engine import Asset, Event
from engine.content.files import UnreadableError
from engine.content.sound import BOR_MARK, playable_music, playable_sound
from engine.shell.sdl import mixer, quiet_stderr, sdl2

SAMPLE_RATE = 44100
BUFFER_SAMPLES = 512
"""12 ms."""
CHANNELS = 16
PAN = 0.4
"""How much quieter the far speaker is for a sound at the screen's edge."""
HEADROOM = 0.7
"""The gain at full volume, which leaves room for blows on top of the music."""
ALL = -1


def speaker_levels(x: int, width: int) -> tuple[int, int]:
    """Left and right, from 0 to 255."""
    side = min(max(2 * x / width - 1, -1), 1)
    return round(255 * (1 - PAN * max(side, 0))), round(255 * (1 + PAN * min(side, 0)))


def _read(asset: Asset) -> bytes:
    try:
        return asset.read()
    except UnreadableError:
        return b""


class Track(NamedTuple):
    music: Asset | None
    loops: bool = True
    loop_offset: int = 0


class Audio:
    def __init__(self) -> None:
        self._chunks: dict[tuple[Asset, int], Any] = {}
        """By sound and speed."""
        self._music: Any = None
        self.track = Track(None)
        self._music_bytes = b""
        """SDL_mixer streams from these for as long as the music plays."""
        self._decoder = ThreadPoolExecutor(1)
        self._decoding: Future[bytes] | None = None
        """A `.bor` track takes several frames' time to decode, so play goes on meanwhile."""
        self._is_paused = False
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
        self._decoder.shutdown(cancel_futures=True)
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

    def load(self, sound: Asset | None, speed: int = 100) -> Any:
        """Decodes a sound once. The result is false if it cannot be played."""
        if sound is None or not self.is_open:
            return None
        key = sound, speed
        if key not in self._chunks:
            data = playable_sound(_read(sound), speed)
            self._chunks[key] = data and mixer.Mix_LoadWAV_RW(sdl2.SDL_RWFromConstMem(data, len(data)), 1)
        return self._chunks[key]

    def play(
        self, sound: Asset | None, levels: tuple[int, int] = (255, 255), speed: int = 100, loops: bool = False
    ) -> None:
        """`speed` is in percent. With every channel busy, the oldest sound gives way."""
        if chunk := self.load(sound, speed):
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
        self.track, self._decoding = track, None
        if self._music:
            mixer.Mix_HaltMusic()
            mixer.Mix_FreeMusic(self._music)
            self._music = None
        self.fade_music(1)
        data, offset = _read(music) if music and self.is_open else b"", loop_offset if loops else 0
        if data.startswith(BOR_MARK):
            self._decoding = self._decoder.submit(playable_music, data, offset)
        else:
            self._start_music(playable_music(data, offset))

    def attend(self) -> None:
        """Call once a tick."""
        if self._decoding and self._decoding.done() and not self._is_paused:
            data, self._decoding = self._decoding.result(), None
            self._start_music(data)

    def _start_music(self, data: bytes) -> None:
        self._music_bytes = data
        self._music = data and mixer.Mix_LoadMUS_RW(sdl2.SDL_RWFromConstMem(data, len(data)), 1)
        if self._music:
            mixer.Mix_PlayMusic(self._music, -1 if self.track.loops else 1)

    @property
    def has_music(self) -> bool:
        """False once a track that does not loop has ended."""
        return bool(self._decoding or (self._music and mixer.Mix_PlayingMusic()))

    def pause(self) -> None:
        """Holds what is playing. Later sounds are still heard."""
        self._is_paused = True
        if self.is_open:
            mixer.Mix_Pause(ALL)
            mixer.Mix_PauseMusic()

    def resume(self) -> None:
        self._is_paused = False
        if self.is_open:
            mixer.Mix_Resume(ALL)
            mixer.Mix_ResumeMusic()
