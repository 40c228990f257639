//! One game in progress: the only place where moves happen and are written down.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use borsh::{BorshDeserialize, BorshSerialize};

use crate::save::{Earlier, Identity, Past};
use crate::setup::Player;
use crate::{
    Budget, Chance, Checksum, Decision, Error, Game, HouseRule, Level, Log, Outcome, Playable,
    Refusal, Result, Seat, Setup, Silent, Status, TICKS_PER_SECOND, Tick, Viewer,
};

pub(crate) const MAX_MOVES: usize = 200_000;
pub(crate) const MAX_TICKS: Tick = 24 * 60 * 60 * TICKS_PER_SECOND;

/// A move's tick, seat and action.
pub(crate) type Move<A> = (Tick, Seat, A);

/// All that a session needs to go back in time.
#[derive(Clone)]
pub(crate) struct Checkpoint<S> {
    pub state: S,
    chance: Chance,
    pub tick: Tick,
    moves: usize,
    pub events: usize,
}

/// Where an imagined game starts, since no seed leads there.
#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Origin<S> {
    pub state: S,
    pub tick: Tick,
}

/// A game with its record.
pub struct Session<G: Game> {
    pub(crate) setup: Arc<Setup<G>>,
    pub(crate) players: Vec<Player>,
    /// The game's id and start date, which are blank in an imagined game.
    pub(crate) identity: Identity,
    pub(crate) finished: OnceLock<String>,
    pub(crate) seed: u64,
    /// What came before `moves`, in a game that began under retired rules.
    pub(crate) past: Option<Past>,
    pub(crate) origin: Option<Arc<Origin<G::State>>>,
    pub(crate) state: G::State,
    pub(crate) chance: Chance,
    pub(crate) tick: Tick,
    pub(crate) moves: Vec<Move<G::Action>>,
    pub(crate) events: Vec<(Tick, G::Event)>,
    /// Fair undo may not go below this many moves.
    pub(crate) settled: usize,
    /// Times that play went back past a roll, a draw or a handover.
    pub(crate) rewinds: u32,
    /// Times that the coach was asked.
    pub(crate) hints: u32,
    /// The seats whose people have given up, in the order that they did.
    pub(crate) resigned: Vec<Seat>,
}

impl<G: Game> Clone for Session<G> {
    fn clone(&self) -> Self {
        Self {
            setup: Arc::clone(&self.setup),
            players: self.players.clone(),
            identity: self.identity.clone(),
            finished: self.finished.clone(),
            past: self.past.clone(),
            origin: self.origin.clone(),
            state: self.state.clone(),
            chance: self.chance.clone(),
            moves: self.moves.clone(),
            events: self.events.clone(),
            resigned: self.resigned.clone(),
            ..*self
        }
    }
}

struct Stamped<'a, E>(Tick, &'a mut Vec<(Tick, E)>);

impl<E> Log<E> for Stamped<'_, E> {
    fn tell(&mut self, event: E) {
        self.1.push((self.0, event));
    }
}

impl<G: Playable> Session<G> {
    /// Starts a game. A name such as `bot:hard` seats a bot.
    pub fn new(setup: Arc<Setup<G>>, names: &[String], seed: u64) -> Result<Self> {
        let players = setup.seat_players(names)?;
        Ok(Self { identity: Identity::fresh(), ..Self::seated(setup, players, seed, None) })
    }

    pub(crate) fn seated(
        setup: Arc<Setup<G>>,
        players: Vec<Player>,
        seed: u64,
        origin: Option<Arc<Origin<G::State>>>,
    ) -> Self {
        let (mut chance, mut events) = (Chance::new(seed), Vec::new());
        let Origin { state, tick } = origin.as_deref().cloned().unwrap_or_else(|| Origin {
            state: setup.game.start(&mut chance, &mut Stamped(0, &mut events)),
            tick: 0,
        });
        Self {
            setup,
            players,
            identity: Identity::default(),
            finished: OnceLock::new(),
            seed,
            past: None,
            origin,
            state,
            chance,
            tick,
            moves: Vec::new(),
            events,
            settled: 0,
            rewinds: 0,
            hints: 0,
            resigned: Vec::new(),
        }
    }

    /// The same game before its first move.
    pub fn restarted(&self) -> Self {
        Self {
            identity: self.identity.clone(),
            rewinds: self.rewinds,
            hints: self.hints,
            ..Self::seated(
                Arc::clone(&self.setup),
                self.players.clone(),
                self.seed,
                self.origin.clone(),
            )
        }
    }

