"""What a room with guests adds: the waiting room, and a bar under the game."""
