"""The header's commands for walking, running and jumping."""

from engine._core.openbor import codes
from engine.content.definitions import PIXEL
from engine.formats.openbor.models.arguments import between, clamp, fixed, flags, pixels, tenths, ticks, whole
from engine.formats.openbor.models.draft import COMMANDS, Draft, add_trait_flags, add_traits
from engine.formats.openbor.text import Line, saturate

SLOWEST, FASTEST = PIXEL // 2, 30 * PIXEL

_RUNS_IN_X = sum(
    codes.named("RUN_X_")[f"{side}_{flag}"] for side in ("left", "right") for flag in ("enabled", "initial")
)
_RUNS_IN_Z = codes.RUN_Z_UP_ENABLED | codes.RUN_Z_DOWN_ENABLED

add_traits("speed", speed=lambda line, index: clamp(tenths(line, index), SLOWEST, FASTEST))
add_traits("speedf", speed=fixed)
add_traits("grabwalk", grab_walk_speed=lambda line, index: max(tenths(line, index), SLOWEST))
add_traits("jumpspeed", jump_speed=tenths)
add_traits("jumpspeedf jump_speed", jump_speed=fixed)
add_traits("jumpheight jump_height", jump_height=fixed)
add_traits("jumpspecial", keeps_air_speed=lambda line, index: line.integer(index) & 1)
add_traits("antigravity", weight=lambda line, index: saturate(PIXEL - fixed(line, index, 100)))
add_traits("bounce", bounces=whole)
add_traits("height", height=pixels)
add_traits("scroll", scroll=fixed)
add_traits("facing", facing=between(codes.FACING_FREE, codes.FACING_LEVEL))
add_traits("turndelay", turn_delay=ticks)
add_traits("edgerange", edge_x=pixels, edge_depth=pixels)
add_traits("hitwalltype", wall_kind=whole)
add_traits("air_control", air=flags(codes.named("AIR_")))

_read_constraints = flags(codes.named("MOVE_"))
add_traits(
    "move_constraints move_config",
    move=lambda line, index: _read_constraints(line, index) | codes.CONSTRAINTS_WRITTEN,
)
add_trait_flags("no_adjust_base", "move", codes.MOVE_NO_ADJUST_BASE)
add_trait_flags("nohithead", "move", codes.MOVE_NO_HIT_HEAD)
for _name, _flag in codes.named("MOVE_SUBJECT_TO_").items():
    add_trait_flags(f"subject_to_{_name.replace('_', '')}", "move", _flag)

add_traits("run_config", run=flags(codes.named("RUN_")))
add_traits("run.speed.x", run_speed=fixed)
add_traits("run.jump.x", run_jump_factor=fixed)
add_traits(
    "run.jump.y",
    "Without it a running jump is as high as the model's own; OpenBOR takes the height in models.txt.",
    run_jump_height=fixed,
)
add_trait_flags("run.jump.continue", "run", codes.RUN_LAND)
add_trait_flags("run.move.z", "run", _RUNS_IN_Z)


@COMMANDS.on("running")
def _running(draft: Draft, line: Line) -> None:
    draft.traits.update(
        run_speed=tenths(line, 1), run_jump_height=fixed(line, 2), run_jump_factor=fixed(line, 3)
    )
    draft.set_flags("run", _RUNS_IN_X)
    draft.set_flags("run", _RUNS_IN_Z, line.integer(4))
    draft.set_flags("run", codes.RUN_LAND, line.integer(5))


@COMMANDS.on("nomove")
def _no_move(draft: Draft, line: Line) -> None:
    if line.integer(1):
        draft.set_flags("move", codes.MOVE_NO_MOVE)
        draft.set_flags("pain", codes.PAIN_FALL_DISABLE)
    if line.integer(2):
        draft.set_flags("move", codes.MOVE_NO_FLIP)


# By command, for x and then for z: the flags that each number gives. A higher number gives the last.
_STEERING = {
    "jumpmove": (
        ("", "turn", "x_adjust", "turn x_adjust", "x_move", "turn x_move", "x_move", "turn x_move"),
        ("", "z_initial", "z_initial z_adjust", "z_initial z_adjust", "turn z_move"),
    ),
    "walkoffmove": (
        ("", "turn", "x_adjust", "turn x_adjust", "x_adjust", "turn x_adjust", "x_adjust", "turn x_adjust"),
        ("", "z_adjust", "z_adjust", "z_adjust", "turn z_adjust"),
    ),
}


@COMMANDS.on("jumpmove walkoffmove", "A second number of 0 leaves turning on; OpenBOR's jumpmove ends it.")
def _steering(draft: Draft, line: Line) -> None:
    air = codes.named(f"AIR_{line.command.removesuffix('move').upper()}_")
    axes = _STEERING[line.command]
    draft.set_flags(
        "air", sum({air[name] for axis in axes for names in axis for name in names.split()}), False
    )
    for index, axis in enumerate(axes, 1):
        for name in axis[clamp(line.integer(index), 0, len(axis) - 1)].split():
            draft.set_flags("air", air[name])