    /// A game that agrees with all that `seat` knows. The rest, and the future, come from `seed`.
    pub fn imagine(&self, seat: Seat, seed: u64) -> Self {
        let state = self.setup.game.imagine(&self.state, seat, &mut Chance::stream(seed, 0));
        let origin = Some(Arc::new(Origin { state, tick: self.tick }));
        Self {
            resigned: self.resigned.clone(),
            ..Self::seated(Arc::clone(&self.setup), self.players.clone(), seed, origin)
        }
    }

    /// The winners, if everyone played on at random with the luck of `seed`.
    pub fn random_ending(&self, seed: u64) -> Option<Outcome> {
        let (game, mut state) = (&self.setup.game, self.state.clone());
        let (mut chance, mut listed) = (Chance::new(seed), Vec::new());
        loop {
            match game.status(&state) {
                Status::Turn(seat) => {
                    let action = game.any_action(&state, seat, &mut listed, &mut chance);
                    game.apply(&mut state, action, &mut chance, &mut Silent);
                }
                Status::Over(outcome) => return Some(outcome),
                Status::Running => return None,
            }
        }
    }

    /// Who may act.
    pub fn status(&self) -> Status {
        match self.setup.game.status(&self.state) {
            turn @ Status::Turn(_) if !self.resigned.is_empty() => {
                let left = (0..self.setup.seats).filter(|seat| !self.resigned.contains(seat));
                if left.clone().count() > 1 && left.clone().any(|seat| self.is_person(seat)) {
                    return turn;
                }
                Status::Over(Outcome { winners: left.map(|seat| 1 << seat).sum(), at_limit: false })
            }
            status => status,
        }
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.players[usize::from(seat)].is_person() && !self.resigned.contains(&seat)
    }

    /// Resigns a seat. If a person still has an opponent, a bot must play out this seat.
    /// Otherwise the remaining players have won.
    pub fn resign(&mut self, seat: Seat) -> Result<(), Refusal> {
        Refusal::unless(!G::REAL_TIME, "resigning", "A team wins or loses together")?;
        Refusal::unless(!self.is_over(), "the end", "The game is over")?;
        Refusal::unless(!self.resigned.contains(&seat), "resigning", "That seat has resigned")?;
        self.resigned.push(seat);
        Ok(())
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        matches!(self.status(), Status::Over(_))
    }

