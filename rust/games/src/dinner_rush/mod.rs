//! Dinner Rush, by John du Bois: a real-time cooperative game for two to four.

mod action;
mod bots;
mod event;
mod measure;
mod pack;
mod play;
mod state;
#[cfg(test)]
mod tests;
mod tuning;
mod view;

use std::ops::RangeInclusive;

use kitchen_engine::{
    Budget, Chance, Checksum, Decision, Game, HouseRule, Level, Log, Outcome, Refusal, Result,
    Rules, Seat, Status, TICKS_PER_SECOND, Tick, Viewer,
};

use action::Action;
use event::Event;
use pack::{Pack, Recipe};
use state::{Ending, Role, State};
use tuning::{Carriage, Grilling, Tongs};
use view::View;

const SIDE: HouseRule =
    HouseRule::choice("recipes", &["easy", "hard"], "The side of the recipe cards (D3).");
const HEAD_CHEF: HouseRule =
    HouseRule::choice("head_chef", &["easy", "hard"], "Two recipes a flip, or three (D5).");
const LINE_COOK: HouseRule = HouseRule::choice(
    "line_cook",
    &["easy", "medium", "hard"],
    "Two dice a grill, one, or one and thrown from high up (D9).",
);
const SOUS_CHEF: HouseRule =
    HouseRule::choice("sous_chef", &["easy", "hard"], "Both hands on the tongs, or one (D11).");
const SERVER: HouseRule = HouseRule::choice(
    "server",
    &["easy", "medium", "hard"],
    "Slide the dish, carry it, or carry it on two fingers (D13).",
);
const TIPS: HouseRule = HouseRule::choice(
    "tips",
    &["two", "up-to-two"],
    "The Server keeps two dice, or may keep fewer (D20).",
);
const TIMER: HouseRule =
    HouseRule::number("timer", 10, 120, 30, "Seconds of sand in the timer (D2).");
const SHIFT: HouseRule = HouseRule::choice(
    "shift",
    &["full", "short"],
    "A short shift deals eight recipes, and its stars cost less to match.",
);
const WIDE: HouseRule = HouseRule::choice(
    "wide",
    &["off", "head-chef", "line-cook", "sous-chef", "server"],
    "Assist: wider timing windows for one role.",
);
const AUTO_FLIP: HouseRule = HouseRule::choice(
    "auto_flip",
    &["off", "on"],
    "Assist: the timer flips itself at the last grain.",
);
const PRACTICE: HouseRule = HouseRule::choice(
    "practice",
    &["off", "head-chef", "line-cook", "sous-chef", "server", "kitchen"],
    "No timer: a drill for one role, or the whole kitchen.",
);

/// Dinner Rush with its recipes and house rules.
#[allow(clippy::struct_excessive_bools, reason = "each is an independent house rule")]
pub struct DinnerRush {
    recipes: Vec<Recipe>,
    seats: Seat,
    hard_recipes: bool,
    cards_dealt: usize,
    draws_per_flip: usize,
    grilling: Grilling,
    tongs: Tongs,
    carriage: Carriage,
    must_tip_two: bool,
    sand: Tick,
    wide: Option<Role>,
    auto_flip: bool,
    untimed: bool,
    drill: Option<Role>,
}

impl DinnerRush {
    /// D1: who plays a role.
    fn seat_of(&self, role: Role) -> Seat {
        let seats = match self.seats {
            2 => [0, 1, 0, 1],
            3 => [0, 1, 2, 0],
            _ => [0, 1, 2, 3],
        };
        seats[role as usize]
    }

    fn recipe(&self, card: state::Card) -> &Recipe {
        &self.recipes[usize::from(card)]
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
    const PACK_KEYS: &'static [&'static str] = &["recipe"];

    type Pack = Pack;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View<'a> = View<'a>;

    fn read_pack(root: &kitchen_engine::pack::Table) -> Pack {
        pack::read(root)
    }

    fn preview(pack: &Pack) -> Vec<String> {
        pack::preview(pack)
    }

    fn new(pack: Pack, rules: &Rules, seats: Seat) -> Result<Self> {
        let choice = |rule| rules.get(rule) as usize;
        let role = |rule| Role::ALL.get(choice(rule).wrapping_sub(1)).copied();
        let recipes = if choice(&SIDE) == 1 { pack.hard } else { pack.easy };
        let (wide, drill) = (role(&WIDE), role(&PRACTICE));
        let dealt = if choice(&SHIFT) == 1 { tuning::SHORT_SHIFT_CARDS } else { usize::MAX };
        Ok(Self {
            seats,
            hard_recipes: choice(&SIDE) == 1,
            cards_dealt: recipes.len().min(dealt),
            recipes,
            draws_per_flip: 2 + choice(&HEAD_CHEF),
            grilling: tuning::GRILLING[choice(&LINE_COOK)],
            tongs: tuning::TONGS[choice(&SOUS_CHEF)],
            carriage: tuning::CARRIAGE[choice(&SERVER)],
            must_tip_two: choice(&TIPS) == 0,
            sand: if drill.is_some() {
                tuning::DRILL_SAND
            } else {
                rules.get(&TIMER) * TICKS_PER_SECOND
            },
            wide,
            auto_flip: choice(&AUTO_FLIP) == 1,
            untimed: choice(&PRACTICE) != 0,
            drill,
        })
    }

    fn start(&self, chance: &mut Chance, _: &mut impl Log<Event>) -> State {
        self.set_up(chance)
    }

    fn status(&self, state: &State) -> Status {
        state.ending.map_or(Status::Running, |ending| {
            let winners = if ending == Ending::Lost { 0 } else { (1 << self.seats) - 1 };
            Status::Over(Outcome { winners, at_limit: false })
        })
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

    fn fingerprint(&self, state: &State, sum: &mut Checksum) {
        state.fingerprint(sum);
    }

    fn card_names(&self) -> Vec<&str> {
        self.recipes.iter().map(|recipe| recipe.name.as_str()).collect()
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
        bots::decide(level, view, chance)
    }
}
