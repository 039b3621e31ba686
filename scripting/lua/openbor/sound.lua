-- The built-ins that name a sample or a piece of music.

local host = ...
local library = host.openbor
local builtins, natives, services, spend = library.builtins, library.natives, library.services, host.spend
local error, type = error, type

local SERVICE_COST = 200
local NO_SAMPLE, FULL = -1, 100

local function whole(value, otherwise, builtin)
  return value == nil and otherwise or library.whole(value) or error(builtin .. "() needs a finite number", 0)
end

function builtins.loadsample(path)
  if type(path) ~= "string" then
    error("loadsample() needs the path of a sound", 0)
  end
  spend(SERVICE_COST)
  return services.load_sample(path)
end

-- OpenBOR loads a sample again when it is next played, and the mixer here decodes one only then.
function builtins.unloadsample(sample)
  whole(sample, NO_SAMPLE, "unloadsample")
end

function builtins.playsample(sample, _, left, right, speed, loops)
  spend(SERVICE_COST)
  local sound = services.mix_sample(
    whole(sample, NO_SAMPLE, "playsample"),
    whole(left, FULL, "playsample"),
    whole(right, FULL, "playsample"),
    whole(loops, 0, "playsample")
  )
  natives._playsample(sound, whole(speed, FULL, "playsample"))
  return sound < 0 and NO_SAMPLE or 0
end

local function track(builtin, path, loops, offset)
  if path ~= nil and type(path) ~= "string" then
    error(builtin .. "() needs the path of a piece of music", 0)
  end
  spend(SERVICE_COST)
  return services.load_track(path, loops ~= nil and loops ~= 0, whole(offset, 0, builtin))
end

function builtins.playmusic(path, loops, offset)
  natives._playmusic(track("playmusic", path, loops, offset))
end

function builtins.fademusic(step, path, loops, offset)
  natives._fademusic(step, path and track("fademusic", path, loops, offset))
end
