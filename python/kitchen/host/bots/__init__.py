"""Runs user-written bots. The built-in bots are in Rust."""
