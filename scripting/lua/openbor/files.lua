-- OpenBOR Script's file streams. They read the module's files or the game's saved ones, and write only the latter.
--
-- Saved files are part of script state, so a rewind takes a write back. The shell copies them to disk.

local host = ...
local library = host.openbor
local builtins, whole, services, spend = library.builtins, library.whole, library.services, host.spend
local text_of = library.operators.text
local error, next, type = error, next, type
local byte, char, gsub, lower, match = string.byte, string.char, string.gsub, string.lower, string.match

local MOST_STREAMS, MOST_FILES, MOST_BYTES, LONGEST_NAME = 256, 64, 1 << 20, 60
local BYTES_PER_INSTRUCTION, BYTES_READ_PER_INSTRUCTION = 16, 1024
local OPEN_COST = 1000
local NEW_LINE, SAME_LINE = 0, 1

local streams, saved = {}, host.dialect.saved_files
library.state.streams, library.state.saved_files = streams, saved

local function new_stream(text)
  for number = 0, MOST_STREAMS - 1 do
    if not streams[number] then
      streams[number] = { text = text, position = 0 }
      return number
    end
  end
  error("there are " .. MOST_STREAMS .. " file streams open already; close some with closefilestream()", 0)
end

local function stream_at(number, caller)
  return streams[whole(number) or -1] or error(caller .. "() needs a file stream that is open", 0)
end

-- A name is only ever a key, never a path.
local function saved_name(name, caller)
  if type(name) ~= "string" or #name == 0 or #name > LONGEST_NAME then
    error(caller .. "() needs a file name of 1 to " .. LONGEST_NAME .. " characters", 0)
  end
  return (gsub(lower(name), "\\", "/"))
end

function builtins.openfilestream(name, is_saved)
  spend(OPEN_COST)
  local text
  if (whole(is_saved) or 0) ~= 0 then
    text = saved[saved_name(name, "openfilestream")]
  else
    text = services.read_file(type(name) == "string" and name or error("openfilestream() needs a path", 0))
  end
  spend(#(text or "") // BYTES_READ_PER_INSTRUCTION)
  return text and new_stream(text) or -1
end

function builtins.createfilestream()
  return new_stream("")
end

function builtins.closefilestream(number)
  streams[whole(number) or -1] = nil
end

local function line_of(stream)
  local line = match(stream.text, "^[^\r\n\0]*", stream.position + 1) or ""
  spend(#line)
  return line
end

function builtins.getfilestreamline(number)
  return line_of(stream_at(number, "getfilestreamline"))
end

local function word_of(stream, index)
  local line, position, word = match(line_of(stream), "^[^#]*"), 1, ""
  for _ = 0, index do
    word, position = match(line, "^%s*(%S*)()", position)
    if word == "" then
      break
    end
  end
  return word
end

local READERS = { string = text_of, int = builtins.string_to_int, float = builtins.string_to_float }

function builtins.getfilestreamargument(number, index, kind)
  local stream = stream_at(number, "getfilestreamargument")
  kind = type(kind) == "string" and #kind < LONGEST_NAME and lower(kind)
  if kind == "byte" then
    return byte(stream.text, stream.position + 1) or 0
  end
  local reader = READERS[kind] or error('getfilestreamargument() reads a "string", "int", "float" or "byte"', 0)
  return reader(word_of(stream, whole(index) or 0))
end

function builtins.filestreamnextline(number)
  local stream = stream_at(number, "filestreamnextline")
  local line_end = stream.position + #line_of(stream)
  local breaks = match(stream.text, "^[\r\n]*", line_end + 1) or ""
  spend(#breaks)
  stream.position = line_end + #breaks
end

function builtins.getfilestreamposition(number)
  return stream_at(number, "getfilestreamposition").position
end

function builtins.setfilestreamposition(number, position)
  position = whole(position) or 0
  stream_at(number, "setfilestreamposition").position = position > 0 and position or 0
end

function builtins.filestreamappend(number, value, placement, kind)
  local stream, addition = stream_at(number, "filestreamappend"), text_of(value)
  if kind ~= nil then
    addition = char((whole(value) or 0) % 256)
  elseif placement == NEW_LINE or placement == SAME_LINE then
    addition = (placement == NEW_LINE and "\r\n" or "") .. addition .. " "
  end
  spend((#stream.text + #addition) // BYTES_PER_INSTRUCTION)
  stream.text = stream.text .. addition
end

-- OpenBOR's third argument names a folder anywhere on the disk. Here it changes nothing.
function builtins.savefilestream(number, name, _, kind)
  local text = stream_at(number, "savefilestream").text .. (kind == nil and "\r\n" or "")
  name = saved_name(name, "savefilestream")
  spend(OPEN_COST + #text // BYTES_PER_INSTRUCTION)
  local count, bytes = saved[name] and 0 or 1, #text - #(saved[name] or "")
  for _, each in next, saved do
    count, bytes = count + 1, bytes + #each
  end
  if count > MOST_FILES or bytes > MOST_BYTES then
    error("a game may save " .. MOST_FILES .. " files, of " .. (MOST_BYTES >> 20) .. " MiB in all", 0)
  end
  saved[name] = text
  services.note_save()
end
