-- Kingpin has a phase for each of his three health bars. He roars for help as he loses one, and on
-- the last he also pounds the floor, which erupts along his line. Step off it when he rears up.

local PIXEL = 65.536 -- Lua distances are in units
local WALK, ROAR, POUND = 1, 32, 35 -- animation slots
local POUND_LANDS, POUND_EVERY = 36, 300 -- ticks

local PHASES = { -- by spare bars left
  [1] = { aggressiveness = 3, help = { "Hothead", "Hothead" } },
  [0] = { aggressiveness = 6, help = { "Shiv" }, pounds = true },
}

local phase_of, next_pound = {}, {} -- keyed by entity, since every Kingpin shares this file's locals

local function begin(me, phase)
  phase_of[me], next_pound[me] = phase, game.tick + POUND_EVERY / 2
  me.enemy_agressiveness = phase.aggressiveness
  me.return_to_standing() -- breaks out of a stagger
  me.set_animation(ROAR)
  me.play_sound("laugh")
  game.shake(40)
  for index, name in ipairs(phase.help) do
    local x = index == 1 and game.screen_left - 30 * PIXEL or game.screen_right + 30 * PIXEL
    local thug = game.spawn(name, x, me.position_y)
    if thug then
      thug.health = 24 -- already hurt, so a Hothead arrives angry
    end
  end
end

local function quake(me)
  me.play_sound("stomp")
  game.shake(24)
  for distance = 70, 190, 60 do
    game.spawn("Explosion", me.position_x + distance * PIXEL * me.direction_signal, me.position_y)
  end
end

function update()
  local me = game.this_enemy
  local phase, is_free = PHASES[me.lives], me.current_animation <= WALK
  if me.current_animation == POUND and me.current_animation_frame == POUND_LANDS then
    quake(me)
  elseif phase ~= phase_of[me] then
    if phase and me.health > 0 and (is_free or me.object_mode == Mode.hurt) then
      begin(me, phase)
    end
  elseif phase and phase.pounds and is_free and game.tick >= next_pound[me] then
    if me.get_nearest_opponent(true, true, false) then -- in line and ahead
      next_pound[me] = game.tick + POUND_EVERY
      me.stop_movement()
      me.set_animation(POUND)
    end
  end
  return true -- between these moments he fights as Abadede does
end
