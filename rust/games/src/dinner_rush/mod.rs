//! Dinner Rush, by John du Bois: a real-time cooperative game for two to four.
//!
//! This module plays the first edition, and `second` the second. They share `service`, the packs
//! and the pieces.

mod action;
mod bots;
mod event;
mod imagine;
mod measure;
mod numbers;
mod observe;
mod pack;
mod play;
pub mod second;
mod service;
mod state;
#[cfg(test)]
mod tests;
mod tuning;
mod twists;
mod view;

use std::ops::{Deref, RangeInclusive};

use kitchen_engine::{
    Budget, Chance, Checksum, Decision, Game, HouseRule, Level, Log, Numbers, Refusal, Result,
    Rules, Seat, Status, Viewer,
};

use action::Action;
use event::Event;
use imagine::Papers;
use pack::Pack;
use service::{
    AUTO_FLIP, HEAD_CHEF, LINE_COOK, PRACTICE, SERVER, SHIFT, SIDE, SOUS_CHEF, Service, TIMER,
    TIPS, WIDE,
};
use state::{Ending, Role, State};
use tuning::{Carriage, Grilling, Tongs};
use view::View;

/// The first edition.
pub struct DinnerRush {
    service: Service,
    grilling: Grilling,
    tongs: Tongs,
    carriage: Carriage,
}

impl Deref for DinnerRush {
    type Target = Service;

    fn deref(&self) -> &Service {
        &self.service
    }
}

impl Game for DinnerRush {
    const NAME: &'static str = "dinner-rush";
    const SEATS: RangeInclusive<Seat> = 2..=4;
    const REAL_TIME: bool = true;
    const HOUSE_RULES: &'static [HouseRule] = &[
        SIDE,
        HEAD_CHEF,
        LINE_COOK,
        SOUS_CHEF,
        SERVER,
        SHIFT,
        TIPS,
        TIMER,
        HouseRule::SPEED,
        WIDE,
        AUTO_FLIP,
        PRACTICE,
    ];
    const PACK_KEYS: &'static [&'static str] =
        &["recipe", "stars", "colours", "pictures", "twist", "day"];

    type Pack = Pack;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View<'a> = View<'a>;
    /// The lot by which it ranks tickets of equal quality.
    type Mind = Option<u64>;

    fn read_pack(root: &kitchen_engine::pack::Table) -> Pack {
        pack::read(root)
    }

    fn preview(pack: &Pack) -> Vec<String> {
        pack::preview(pack)
    }

    fn new(pack: Pack, rules: &Rules, seats: Seat) -> Result<Self> {
        if !pack.twists.is_empty() {
            let words = "This menu has twists, which need --rule edition=2.";
            return Err(kitchen_engine::Error::Request(words.into()));
        }
        let choice = |rule| rules.get(rule) as usize;
        Ok(Self {
            service: Service::new(pack, rules, seats, choice(&TIPS) == 0),
            grilling: tuning::GRILLING[choice(&LINE_COOK)],
            tongs: tuning::TONGS[choice(&SOUS_CHEF)],
            carriage: tuning::CARRIAGE[choice(&SERVER)],
        })
    }

    fn start(&self, chance: &mut Chance, _: &mut impl Log<Event>) -> State {
        self.set_up(chance)
    }

    fn status(&self, state: &State) -> Status {
        self.status_after(state.ending)
    }

    fn every_action(&self) -> Vec<Action> {
        Action::ALL.to_vec()
    }

    fn legal_actions(&self, state: &State, seat: Seat, out: &mut Vec<Action>) {
        out.extend(
            Action::ALL.into_iter().filter(|&action| self.check(state, seat, action).is_ok()),
        );
    }

    fn check(&self, state: &State, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.check_tap(state, seat, action)
    }

    fn apply(
        &self,
        state: &mut State,
        action: Action,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        self.tap(state, action, chance, log);
    }

    fn tick(&self, state: &mut State, chance: &mut Chance, log: &mut impl Log<Event>) {
        self.pass_time(state, chance, log);
    }

    fn view(&self, state: &State, viewer: Viewer) -> View<'_> {
        self.show(state, viewer)
    }

    fn observe(&self, state: &State, seat: Seat, out: &mut Numbers) {
        observe::encode(&self.show(state, Viewer::Seat(seat)), out);
    }

    fn imagine(&self, truth: &State, seat: Seat, chance: &mut Chance) -> State {
        let is_chef = seat == self.seat_of(Role::HeadChef);
        let state::Chef { deck, hand, chosen, known, .. } = truth.chef.clone();
        let papers = Papers { deck, hand, chosen, known };
        imagine::fitting(
            truth,
            |state| is_chef && self.may_close(state),
            || {
                let mut state = truth.clone();
                let chef = &mut state.chef;
                Papers {
                    deck: chef.deck,
                    hand: chef.hand,
                    chosen: chef.chosen,
                    known: chef.known,
                } = self.deal_afresh(&papers, is_chef, |_| true, chance);
                if let Some(flight) = &mut state.cook.flight {
                    flight.scatter = chance.within(self.grilling.scatter);
                }
                state
            },
        )
    }

    fn takings(&self, state: &State) -> f32 {
        let (tips, sales) = self.earnings(state);
        if state.ending == Some(Ending::Lost) { 0.0 } else { (tips + sales) as f32 / 2.0 }
    }

    fn is_key_of(&self, seat: Seat, action: Action) -> bool {
        self.seat_of(action.role()) == seat
    }

    fn fingerprint(&self, state: &State, sum: &mut Checksum) {
        state.fingerprint(sum);
    }

    fn at_rest(&self, state: &State) -> Vec<u32> {
        let cooked = state.cook.grills.iter().map(|it| (it.die, it.grill));
        state::resting(cooked, state.sous.plating.as_ref())
    }

    fn card_names(&self) -> Vec<&str> {
        self.names()
    }

    fn describe(&self, action: Action, _: &[String]) -> String {
        action.describe()
    }

    fn narrate(&self, event: Event, _: &[String]) -> String {
        self.tell(event)
    }

    fn private_to(&self, event: Event) -> Option<Seat> {
        matches!(event, Event::Drew { .. }).then(|| self.seat_of(Role::HeadChef))
    }

    fn decide(
        &self,
        level: Level,
        view: &View<'_>,
        _: Budget,
        chance: &mut Chance,
    ) -> Decision<Action> {
        bots::decide(level, view, 0, chance)
    }

    fn react(
        &self,
        level: Level,
        view: &View<'_>,
        lot: &mut Option<u64>,
        chance: &mut Chance,
    ) -> Decision<Action> {
        bots::decide(level, view, *lot.get_or_insert_with(|| chance.bits()), chance)
    }
}
