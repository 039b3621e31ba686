# What a module's content adds to the kernel's tables. Rows refer to each other by index; -1 is absent.
# Times are ticks. Speeds are as the files give them: pixels a centisecond, which is two ticks.

from libc.stdint cimport int32_t

from engine._core.fixed cimport fixed
from engine._core.openbor.codes cimport FAMILY_COUNT, LONGEST_CHAIN, LONGEST_COMMAND, SOUND_COUNT, TINT_COUNT
from engine._core.shapes cimport Quad, Slope

# Both ends included.
cdef struct Span:
    int32_t low
    int32_t high

cdef struct Vector:
    fixed x                 # forward
    fixed height
    fixed depth

# Added up from the rules, the attack and the body. A source of 0 is the hit's own depth, below 0 the
# attacker's and above 0 the victim's; -255 is the farther of the two and 255 the nearer.
cdef struct FlashPlacement:
    int32_t depth_source
    int32_t layer_source
    int32_t layer_adjust

# By body box.
cdef struct BodyDetail:
    FlashPlacement flash
    int32_t tag

# Recursive damage.
cdef struct Drain:
    int32_t mode            # DRAIN_ flags; 0 for none
    int32_t index           # replaces one that has the same
    int32_t force
    int32_t ticks
    int32_t interval
    int32_t tag

# All that an attack does beyond the kernel's Attack, whose damage, pause, sound and spark apply too.
cdef struct Impact:
    int32_t type            # HURT_
    int32_t knockdown
    Vector fall             # x is away from the way that the victim faces
    int32_t landing_damage
    int32_t landing_mode    # 1: the falling victim hits its allies; 2: and may land safely
    int32_t penetration
    int32_t guard_cost
    int32_t juggle_cost
    int32_t counter
    int32_t ground          # GROUND_
    bint spares_life
    bint steals
    bint painless
    bint ignores_memory     # hits the same victim again whenever its immunity has passed
    int32_t immunity        # 0 for the usual
    bint freezes
    int32_t freeze_ticks
    int32_t tint            # a colour set, or -1 - TINT_; 0 for none
    int32_t tint_ticks
    int32_t seal
    int32_t seal_ticks
    int32_t turn            # TURN_
    int32_t pull            # 1: the victim moves; 2: both do
    fixed pull_distance
    int32_t rise_delay
    int32_t rise_attack_delay
    Drain drain
    bint no_flash
    FlashPlacement flash
    int32_t block_flash     # model
    int32_t block_sound
    int32_t tag

# By Frames.stance: what holds for as long as a frame shows.
cdef struct Stance:
    int32_t step_x          # pixels, taken on entering it: `move`, `movez` and `movea`
    int32_t step_depth
    int32_t step_up
    int32_t altitude        # `seta`; -1 for none
    bint is_idle
    Quad platform           # from the entity's feet; none if its height is 0
    int32_t drawmethod
    int32_t shadow          # `fshadow`; -1 for the model's
    int32_t shadow_x
    int32_t shadow_y

# How an animation launches knives, stars and bombs.
cdef struct Shot:
    int32_t knife           # these four are models
    int32_t flash           # a shot that stays where it appears
    int32_t star
    int32_t bomb
    Vector offset
    int32_t star_x          # pixels, used by stars instead of offset.x
    fixed star_speeds[3]
    bint sets_velocity      # else the projectile's own speed and jump height count
    Vector velocity
    int32_t turn            # TURN_
    int32_t palette         # -1 leaves it; -2 takes the launcher's
    bint lends_offense

# By animation. The kernel's frames give durations, where a negative one holds for ever.
cdef struct Clip:
    int32_t frame_count
    bint loops
    int32_t loop_first
    int32_t loop_end        # not included; 0 for the animation's end
    int32_t sync            # animations with the same one carry on at the same frame; -1 for none
    Span range_x            # where native AI wants its target: ahead, above, nearer, and the target's floor
    Span range_height
    Span range_depth
    Span range_floor
    int32_t height          # pixels; 0 for the model's
    bint weightless
    fixed bounce            # divides its speed; 0 for no bounce
    int32_t land_frame
    int32_t land_dust       # model
    int32_t drop_frame
    int32_t drop_dust
    int32_t cost
    int32_t cost_from       # COST_
    int32_t barred_types    # TYPE_ flags of those who may not use it
    int32_t charge_ticks
    bint hits_one
    bint has_cancels
    int32_t follow          # slot
    int32_t follow_when     # WHEN_ flags; 0 for any hit, -1 for none
    Span counter_frames
    int32_t counter_when    # the same; a counter plays `follow` too
    bint counter_hurts

# A `com` or a `cancel`.
cdef struct Command:
    int32_t slot
    int32_t keys[LONGEST_COMMAND]       # the buttons that go down at each step
    int32_t step_count
    int32_t key_count
    int32_t cancels         # the slot that it interrupts, or -1
    Span frames
    int32_t hits            # that the interrupted animation must have landed

cdef struct Scaling:
    fixed factor
    int32_t adjust
    Span limits

