"""The screens that show a game. Each holds a seat, and nothing else of the table."""
