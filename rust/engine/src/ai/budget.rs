//! How much a search may do, and how it is stopped early.

use std::sync::atomic::{AtomicBool, Ordering};

/// A flag that any thread can set to cancel work. The result of halted work is meaningless.
#[derive(Debug, Default)]
pub struct Halt(AtomicBool);

impl Halt {
    /// Asks the work to stop.
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the work should stop.
    #[inline]
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A fixed idea that is laid over a bot, to see whether it gains by it.
#[derive(Clone, Copy, Debug)]
pub struct Leaning<'a> {
    /// One of the game's own names for a sort of move.
    pub sort: &'a str,
    /// Whether the bot makes such a move whenever it can, or else only when it must.
    pub is_for: bool,
}

/// A search's allowance.
#[derive(Clone, Copy, Debug)]
pub struct Budget<'a> {
    /// How many games it may play out. A search that plays none scales its effort by this.
    pub playouts: u32,
    /// Stops the search early.
    pub halt: &'a Halt,
    /// Narrows the moves that it may choose among.
    pub leaning: Option<Leaning<'a>>,
}

impl<'a> Budget<'a> {
    /// The playouts that bots are rated with.
    pub const USUAL: u32 = 8000;

    /// A budget of `USUAL` playouts.
    pub fn usual(halt: &'a Halt) -> Self {
        Self { playouts: Self::USUAL, halt, leaning: None }
    }

    /// Scales `usual`, an amount chosen for the usual budget, in proportion to this budget.
    pub fn scale(self, usual: u32) -> u32 {
        (u64::from(usual) * u64::from(self.playouts) / u64::from(Self::USUAL)) as u32
    }

    /// Another number of playouts, with the same halt.
    pub fn of(self, playouts: u32) -> Self {
        Self { playouts, ..self }
    }

    /// Counts the playouts down to zero. It yields at least once, and no more after a halt.
    pub fn count_down(self) -> impl Iterator<Item = u32> {
        let first = self.playouts.max(1) - 1;
        (0..=first).rev().take_while(move |&left| left == first || !self.halt.is_set())
    }
}
