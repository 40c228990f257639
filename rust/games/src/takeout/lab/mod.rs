//! What the lab counts in a game, and the numbers that a learning agent sees.

mod measure;
mod observe;
