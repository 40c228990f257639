//! The words that all the games share: seats, ticks, outcomes, viewers and logs.

use borsh::{BorshDeserialize, BorshSerialize};

/// A player's place, from zero.
pub type Seat = u8;
/// Time, in steps of 10 ms.
pub type Tick = u32;
/// The most seats that any game has.
pub const MAX_SEATS: usize = 4;
/// Ticks in a second of play.
pub const TICKS_PER_SECOND: Tick = 100;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Outcome {
    /// One bit for each seat that won.
    pub winners: u8,
    /// Whether the turn limit ended it.
    pub at_limit: bool,
}

impl Outcome {
    /// The seats that won, in order.
    pub fn seats(self) -> impl Iterator<Item = Seat> {
        (0..MAX_SEATS as Seat).filter(move |seat| self.winners >> seat & 1 == 1)
    }

    /// A win is worth 1 and a loss -1, unless nobody won or everybody did.
    pub fn reward(self, seat: Seat, seats: Seat) -> f32 {
        let is_decided = (1..seats.into()).contains(&self.winners.count_ones());
        if is_decided { f32::from(self.winners >> seat & 1) * 2.0 - 1.0 } else { 0.0 }
    }

    /// The winner, if there is exactly one.
    pub fn sole_winner(self) -> Option<Seat> {
        self.winners.is_power_of_two().then(|| self.winners.trailing_zeros() as Seat)
    }
}

/// What a game is worth, where winning is not all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// In the game's own unit, such as cents.
    pub points: u32,
    /// The grade that those points earn.
    pub stars: u8,
    /// One bit for each seat that has had an assist of its own.
    pub assisted: u8,
}

/// Who may act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// One seat is to move.
    Turn(Seat),
    /// Every seat may act, and time passes.
    Running,
    /// Nobody: the game has ended.
    Over(Outcome),
}

/// Who a view or a log is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Someone with no seat, who sees only what is public.
    Public,
    /// A player.
    Seat(Seat),
    /// One screen for the seats whose bits are set. It shows what is private to them, and the
    /// work that the others do in plain sight.
    Screen(u8),
    /// A replay with every card face up.
    Everything,
}

impl Viewer {
    /// Whether this viewer sees what is private to `owner`.
    pub fn sees(self, owner: Seat) -> bool {
        match self {
            Self::Public => false,
            Self::Seat(seat) => seat == owner,
            Self::Screen(seats) => seats >> owner & 1 == 1,
            Self::Everything => true,
        }
    }
}

/// Receives a game's events.
pub trait Log<E> {
    /// Takes one event.
    fn tell(&mut self, event: E);
}

/// A log that costs nothing, for playouts.
pub struct Silent;

impl<E> Log<E> for Silent {
    #[inline]
    fn tell(&mut self, _: E) {}
}

impl<E> Log<E> for Vec<E> {
    fn tell(&mut self, event: E) {
        self.push(event);
    }
}

/// What can be copied, and handed to another thread or process.
pub trait Portable: Clone + Send + Sync + BorshSerialize + BorshDeserialize {}

impl<T: Clone + Send + Sync + BorshSerialize + BorshDeserialize> Portable for T {}
