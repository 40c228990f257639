//! The second edition: the Head Chef reads the cards aloud, and the Line Cook has to remember.

mod action;
mod bots;
mod costs;
mod event;
mod matching;
mod measure;
mod observe;
mod play;
mod state;
#[cfg(test)]
mod tests;
mod tuning;
mod twisted;
mod view;
mod work;

use std::ops::{Deref, RangeInclusive};

use kitchen_engine::{
    Budget, Chance, Checksum, Decision, Game, HouseRule, Level, Log, Numbers, Refusal, Result,
    Rules, Seat, Source, Status, Viewer,
};

use super::DinnerRush;
use super::imagine::{self, Papers};
use super::pack::Pack;
use super::service::{
    AUTO_FLIP, HEAD_CHEF, LINE_COOK, PRACTICE, SERVER, SHIFT, SIDE, SOUS_CHEF, Service, TIMER, WIDE,
};
use super::state::{Ending, Role};
use super::twists::{Effect, Twists};
use action::Action;
use bots::{Habit, Mind};
use event::Event;
use state::State;
use tuning::{Carriage, Grilling, Tongs};
use view::View;

/// The first edition's rule, with the other default (D20).
const TIPS: HouseRule = HouseRule::choice(
    "tips",
    &["up-to-two", "two"],
    "The Server may keep fewer than two dice, or must keep two (D20).",
);
const NOTES: HouseRule = HouseRule::choice(
    "notes",
    &["off", "on"],
    "Assist: the Head Chef's words stay on the Line Cook's screen.",
)
.marked(Source::Extra);
const HABIT: HouseRule = HouseRule::choice(
    "habit",
    &["none", "no-aim", "approve-all", "drawn-order", "first-tips", "creep", "walk", "run"],
    "For the lab: the bots have one lazy habit. The last three keep to one pace.",
)
.marked(Source::Extra);

pub struct SecondEdition {
    service: Service,
    grilling: Grilling,
    tongs: Tongs,
    carriage: Carriage,
    has_notes: bool,
    habit: Habit,
    twists: Twists,
}

impl Deref for SecondEdition {
    type Target = Service;

    fn deref(&self) -> &Service {
        &self.service
    }
}

impl Game for SecondEdition {
    const NAME: &'static str = DinnerRush::NAME;
    const EDITIONS: RangeInclusive<u32> = 2..=2;
    const SEATS: RangeInclusive<Seat> = DinnerRush::SEATS;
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
        NOTES,
        PRACTICE,
        HABIT,
    ];
    const PACK_KEYS: &'static [&'static str] = DinnerRush::PACK_KEYS;

    type Pack = Pack;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View<'a> = View<'a>;
    type Mind = Mind;

    fn read_pack(root: &kitchen_engine::pack::Table) -> Pack {
        DinnerRush::read_pack(root)
    }

    fn preview(pack: &Pack) -> Vec<String> {
        DinnerRush::preview(pack)
    }

    fn contents(pack: &Pack) -> impl serde::Serialize {
        pack.contents()
    }

    fn new(pack: Pack, rules: &Rules, seats: Seat) -> Result<Self> {
        let choice = |rule| rules.get(rule) as usize;
        let twists = pack.twists.clone();
        let mut service = Service::new(pack, rules, seats, choice(&TIPS) == 1);
        twisted::adjust(&mut service.recipes, &twists);
        let (grilling, tongs) =
            (tuning::GRILLING[choice(&LINE_COOK)], tuning::TONGS[choice(&SOUS_CHEF)]);
        Ok(Self {
            service,
            grilling: Grilling {
                dice_per_grill: (grilling.dice_per_grill as i32 + twists.get(Effect::GrillRoom))
                    .max(1) as usize,
                scatter: twists.scale(Effect::Scatter, grilling.scatter),
                jostle: twists.scale(Effect::Scatter, grilling.jostle),
                bounce: twists.scale(Effect::Scatter, grilling.bounce as i32).min(50) as usize,
                ..grilling
            },
            tongs: Tongs {
                first_speed: twists.scale(Effect::Swing, tongs.first_speed),
                least_speed: twists.scale(Effect::Swing, tongs.least_speed),
            },
            carriage: tuning::CARRIAGE[choice(&SERVER)],
            has_notes: choice(&NOTES) == 1 || twists.get(Effect::Notes) == 1,
            habit: Habit::ALL[choice(&HABIT)],
            twists,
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
        out.extend(Action::ALL.into_iter().filter(|&it| self.check(state, seat, it).is_ok()));
    }

    fn check(&self, state: &State, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.check_tap(state, seat, action)
    }

    fn apply(&self, state: &mut State, action: Action, _: &mut Chance, log: &mut impl Log<Event>) {
        self.tap(state, action, log);
    }

    fn tick(&self, state: &mut State, _: &mut Chance, log: &mut impl Log<Event>) {
        self.pass_time(state, log);
    }

    fn view(&self, state: &State, viewer: Viewer) -> View<'_> {
        self.show(state, viewer)
    }

    fn observe(&self, state: &State, seat: Seat, out: &mut Numbers) {
        observe::encode(&self.show(state, Viewer::Seat(seat)), out);
    }

    fn imagine(&self, truth: &State, seat: Seat, chance: &mut Chance) -> State {
        let (is_chef, dice) = (seat == self.seat_of(Role::HeadChef), truth.dice_left());
        let state::Chef { deck, hand, chosen, known, .. } = truth.chef.clone();
        let papers = Papers { deck, hand, chosen, known };
        let kills = |state: &State| self.prices(state).map(|it| it.kills).collect::<Vec<_>>();
        imagine::fitting(truth, kills, || {
            let mut state = truth.clone();
            let (chef, may_hold) =
                (&mut state.chef, |card| self.recipe(card).can_be_made_from(dice));
            Papers { deck: chef.deck, hand: chef.hand, chosen: chef.chosen, known: chef.known } =
                self.deal_afresh(&papers, is_chef, may_hold, chance);
            state.luck = Role::ALL.map(|_| Chance::new(chance.bits()));
            for flight in &mut state.cook.flights {
                flight.spot = flight.mark + self.stray(truth.cook.flights.len() - 1, chance);
            }
            state
        })
    }

    fn takings(&self, state: &State) -> f32 {
        if state.ending == Some(Ending::Lost) { 0.0 } else { self.earnings(state) as f32 / 2.0 }
    }

    fn is_key_of(&self, seat: Seat, action: Action) -> bool {
        self.seat_of(action.role()) == seat
    }

    fn fingerprint(&self, state: &State, sum: &mut Checksum) {
        state.fingerprint(sum);
    }

    fn at_rest(&self, state: &State) -> Vec<u32> {
        let cooked = state.cook.cooked.iter().map(|it| (it.die, it.grill));
        super::state::resting(cooked, state.sous.plating.as_ref())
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
        view: &View,
        _: Budget,
        chance: &mut Chance,
    ) -> Decision<Action> {
        self.react(level, view, &mut Mind::default(), chance)
    }

    fn react(
        &self,
        level: Level,
        view: &View,
        mind: &mut Mind,
        chance: &mut Chance,
    ) -> Decision<Action> {
        bots::react(level, self.habit, view, mind, chance)
    }
}