# One for each attack type.
cdef struct Defense:
    Scaling damage
    Scaling blocked_damage  # with the module's `blockratio` resolved
    int32_t chip            # CHIP_, with the module's `mpblock` resolved
    int32_t pain_threshold
    fixed knockdown_factor
    int32_t block_power
    int32_t block_threshold
    int32_t death           # DEATH_ flags

# A set of others, by GROUP_ flags and TYPE_ flags. In either, 0 is undeclared and is never copied over a
# declared one; a declared empty set of types is GROUP_NEUTRAL. Types may carry GROUP_NO_COPY too.
cdef struct Circle:
    int32_t groups
    int32_t types

cdef struct Allegiance:
    int32_t member          # GROUP_ flags
    Circle hostile
    Circle damages
    Circle damages_thrown

# The header of a model, with every default filled in. Each entity has its own copy.
cdef struct Traits:
    # Read in most ticks.
    int32_t type            # one TYPE_ flag
    int32_t subtype
    int32_t move            # MOVE_ flags
    int32_t facing          # FACING_
    fixed scroll            # pixels moved for each pixel of scrolling; a panel's includes its speed
    int32_t offscreen_limit             # pixels; 0 for the usual
    int32_t sleep_wait
    int32_t guard_points
    fixed speed             # 0 where the file gives none
    int32_t run             # RUN_ flags
    int32_t ai_move         # AIMOVE_ flags
    int32_t ai_attack       # AIATTACK_
    int32_t aggression
    int32_t escape_hits
    int32_t stealth
    int32_t detection
    Allegiance allegiance
    Scaling delay           # `edelay`, applied to frames whose durations are within
    Span delay_range

    # Seldom read.
    int32_t health
    int32_t mp
    int32_t score
    int32_t score_factor    # points for each unit of damage done to it
    int32_t credits
    int32_t lifespan        # -1 for none
    int32_t height          # pixels

    int32_t air             # AIR_ flags
    fixed run_speed
    fixed jump_speed
    fixed jump_height
    fixed run_jump_height
    fixed run_jump_factor
    fixed weight            # 1 less `antigravity`
    int32_t turn_delay
    int32_t edge_x          # pixels
    int32_t edge_depth
    bint bounces
    bint keeps_air_speed    # in a jump special
    int32_t wall_kind       # the only kind that it plays `hitwall` on; -1 for any

    fixed throttle          # share of its attacks that it leaves out
    int32_t throttle_ticks
    fixed offscreen_throttle

    int32_t chain[LONGEST_CHAIN]        # attack numbers from 1; a 0 starts it again
    int32_t chain_length
    int32_t combo_style
    int32_t first_command
    int32_t command_count
    int32_t smart_bomb      # an Attack
    bint smart_bomb_stops_time

    int32_t first_defense   # Rules.attack_types rows of each
    int32_t first_offense
    int32_t pain            # PAIN_ flags
    int32_t death           # DEATH_ flags
    fixed knockdown_count
    int32_t juggle_points
    int32_t rise_time       # taken off the time that it lies
    int32_t rise_attack_time
    int32_t rise_attack_type
    int32_t spawn_protection            # these two blink unless negative
    int32_t rise_protection
    int32_t block           # BLOCK_ flags
    int32_t block_odds
    int32_t block_pain
    int32_t block_threshold
    int32_t guard_rate
    int32_t mp_rate
    int32_t mp_drop_rate
    int32_t mp_style        # `mpset`: 1 rises to mp_rest, 2 falls to it, 3 both, 4 swings between it and full
    int32_t mp_rest
    int32_t charge_rate

    fixed grab_distance
    int32_t grab_force
    int32_t grab_resistance
    int32_t calm_resistance             # added while it is not in pain
    int32_t grab_flip       # 1 turns the holder, 2 the victim
    bint grab_finishes
    bint grab_turns
    bint grabs_behind       # is drawn behind its victim
    fixed grab_walk_speed
    int32_t throw_frame     # -1 throws at once
    int32_t throw_damage
    fixed thrown_speed
    fixed thrown_height     # 0 for its jump height

    int32_t first_weapon    # models, in ModuleTables.weapons
    int32_t weapon_count
    int32_t weapon_number   # of an item
    int32_t weapon_loss     # LOSS_ flags
    int32_t weapon_fallback             # the weapon number after a loss; -1 for none
    int32_t weapon_drops    # that an item outlasts
    int32_t ammunition
    int32_t reload
    bint shows_ammunition   # `typeshot`
    bint is_animal
    bint inherits_basics    # as a weapon model, from its holder: animations, speed and the like
    bint inherits_weapons
    bint resets_clock       # the item named Time
    bint vanishes_at_once   # when taken
    bint spent_by_hit       # `remove`
    int32_t summon_kill     # its leaving kills: 1 what it summoned, 2 all that it spawned
    bint hits_from_ground_only
    int32_t branch          # a text

    int32_t knife           # from here to jump_dust: models
    int32_t standing_shot
    int32_t star
    int32_t bomb
    int32_t projectile      # of an item that is thrown
    int32_t rider
    int32_t flash
    int32_t block_flash
    int32_t fall_dust
    int32_t land_dust
    int32_t jump_dust
    bint keeps_own_flash
    bint flips_as_flash
    int32_t death_sound

    int32_t palette_count   # besides colour set 0
    int32_t tints[TINT_COUNT]           # colour sets, or -1
    bint tints_after_death  # the KO tint waits for the animation's end
    int32_t alpha
    int32_t layer           # `setlayer`
    int32_t shadow
    int32_t shadow_style    # SHADOW_ flags
    bint hides_life_bar
    bint shakes_nothing     # by landing
    bint ignores_quake

