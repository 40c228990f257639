//! The trait that every game implements.

pub mod coach;
pub(crate) mod house_rules;
pub mod learning;

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::RangeInclusive;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::game::coach::Advice;
use crate::{
    Budget, Chance, Checksum, Decision, Halt, HouseRule, Level, Numbers, Refusal, Result, Rules,
    pack,
};

/// A player's place, from zero.
pub type Seat = u8;
/// Time, in steps of 10 ms.
pub type Tick = u32;
/// No game seats more.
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

/// Whose eyes a view or a log is for.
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

/// Where a game tells what happens.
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

/// A game's rules, with its pack and house rules fixed. All that changes is in `State`.
pub trait Game: Sized + Send + Sync + 'static {
    /// The name in commands, packs and saves.
    const NAME: &'static str;
    /// The editions that this type plays. Saves replay through them, so none ever changes.
    const EDITIONS: RangeInclusive<u32> = 1..=1;
    /// How many may play.
    const SEATS: RangeInclusive<Seat>;
    /// Whether `tick` does something.
    const REAL_TIME: bool = false;
    /// The options that a table may change.
    const HOUSE_RULES: &'static [HouseRule];
    /// The keys at the top of a pack, beside those that every pack has.
    const PACK_KEYS: &'static [&'static str];

    /// The cards or the board.
    type Pack;
    /// A position, with its hidden parts.
    type State: Portable;
    /// A choice. Its serialised form is part of the save format.
    type Action: Copy + Eq + Hash + Debug + Serialize + DeserializeOwned + Portable;
    /// Something that happened.
    type Event: Copy + Debug + Serialize + Send + Sync;
    /// What one viewer may know of a position.
    type View<'a>: Serialize;

    /// What a real-time bot remembers from one look to the next.
    type Mind: Default + Portable;

    /// Reads a pack, reporting each mistake to `root`.
    fn read_pack(root: &pack::Table) -> Self::Pack;
    /// Lines that show a designer what a pack holds.
    fn preview(pack: &Self::Pack) -> Vec<String>;
    /// All that a pack holds, for the lab and the printer.
    fn contents(_: &Self::Pack) -> impl Serialize {}
    /// Fixes the pack, house rules and number of seats.
    fn new(pack: Self::Pack, rules: &Rules, seats: Seat) -> Result<Self>;

    /// Sets up the table.
    fn start(&self, chance: &mut Chance, log: &mut impl Log<Self::Event>) -> Self::State;
    /// Who may act.
    fn status(&self, state: &Self::State) -> Status;
    /// Every action that could ever be legal, once each.
    fn every_action(&self) -> Vec<Self::Action>;
    /// Appends what `seat` may do. Only called for a seat that may act.
    fn legal_actions(&self, state: &Self::State, seat: Seat, out: &mut Vec<Self::Action>);
    /// A legal action by lot: the one that `chance` would pick from `legal_actions`.
    #[inline]
    fn any_action(
        &self,
        state: &Self::State,
        seat: Seat,
        listed: &mut Vec<Self::Action>,
        chance: &mut Chance,
    ) -> Self::Action {
        listed.clear();
        self.legal_actions(state, seat, listed);
        chance.pick(listed)
    }
    /// Says why one of `every_action` is illegal for a seat that may act.
    fn check(&self, state: &Self::State, seat: Seat, action: Self::Action) -> Result<(), Refusal>;
    /// Carries out a legal action.
    fn apply(
        &self,
        state: &mut Self::State,
        action: Self::Action,
        chance: &mut Chance,
        log: &mut impl Log<Self::Event>,
    );
    /// Lets 10 ms pass.
    fn tick(&self, _: &mut Self::State, _: &mut Chance, _: &mut impl Log<Self::Event>) {}
    /// What `viewer` may know.
    fn view(&self, state: &Self::State, viewer: Viewer) -> Self::View<'_>;
    /// What `seat` may know, as numbers. Their count depends on no position.
    fn observe(&self, state: &Self::State, seat: Seat, out: &mut Numbers);
    /// A position that agrees with all that `seat` knows of this one, and depends on nothing else.
    fn imagine(&self, state: &Self::State, seat: Seat, chance: &mut Chance) -> Self::State;
    /// Adds the position to a checksum. Saves hold the result, so it must never change.
    fn fingerprint(&self, state: &Self::State, sum: &mut Checksum);

    /// The dollars that a team has earned. A lost game is worth none.
    fn takings(&self, _: &Self::State) -> f32 {
        0.0
    }
    /// Whether an action is among a seat's keys in real time, legal now or not.
    fn is_key_of(&self, _: Seat, _: Self::Action) -> bool {
        true
    }
    /// A number for each piece that is at rest in plain sight, such as a die on a grill. A late
    /// tap from afar may not undo a piece's coming to rest.
    fn at_rest(&self, _: &Self::State) -> Vec<u32> {
        Vec::new()
    }
    /// The names of the cards that events refer to by number, where views don't give them.
    fn card_names(&self) -> Vec<&str> {
        Vec::new()
    }
    /// An action in words, with a name for each seat.
    fn describe(&self, action: Self::Action, names: &[String]) -> String;
    /// An event in words.
    fn narrate(&self, event: Self::Event, names: &[String]) -> String;
    /// The only seat that may see an event, or `None` if all may.
    fn private_to(&self, event: Self::Event) -> Option<Seat>;
    /// Whether an event is a roll, a draw or a handover, which ordinary undo can't cross.
    fn is_final(&self, _: Self::Event) -> bool {
        true
    }

    /// A bot's choice, from its seat's view alone.
    fn decide(
        &self,
        level: Level,
        view: &Self::View<'_>,
        budget: Budget,
        chance: &mut Chance,
    ) -> Decision<Self::Action>;
    /// A real-time bot's choice, from its seat's view and what it remembers of earlier ones.
    fn react(
        &self,
        level: Level,
        view: &Self::View<'_>,
        _: &mut Self::Mind,
        chance: &mut Chance,
    ) -> Decision<Self::Action> {
        self.decide(level, view, Budget { playouts: 0, halt: &Halt::default() }, chance)
    }
    /// A coach's opinion of the mover's view, and of the whole move `played` if it is not empty.
    fn advise(
        &self,
        _: &Self::View<'_>,
        _played: &[Self::Action],
        _names: &[String],
        _: Budget,
        _: &mut Chance,
    ) -> Option<Advice<Self::Action>> {
        None
    }
    /// The mover's action, if only one is sensible, so that a person need not be asked.
    fn obvious(&self, _: &Self::State) -> Option<Self::Action> {
        None
    }
    /// Whether an action, which led to this position with the same mover, ended a whole move.
    fn ends_a_move(&self, _: Self::Action, _: &Self::State) -> bool {
        true
    }
}
