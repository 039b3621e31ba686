"""Developer play: reloading, rewinding and inspecting. Only `--dev` imports it."""
