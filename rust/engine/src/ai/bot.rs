//! Bots' levels and decisions, and the timing of their key presses in real time.

use arrayvec::ArrayVec;
use borsh::{BorshDeserialize, BorshSerialize};

use crate::{
    Chance, Error, Game, MAX_SEATS, Playable, RealTime, Result, Seat, Setup, Status, Tick, Viewer,
    text,
};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Level {
    /// Any legal action, or any key.
    Random,
    /// Sensible, with a beginner's mistakes.
    Easy,
    /// The best choice that looks no further than the move in hand.
    Medium,
    /// Searches ahead or, in real time, has the most accurate timing.
    Hard,
    /// Searches, guided by what it learned from self-play. Only games with turns have one.
    Expert,
    /// A modelled beginner, drawn afresh from each game's seed. Only real-time games have one.
    Newcomer,
}

impl Level {
    const ALL: [Self; 6] =
        [Self::Random, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Newcomer];
    const NAMES: [&str; 6] =
        ["bot:random", "bot:easy", "bot:medium", "bot:hard", "bot:expert", "bot:newcomer"];

    /// The level that a player's name asks for, or `None` for a person.
    pub fn of(name: &str) -> Result<Option<Self>> {
        let tight = name.replace(' ', "").to_lowercase();
        if !tight.starts_with("bot:") {
            return Ok(None);
        }
        let at = text::find(&tight, &Self::NAMES).ok_or_else(|| {
            Error::Request(format!(
                "There is no bot {}. Use one of: {}.",
                text::quote(name),
                Self::NAMES.join(", ")
            ))
        })?;
        Ok(Some(Self::ALL[at]))
    }

    /// Refuses a level that the game `G` has no bot for.
    pub(crate) fn check<G: RealTime>(self) -> Result<Self> {
        let problem = match self {
            Self::Expert if G::REAL_TIME => "has no expert bot. Its best is bot:hard",
            Self::Newcomer if !G::REAL_TIME => "has no newcomer bot. Its beginner is bot:easy",
            _ => return Ok(self),
        };
        Err(Error::Request(format!("{} {problem}.", G::NAME)))
    }

    /// The name in a player list.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(crate) fn title(self) -> &'static str {
        ["Random bot", "Easy bot", "Medium bot", "Hard bot", "Expert bot", "Newcomer bot"]
            [self as usize]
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

    /// A uniformly random legal action for the seat to move.
    pub fn random<G: Game<Action = A>>(game: &G, state: &G::State, chance: &mut Chance) -> Self {
        let Status::Turn(seat) = game.status(state) else { return Self::after(0, None) };
        Self::now(game.any_action(state, seat, &mut Vec::new(), chance))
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

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Hand<A, M> {
    mind: M,
    seat: Seat,
    level: Level,
    chance: Chance,
    due: Tick,
    planned: Option<A>,
}

impl<A, M: Default> Hand<A, M> {
    pub fn new(seat: Seat, level: Level, seed: u64) -> Self {
        let chance = Chance::stream(seed, seat.into());
        Self { mind: M::default(), seat, level, chance, due: 0, planned: None }
    }

    fn look<G: Playable<Action = A, Mind = M>>(&mut self, game: &G, state: &G::State, now: Tick) {
        let view = game.view(state, Viewer::Seat(self.seat));
        let decision = game.react(self.level, &view, &mut self.mind, &mut self.chance);
        (self.planned, self.due) = (decision.action, now + decision.delay);
    }

    /// The tap to ask for now, when it takes `lead` ticks for one to land.
    pub fn answer<G: Playable<Action = A, Mind = M>>(
        &mut self,
        game: &G,
        state: &G::State,
        now: Tick,
        lead: Tick,
    ) -> Option<A> {
        if self.planned.is_none() && self.due <= now {
            self.look(game, state, now);
        }
        self.planned.take_if(|_| self.due <= now + lead)
    }
}

/// The bots of a real-time game. Each plans one tap, and does not look again until it is played.
#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Crew<A, M>(ArrayVec<Hand<A, M>, MAX_SEATS>);

impl<A: Copy, M: Default> Crew<A, M> {
    pub fn new(levels: impl Iterator<Item = Option<Level>>, seed: u64) -> Self {
        let hands =
            (0..).zip(levels).filter_map(|(seat, level)| Some(Hand::new(seat, level?, seed)));
        Self(hands.collect())
    }

    /// The taps that land at `now`.
    pub fn taps<G: Playable<Action = A, Mind = M>>(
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
                hand.look(&setup.game, state, now);
            }
        }
        taps
    }
}
