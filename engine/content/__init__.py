"""What a game is made of, whatever files it came from."""
