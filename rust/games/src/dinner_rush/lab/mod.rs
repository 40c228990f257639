//! What the lab counts in a shift, and the numbers that a learning agent sees.

mod measure;
mod observe;
