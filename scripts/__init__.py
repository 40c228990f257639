"""Tools for those who work on the project. The package does not ship them."""

FIRST_SEED = 5_000_000
