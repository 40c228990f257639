"""Pig, the least that a game needs. `rust/games/src/pig.rs` has its rules."""
