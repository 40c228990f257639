//! Takeout, by Meg Stivison: a card game for two to four.
//! Labels such as T7 are the numbered rules in the game's `rules.md` and `invented.md`.

mod action;
mod bots;
mod deck;
mod effects;
mod event;
mod imagine;
mod lab;
mod legal;
mod pack;
mod pile;
mod places;
mod play;
mod random_action;
mod state;
mod tastes;
#[cfg(test)]
mod tests;
mod view;

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use kitchen_engine::game::coach::Advice;
use kitchen_engine::{
    Budget, Chance, Checksum, Coach, Decision, Error, Game, HouseRule, Learning, Level, Log,
    Numbers, Refusal, Result, Rules, Seat, Source, Status, Viewer, lacks,
};

use action::Action;
use bots::profile::Repertoire;
use bots::relisting::Relisting;
use deck::{Deck, Face};
use effects::resolve::Extent;
use event::Event;
pub use lab::made_up::made_up_deck;
use state::State;
use view::View;

const HAND_SIZE: HouseRule =
    HouseRule::number("hand_size", 1, 12, 5, "Cards dealt to each player (T1).")
        .marked(Source::Printed);
const TURN_LIMIT: HouseRule = HouseRule::number(
    "turn_limit",
    1,
    2000,
    200,
    "Turns, of all players together, before the most tastes wins (T19).",
);

/// Takeout with its deck and house rules.
pub struct Takeout {
    deck: Deck,
    repertoire: Repertoire,
    /// Renumbered copies of the game. Only bots need them, so they are made on first use.
    relistings: OnceLock<Vec<Relisting>>,
    seats: Seat,
    hand_size: u32,
    turn_limit: u32,
}

impl Game for Takeout {
    const NAME: &'static str = "takeout";
    const SEATS: RangeInclusive<Seat> = 2..=4;
    const HOUSE_RULES: &'static [HouseRule] =
        &[HAND_SIZE, TURN_LIMIT, HouseRule::UNDO, HouseRule::BOT_BUDGET];
    const PACK_KEYS: &'static [&'static str] = &["food", "action", "colours", "pictures"];

    type Pack = Deck;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View<'a> = View<'a>;

    fn read_pack(root: &kitchen_engine::pack::Table) -> Deck {
        pack::read(root)
    }

    fn preview(deck: &Deck) -> Vec<String> {
        pack::preview(deck)
    }

    fn contents(deck: &Deck) -> impl serde::Serialize {
        deck.listing()
    }

    /// It leaves out the cards' generated wording, which a release may change.
    fn pack_digest(deck: &Deck) -> String {
        let bare = |(face, copies): (&Face, u8)| (Face { wording: None, ..face.clone() }, copies);
        kitchen_engine::digest(&deck.listing().into_iter().map(bare).collect::<Vec<_>>())
    }

    fn new(deck: Deck, rules: &Rules, seats: Seat) -> Result<Self> {
        let (hand_size, cards) = (rules.get(&HAND_SIZE), deck.all.len());
        if hand_size * u32::from(seats) >= cards {
            return Err(Error::Request(format!(
                "A deck of {cards} cards can't deal {seats} hands of {hand_size}. Lower hand_size."
            )));
        }
        let turn_limit = rules.get(&TURN_LIMIT);
        let repertoire = Repertoire::of(&deck);
        Ok(Self { deck, repertoire, relistings: OnceLock::new(), seats, hand_size, turn_limit })
    }

    fn start(&self, chance: &mut Chance, log: &mut impl Log<Event>) -> State {
        self.set_up(|_| (), chance, log)
    }

    #[inline]
    fn status(&self, state: &State) -> Status {
        state.outcome.map_or(Status::Turn(state.mover), Status::Over)
    }

    fn every_action(&self) -> Vec<Action> {
        self.list_every_action()
    }

    #[inline]
    fn legal_actions(&self, state: &State, _: Seat, out: &mut Vec<Action>) {
        self.list_legal(state, out);
    }

    fn any_action(
        &self,
        state: &State,
        _: Seat,
        listed: &mut Vec<Action>,
        chance: &mut Chance,
    ) -> Action {
        self.random_action(state, listed, chance, |_, action| action)
    }

    #[inline(always)]
    fn apply_any(
        &self,
        state: &mut State,
        (_, listed, lot): (Seat, &mut Vec<Action>, &mut Chance),
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) -> Action {
        let (action, is_last) = self.random_action(
            &mut *state,
            listed,
            lot,
            #[inline(always)]
            |state, action| (action, self.lay(state, action, Extent::Whole, chance, log)),
        );
        if is_last {
            self.end_turn(state, chance, log);
        }
        action
    }

    fn check(&self, state: &State, _: Seat, action: Action) -> Result<(), Refusal> {
        self.refuse(state, action)
    }

    #[inline(always)]
    fn apply(
        &self,
        state: &mut State,
        action: Action,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        self.play(state, action, chance, log);
    }

    fn view(&self, state: &State, viewer: Viewer) -> View<'_> {
        self.show(state, viewer)
    }

    fn imagine(&self, state: &State, seat: Seat, chance: &mut Chance) -> State {
        self.deal_afresh(state, seat, chance)
    }

    fn fingerprint(&self, state: &State, sum: &mut Checksum) {
        state.fingerprint(sum);
    }

    fn describe(&self, action: Action, names: &[String]) -> String {
        self.spell(action, names)
    }

    fn narrate(&self, event: Event, names: &[String]) -> String {
        self.tell(event, names)
    }

    fn private_to(&self, event: Event) -> Option<Seat> {
        event.private_to()
    }

    fn is_final(&self, event: Event) -> bool {
        event.is_final()
    }

    fn decide(
        &self,
        level: Level,
        view: &View<'_>,
        budget: Budget,
        chance: &mut Chance,
    ) -> Decision<Action> {
        let relisting = self.relisted(chance);
        relisting.restore(relisting.game.choose(level, &relisting.position(view), budget, chance))
    }
}

impl Coach for Takeout {
    const LUCK_SAMPLES: u32 = 200;

    fn chances(&self, state: &State) -> [f32; kitchen_engine::MAX_SEATS] {
        self.chances_at_a_glance(state)
    }

    fn advise(
        &self,
        view: &View<'_>,
        played: &[Action],
        names: &[String],
        budget: Budget,
        chance: &mut Chance,
    ) -> Option<Advice<Action>> {
        Some(self.coach(&self.fill_in(view), played, names, budget, chance))
    }

    fn obvious(&self, state: &State) -> Option<Action> {
        self.only_answer(state)
    }

    fn ends_a_move(&self, action: Action, state: &State) -> bool {
        let is_a_draw = matches!(action, Action::DrawKitchen | Action::DrawTable);
        is_a_draw || state.has_gambled || !state.has_played()
    }
}

impl Learning for Takeout {
    fn observe(&self, state: &State, seat: Seat, out: &mut Numbers) {
        self.encode(state, seat, out);
    }
}

lacks!(Takeout: RealTime);
