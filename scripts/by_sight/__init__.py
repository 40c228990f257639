"""A scripted player who has only the screen, to show that each role can be played by sight."""
