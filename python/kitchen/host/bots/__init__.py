"""Users' own bots at a table. The built-in ones are in Rust."""
