//! What a game implements: `Game` for its rules, and a trait for each ability that it has.

mod abilities;
mod basics;
pub mod coach;
mod house_rule;
pub mod learning;
mod luck;
mod real_time;
pub mod reasons;
pub(crate) mod rules;
mod tuning;

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use abilities::Playable;
pub use basics::{
    Log, MAX_SEATS, Outcome, Portable, Score, Seat, Silent, Status, TICKS_PER_SECOND, Tick, Viewer,
};
pub use house_rule::{HouseRule, Preset, Source};
pub use real_time::RealTime;
pub use rules::{Rules, StoredRules};

use crate::{Budget, Chance, Checksum, Decision, Level, Refusal, Result, pack};

/// A game's rules, with its pack and house rules fixed. All that changes is in `State`.
pub trait Game: Sized + Send + Sync + 'static {
    /// The name in commands, packs and saves.
    const NAME: &'static str;
    /// How many may play.
    const SEATS: RangeInclusive<Seat>;
    /// Raise this when the game is rewritten and its old rules are retired.
    const EDITION: u32 = 1;
    /// Raise this for each small change of rule. Old saves keep theirs: see [`Rules::revision`].
    const REVISION: u32 = 1;
    /// The options that a table may change.
    const HOUSE_RULES: &'static [HouseRule] = &[];
    /// The keys at the top of a pack, beside those that every pack has.
    const PACK_KEYS: &'static [&'static str] = &[];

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

    /// Reads a pack, reporting each mistake to `root`.
    fn read_pack(root: &pack::Table) -> Self::Pack;
    /// Lines that show a designer what a pack holds.
    fn preview(_: &Self::Pack) -> Vec<String> {
        Vec::new()
    }
    /// All that a pack holds, for the lab and the printer.
    fn contents(_: &Self::Pack) -> impl Serialize {}
    /// What scores tell packs apart by. It must be the same in every release.
    fn pack_digest(pack: &Self::Pack) -> String {
        crate::digest(&Self::contents(pack))
    }
    /// The text of the game's `tuning.toml`, whose numbers [`Rules::tuning`] gives back.
    fn tuning() -> &'static str {
        ""
    }
    /// Fixes the pack, house rules and number of seats.
    fn new(pack: Self::Pack, rules: &Rules, seats: Seat) -> Result<Self>;

    /// Sets up the table.
    fn start(&self, chance: &mut Chance, log: &mut impl Log<Self::Event>) -> Self::State;
    /// Who may act.
    fn status(&self, state: &Self::State) -> Status;
    /// What the game is worth so far.
    fn score(&self, _: &Self::State) -> Score {
        Score::default()
    }
    /// Every action that could ever be legal, once each.
    fn every_action(&self) -> Vec<Self::Action>;
    /// Actions that only a host plays, to move or assist a person. They are recorded like the
    /// rest, but are in no list of legal actions and in no mask.
    fn host_actions(&self) -> Vec<Self::Action> {
        Vec::new()
    }
    /// Says why one of `every_action` is illegal for a seat that may act.
    fn check(&self, state: &Self::State, seat: Seat, action: Self::Action) -> Result<(), Refusal>;
    /// Appends what `seat` may do. Only called for a seat that may act.
    fn legal_actions(&self, state: &Self::State, seat: Seat, out: &mut Vec<Self::Action>) {
        let all = self.every_action().into_iter();
        out.extend(all.filter(|&action| self.check(state, seat, action).is_ok()));
    }
    /// A random legal action: the one that `chance` would pick from `legal_actions`.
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
    /// Carries out what `any_action` would pick with `lot`, and gives it. A game may join the two,
    /// so that it need not look at the action again to learn what it has just chosen.
    #[inline(always)]
    fn apply_any(
        &self,
        state: &mut Self::State,
        (seat, listed, lot): (Seat, &mut Vec<Self::Action>, &mut Chance),
        chance: &mut Chance,
        log: &mut impl Log<Self::Event>,
    ) -> Self::Action {
        let action = self.any_action(state, seat, listed, lot);
        self.apply(state, action, chance, log);
        action
    }
    /// Carries out a legal action.
    fn apply(
        &self,
        state: &mut Self::State,
        action: Self::Action,
        chance: &mut Chance,
        log: &mut impl Log<Self::Event>,
    );
    /// Adds the position to a checksum. Saves hold the result, so it must never change.
    fn fingerprint(&self, state: &Self::State, sum: &mut Checksum);

    /// What `viewer` may know.
    fn view(&self, state: &Self::State, viewer: Viewer) -> Self::View<'_>;
    /// A position that agrees with all that `seat` knows of this one, and depends on nothing else.
    fn imagine(&self, state: &Self::State, seat: Seat, chance: &mut Chance) -> Self::State;
    /// The only seat that may see an event, or `None` if all may.
    fn private_to(&self, event: Self::Event) -> Option<Seat>;
    /// Whether ordinary undo must stop at an event, because it showed a player something new.
    fn is_final(&self, _: Self::Event) -> bool {
        true
    }

    /// An action in words, with a name for each seat.
    fn describe(&self, action: Self::Action, names: &[String]) -> String;
    /// An event in words.
    fn narrate(&self, event: Self::Event, names: &[String]) -> String;
    /// The names of the cards that events refer to by number, where views don't give them.
    fn card_names(&self) -> Vec<&str> {
        Vec::new()
    }

    /// A bot's choice, from its seat's view alone.
    fn decide(
        &self,
        level: Level,
        view: &Self::View<'_>,
        budget: Budget,
        chance: &mut Chance,
    ) -> Decision<Self::Action>;
}
