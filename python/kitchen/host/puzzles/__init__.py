"""Puzzles: positions in which one move is far better than the others on offer."""