    /// The ticks that have passed.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    pub(crate) fn need_seat(&self, seat: Seat) -> Result<Seat> {
        let last = self.setup.seats - 1;
        if seat <= last {
            Ok(seat)
        } else {
            Err(Error::Request(format!("There is no seat {seat}. The seats are 0 to {last}.")))
        }
    }

    fn may_act(&self, seat: Seat) -> Result<(), Refusal> {
        match self.status() {
            Status::Turn(mover) => {
                Refusal::unless(mover == seat, "turn order", "It is another player's turn")
            }
            status => Refusal::unless(status == Status::Running, "the end", "The game is over"),
        }
    }

    /// Replaces `out` with what `seat` may do now.
    pub fn legal_actions(&self, seat: Seat, out: &mut Vec<G::Action>) {
        out.clear();
        if self.may_act(seat).is_ok() {
            self.setup.game.legal_actions(&self.state, seat, out);
        }
    }

    /// Says why an action is illegal, if it is.
    pub fn check(&self, seat: Seat, action: G::Action) -> Result<(), Refusal> {
        self.may_act(seat)?;
        Refusal::unless(
            self.setup.numbers.contains_key(&action),
            "the pack",
            "This game has no such action",
        )?;
        Refusal::unless(
            self.moves.len() < MAX_MOVES,
            "the limit",
            "A game holds at most 200,000 moves",
        )?;
        self.setup.game.check(&self.state, seat, action)
    }

    /// Plays an action. An illegal one changes nothing.
    pub fn apply(&mut self, seat: Seat, action: G::Action) -> Result<(), Refusal> {
        self.check(seat, action)?;
        let (game, told) = (&self.setup.game, self.events.len());
        game.apply(
            &mut self.state,
            action,
            &mut self.chance,
            &mut Stamped(self.tick, &mut self.events),
        );
        self.moves.push((self.tick, seat, action));
        if self.events[told..].iter().any(|&(_, event)| game.is_final(event)) {
            self.settled = self.moves.len();
        }
        Ok(())
    }

    /// Plays `ticks` ticks, stopping early if the game ends or reaches `MAX_TICKS`.
    pub fn advance(&mut self, ticks: Tick) {
        let until = self.tick.saturating_add(ticks).min(MAX_TICKS);
        while self.tick < until && self.status() == Status::Running {
            self.tick += 1;
            self.setup.game.tick(
                &mut self.state,
                &mut self.chance,
                &mut Stamped(self.tick, &mut self.events),
            );
        }
    }

    /// What `viewer` may know.
    pub fn view(&self, viewer: Viewer) -> G::View<'_> {
        self.setup.game.view(&self.state, viewer)
    }

    /// The events that `viewer` may see, in order.
    pub fn events(&self, viewer: Viewer) -> impl Iterator<Item = (Tick, G::Event)> {
        let visible = move |&(_, event): &(Tick, G::Event)| {
            self.setup.game.private_to(event).is_none_or(|seat| viewer.sees(seat))
        };
        self.events.iter().copied().filter(visible)
    }

    /// A digest of the position, the time and the random number generator's state.
    pub fn checksum(&self) -> u64 {
        if let Some(past) = &self.past
            && past.until() == self.tick
            && self.moves.is_empty()
        {
            return past.checksum;
        }
        let mut sum = Checksum::default();
        self.setup.game.fingerprint(&self.state, &mut sum);
        sum.number(self.tick);
        sum.number(self.chance.clone().bits());
        sum.value()
    }

    /// What a bot of `level` would do in `seat`. It depends on the view, the seed and the move's
    /// number alone, so a resumed or rewound game meets the same bot.
    pub fn decide(&self, seat: Seat, level: Level, budget: Budget) -> Result<Decision<G::Action>> {
        self.may_act(seat)?;
        let mut chance = Chance::stream(self.seed, self.moves.len() as u64);
        Ok(self.setup.game.decide(level, &self.view(Viewer::Seat(seat)), budget, &mut chance))
    }

    /// Takes back the last move of a person, with any bots' moves since. If it was one of a run of
    /// moves that they chose at once, the whole run goes.
    pub fn undo(&mut self, runs: &[Range<usize>]) -> Result<(), Refusal> {
        let last = self.moves.iter().rposition(|&(_, seat, _)| self.is_person(seat));
        let keep = last
            .filter(|_| !G::REAL_TIME)
            .ok_or(Refusal { rule: "undo", why: "There is nothing to take back" })?;
        let keep = runs.iter().find(|run| run.contains(&keep)).map_or(keep, |run| run.start);
        let fair = keep >= self.settled;
        let free = self.setup.rules.get(&HouseRule::UNDO) == 1;
        Refusal::unless(
            fair || free,
            "house rule undo=free",
            "A roll, a draw or a handover can't be taken back",
        )?;
        let whole = self.clone();
        self.seek(&whole, keep);
        self.resigned = whole.resigned;
        self.rewinds += u32::from(!fair);
        Ok(())
    }

    /// How far the game has got: ticks in real time, otherwise moves.
    pub fn position(&self) -> usize {
        if G::REAL_TIME { self.tick as usize } else { self.moves.len() }
    }

    /// Moves to a `position` of `whole`, a game of which this one is a prefix or a copy.
    pub(crate) fn seek(&mut self, whole: &Self, position: usize) {
        let position = position.min(whole.position());
        if position < self.position() {
            *self = whole.restarted();
        }
        if let Some(past) = &whole.past {
            let until = past.until().min(position as Tick);
            if self.past.as_ref().is_none_or(|own| own.until() != until) {
                let parts = Earlier::up_to(&past.parts, until);
                self.enter_past(parts).expect("it has been replayed before");
            }
        }
        for (number, &(tick, seat, action)) in whole.moves.iter().enumerate().skip(self.moves.len())
        {
            if if G::REAL_TIME { tick as usize > position } else { number >= position } {
                break;
            }
            self.advance(tick - self.tick);
            self.apply(seat, action).expect("a recorded move is legal");
        }
        if G::REAL_TIME {
            self.advance(position as Tick - self.tick);
        }
        if position == whole.position() {
            self.resigned.clone_from(&whole.resigned);
        }
    }

    pub(crate) fn checkpoint(&self) -> Checkpoint<G::State> {
        Checkpoint {
            state: self.state.clone(),
            chance: self.chance.clone(),
            tick: self.tick,
            moves: self.moves.len(),
            events: self.events.len(),
        }
    }

    pub(crate) fn restore(&mut self, point: Checkpoint<G::State>) {
        self.finished.take();
        (self.state, self.chance, self.tick) = (point.state, point.chance, point.tick);
        self.moves.truncate(point.moves);
        self.events.truncate(point.events);
    }
}