# By model: ModuleTables.slots has Model.slot_count entries from `first_slot`.
cdef struct Repertoire:
    int32_t first_slot
    int32_t family_sizes[FAMILY_COUNT]  # one more than the highest number in each
    bint has_platforms

# What an entity drops when it dies.
cdef struct Loot:
    int32_t model
    int32_t alias           # a text
    int32_t health
    int32_t palette
    int32_t alpha
    int32_t extra_players   # dropped only with more players than this

# A level's `spawn`. Where a number is 0 the model's own holds.
cdef struct Arrival:
    int32_t model
    Vector place            # x from the screen's left edge
    bint faces_right
    int32_t extra_players
    bint boss
    int32_t alias
    int32_t health[4]       # by the number of players
    int32_t mp
    int32_t score
    int32_t score_factor
    int32_t aggression      # the total
    int32_t credits
    int32_t palette
    int32_t alpha
    bint hides_life_bar
    Allegiance allegiance
    int32_t weapon          # the model of an item
    Loot loot
    int32_t dying_palettes[2]
    int32_t dying_health[2]

cdef struct Step:
    int32_t at
    int32_t kind            # STEP_
    int32_t values[2]

# By level. The kernel's Level gives its length, depth limits and clock.
cdef struct Course:
    int32_t panel_height
    int32_t scroll          # SCROLL_
    bint scrolls_back
    fixed scroll_speed      # pixels a tick
    bint camera_follows_height
    int32_t camera_offset_x
    int32_t camera_offset_y
    int32_t rocking         # `rock`; 0 for none
    fixed drift_x           # `bgspeed` and `vbgspeed`
    fixed drift_y
    int32_t facing          # FACING_
    int32_t goal            # GOAL_
    fixed gravity           # speed gained in a centisecond; negative
    fixed fastest_fall      # negative
    fixed fastest_rise
    Vector starts[4]        # as `spawn1` to `spawn4` give them; a height of 0 does not drop
    int32_t weapon          # `setweap`
    int32_t special_ban     # 1: no `special`; 2: no command move either; 3: no command move alone
    bint harmless_enemies
    bint peaceful_players   # `nohit`, or the module's `versusdamage 0`
    int32_t clock_resets    # `noreset`: 1 not on a respawn, 2 not after a wait either
    bint slows_for_boss
    int32_t mp_source       # the set's `typemp`: 0 time, 1 hits, 2 neither
    int32_t boss_count
    int32_t music           # tracks are numbered by the loader
    int32_t boss_music
    int32_t first_step
    int32_t step_count
    int32_t first_wall      # these two in ModuleTables.quads, `blocked` and `endhole` included
    int32_t wall_count
    int32_t first_hole
    int32_t hole_count
    int32_t first_slope
    int32_t slope_count

# What holds for a whole module.
cdef struct Rules:
    int32_t width
    int32_t height
    int32_t attack_types
    int32_t special_button  # SPECIAL_ON_
    int32_t air_cancel      # `noaircancel`
    bint equal_air_pause
    int32_t auto_land       # 1 always lands safely, 2 never does
    bint keeps_weapon_in_grab
    bint pays_only_on_hit
    bint no_chip_death
    bint respawn_floors_enemies
    bint spawns_drop_in
    bint slows_hit_sounds
    int32_t chain_ticks
    int32_t streak_ticks
    int32_t life_score
    fixed tallest_wall      # that anything is put on top of
    Vector fall             # the default `dropv`
    FlashPlacement flash
    int32_t knife           # these three are the models Knife or else Shot, Star and Steam
    int32_t star
    int32_t steam
    int32_t sounds[SOUND_COUNT]

cdef struct ModuleTables:
    Rules rules
    Impact* impacts
    BodyDetail* body_details
    Stance* stances
    Shot* shots
    Clip* clips
    Command* commands
    Defense* defenses
    Scaling* offenses
    Traits* traits
    Repertoire* repertoires
    Arrival* arrivals
    Step* steps
    Course* courses
    Quad* quads
    Slope* slopes
    int32_t* slots          # animations
    int32_t* weapons
    char** texts            # aliases and branch labels, UTF-8
    char** slot_names       # by slot; empty where no model has one
    int32_t slot_name_count
    int32_t* model_hooks    # these three hold scripts: MODEL_HOOKS for each model,
    int32_t* moment_hooks   # MOMENTS for each level and then for the module,
    int32_t* arrival_hooks  # and one for each arrival
    int32_t* scripted_frames            # by frame: the model whose script has something for it, or -1
    int32_t* watches_frames             # by model: whether its script runs on every frame
    bint hears_held_keys    # key scripts run for as long as a key is down
