"""The front end. A screen reads a tick's input, names the screen that follows, and draws a frame."""
