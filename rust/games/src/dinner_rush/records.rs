//! What is counted of each role's and each player's taps. No rule reads it.

use borsh::{BorshDeserialize, BorshSerialize};
use kitchen_engine::Tick;
use serde::Serialize;

use super::action::{LATE_STEP, MOST_LATE};

/// A gap between two taps that is longer than this is a pause.
const PAUSE: Tick = 400;
/// A tap that is more ticks than this from its moment was not aimed at it.
const WILD: i32 = 35;
/// Nothing is said of a player with fewer tries than this, or of a bias over fewer taps.
const ENOUGH: u32 = 8;

/// The gaps between taps, counting those from the bell and to the end.
#[derive(Clone, Copy, Debug, Default, BorshSerialize, BorshDeserialize)]
pub struct Pauses {
    pub first_tap: Option<Tick>,
    last_tap: Tick,
    pub longest: Tick,
    /// The ticks in all the gaps that were pauses.
    pub total: Tick,
}

impl Pauses {
    pub fn tap(&mut self, now: Tick) {
        let gap = now - self.last_tap;
        self.total += if gap > PAUSE { gap } else { 0 };
        (self.longest, self.last_tap) = (self.longest.max(gap), now);
        self.first_tap.get_or_insert(now);
    }

    /// Starts counting at `now`, for a shift whose earlier taps are not known.
    pub fn skip_to(&mut self, now: Tick) {
        self.last_tap = now;
    }

    /// The same, if the shift were to end `now`.
    pub fn until(mut self, now: Tick) -> Self {
        self.tap(now);
        self
    }
}

/// How one role's time and mistakes add up.
#[derive(Clone, Copy, Debug, Default, BorshSerialize, BorshDeserialize)]
pub struct Record {
    pub pauses: Pauses,
    /// Ticks with work of its own and no tap for it. `dawdled` totals the long ones.
    pub still: Tick,
    pub dawdled: Tick,
    /// What its dropped dishes would have earned, in half-dollars.
    pub waste: u32,
    /// The favours that it has done.
    pub favours: u32,
}

/// How far a player's timed taps have been from their moments, before any correction.
#[derive(Clone, Copy, Debug, Default, BorshSerialize, BorshDeserialize)]
pub struct Timing {
    taps: i64,
    sum: i64,
    squares: i64,
    tries: u32,
    misses: u32,
}

/// What a player's taps say of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Habits {
    pub tries: u32,
    pub misses: u32,
    /// How late they steadily are, in milliseconds, or 0 if they are not. Early is negative.
    pub late: i16,
    /// Whether they miss so often that wide windows would suit them.
    pub is_missing: bool,
}

impl Timing {
    /// Counts a try that has no moment to be early or late for, such as carrying a dish.
    pub fn add_try(&mut self, is_hit: bool) {
        self.tries += 1;
        self.misses += u32::from(!is_hit);
    }

    /// Counts a tap that came `error` ticks late.
    pub fn add(&mut self, error: i32, is_hit: bool) {
        self.add_try(is_hit);
        if error.abs() <= WILD {
            self.taps += 1;
            self.sum += i64::from(error);
            self.squares += i64::from(error).pow(2);
        }
    }

    /// The mean error in milliseconds, to the nearest step, if it is steady: 30 ms or more, and
    /// three standard errors from none.
    fn steady_bias(self) -> Option<i16> {
        let (Self { taps, sum, squares, .. }, step) = (self, i64::from(LATE_STEP));
        let is_clear = sum * sum * (taps - 1) >= 9 * (taps * squares - sum * sum);
        (taps >= ENOUGH.into() && sum.abs() >= 3 * taps && is_clear).then(|| {
            let steps = (20 * sum + sum.signum() * step * taps) / (2 * step * taps);
            (steps as i16 * LATE_STEP).clamp(-MOST_LATE, MOST_LATE)
        })
    }

    /// What the tries say, or `None` if there have been too few.
    pub fn habits(self) -> Option<Habits> {
        let Self { tries, misses, .. } = self;
        let (late, is_missing) = (self.steady_bias().unwrap_or(0), 4 * misses >= tries);
        (tries >= ENOUGH).then_some(Habits { tries, misses, late, is_missing })
    }
}
