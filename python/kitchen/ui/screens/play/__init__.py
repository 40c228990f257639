"""The screens that show a game. Each holds a seat, and has no access to the host."""
