//! Bots' levels, and the hands that press a bot's keys in real time.

use arrayvec::ArrayVec;

use crate::{Chance, Error, Game, MAX_SEATS, Result, Seat, Setup, Tick, Viewer, words};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Any legal action, or any key.
    Random,
    /// Sensible, with a beginner's mistakes.
    Easy,
    /// The best choice that looks no further than the move in hand.
    Medium,
    /// Searches, or has the steadiest hands.
    Hard,
    /// Searches, guided by what it learned from self-play. Only games with turns have one.
    Expert,
}

impl Level {
    const ALL: [Self; 5] = [Self::Random, Self::Easy, Self::Medium, Self::Hard, Self::Expert];
    const NAMES: [&str; 5] = ["bot:random", "bot:easy", "bot:medium", "bot:hard", "bot:expert"];

    /// The level that a player's name asks for, or `None` for a person.
    pub fn of(name: &str) -> Result<Option<Self>> {
        let tight = name.replace(' ', "").to_lowercase();
        if !tight.starts_with("bot:") {
            return Ok(None);
        }
        let at = words::find(&tight, &Self::NAMES).ok_or_else(|| {
            Error::Request(format!(
                "There is no bot {}. Use one of: {}.",
                words::quote(name),
                Self::NAMES.join(", ")
            ))
        })?;
        Ok(Some(Self::ALL[at]))
    }

    /// The name in a player list.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(crate) fn title(self) -> &'static str {
        ["Random bot", "Easy bot", "Medium bot", "Hard bot", "Expert bot"][self as usize]
    }
}

/// What a bot has made up its mind to do.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision<A> {
    /// `None` to look again later.
    pub action: Option<A>,
    /// Ticks until the key goes down, in real time.
    pub delay: Tick,
    /// The rest of a whole move, to be played for as long as it is legal.
    pub then: Vec<A>,
}

impl<A> Decision<A> {
    /// Acts at once.
    pub fn now(action: A) -> Self {
        Self::after(0, Some(action))
    }

    /// Starts on a whole move, which must not be empty.
    pub fn whole(actions: &[A]) -> Self
    where
        A: Copy,
    {
        Self { then: actions[1..].to_vec(), ..Self::now(actions[0]) }
    }

    /// Acts, or only looks again, after `delay` ticks.
    pub fn after(delay: Tick, action: Option<A>) -> Self {
        Self { action, delay, then: Vec::new() }
    }
}

#[derive(Clone)]
struct Hand<A, M> {
    mind: M,
    seat: Seat,
    level: Level,
    chance: Chance,
    due: Tick,
    planned: Option<A>,
}

/// The bots of a real-time game. Each looks, plans one tap, and is blind until it lands.
#[derive(Clone)]
pub(crate) struct Crew<A, M>(ArrayVec<Hand<A, M>, MAX_SEATS>);

impl<A: Copy, M: Default> Crew<A, M> {
    pub fn new(levels: impl Iterator<Item = Option<Level>>, seed: u64) -> Self {
        let hands = (0..).zip(levels).filter_map(|(seat, level): (Seat, _)| {
            Some(Hand {
                mind: M::default(),
                seat,
                level: level?,
                chance: Chance::stream(seed, seat.into()),
                due: 0,
                planned: None,
            })
        });
        Self(hands.collect())
    }

    /// The taps that land at `now`.
    pub fn taps<G: Game<Action = A, Mind = M>>(
        &mut self,
        setup: &Setup<G>,
        state: &G::State,
        now: Tick,
    ) -> ArrayVec<(Seat, A), MAX_SEATS> {
        let mut taps = ArrayVec::new();
        for hand in self.0.iter_mut().filter(|hand| hand.due <= now) {
            if let Some(action) = hand.planned.take() {
                taps.push((hand.seat, action));
            } else {
                let view = setup.game.view(state, Viewer::Seat(hand.seat));
                let decision =
                    setup.game.react(hand.level, &view, &mut hand.mind, &mut hand.chance);
                (hand.planned, hand.due) = (decision.action, now + decision.delay);
            }
        }
        taps
    }
}
