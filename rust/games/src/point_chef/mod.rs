//! Point Chef, by Bryson Coleman: a dice race for two.
//! Labels such as C7 are the numbered rules in the game's `rules.md`.

mod action;
mod board;
mod bots;
mod event;
mod lab;
mod legal;
mod pack;
mod play;
mod random_action;
mod route;
mod state;
#[cfg(test)]
mod tests;
mod view;

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use kitchen_engine::game::coach::Advice;
use kitchen_engine::{
    Budget, Chance, Checksum, Coach, Decision, Game, HouseRule, Learning, Level, Log, Numbers,
    Refusal, Result, Rules, Seat, Source, Status, Viewer, lacks,
};

use action::Action;
use board::Board;
use bots::chokepoints::Gates;
use bots::relisting::Relisting;
use event::Event;
use state::{Phase, State, Worker};
use view::View;

const MEALS: HouseRule =
    HouseRule::number("meals", 1, 9, 3, "Meals to win (C2).").marked(Source::Printed);
const HEAD_CHEF: HouseRule = HouseRule::choice(
    "head_chef",
    &["blocks", "jumpable"],
    "Others walk round an opposing Head Chef, or may jump it (C12).",
);
const LOST_WORKERS: HouseRule = HouseRule::choice(
    "lost_workers",
    &["gone", "return"],
    "A beaten worker is gone for good, or returns to the supply (C13).",
)
.marked(Source::Reading);
const SPILLS: HouseRule = HouseRule::choice(
    "spills",
    &["stay", "mopped"],
    "Spills stay, or a worker that crosses one mops it up (C14).",
)
.marked(Source::Reading);
const HANDICAP: HouseRule = HouseRule::choice(
    "handicap",
    &["off", "head-chef", "bartender", "waiter"],
    "Player 1 has no workers of this kind.",
)
.marked(Source::Extra)
.unrating("a handicap");
const TURN_LIMIT: HouseRule = HouseRule::number(
    "turn_limit",
    1,
    2000,
    200,
    "Turns, of both players together, before more meals wins (C17).",
);

/// Point Chef with its board and house rules.
pub struct PointChef {
    board: Board,
    /// Each side's chokepoints. Only bots need them, so they are found on first use.
    gates: OnceLock<[Gates; 2]>,
    relistings: OnceLock<Vec<Relisting>>,
    meals_to_win: u8,
    chefs_are_jumpable: bool,
    workers_return: bool,
    spills_are_mopped: bool,
    handicap: Option<Worker>,
    turn_limit: u32,
}

impl Game for PointChef {
    const NAME: &'static str = "point-chef";
    const SEATS: RangeInclusive<Seat> = 2..=2;
    const HOUSE_RULES: &'static [HouseRule] = &[
        MEALS,
        HEAD_CHEF,
        LOST_WORKERS,
        SPILLS,
        HANDICAP,
        TURN_LIMIT,
        HouseRule::UNDO,
        HouseRule::BOT_BUDGET,
    ];
    const PACK_KEYS: &'static [&'static str] = &["board"];

    type Pack = Board;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View<'a> = View<'a>;

    fn read_pack(root: &kitchen_engine::pack::Table) -> Board {
        pack::read(root)
    }

    fn preview(board: &Board) -> Vec<String> {
        pack::preview(board)
    }

    fn contents(board: &Board) -> impl serde::Serialize {
        (board, &board.picture)
    }

    fn new(board: Board, rules: &Rules, _: Seat) -> Result<Self> {
        Ok(Self {
            board,
            gates: OnceLock::new(),
            relistings: OnceLock::new(),
            meals_to_win: rules.get(&MEALS) as u8,
            chefs_are_jumpable: rules.get(&HEAD_CHEF) == 1,
            workers_return: rules.get(&LOST_WORKERS) == 1,
            spills_are_mopped: rules.get(&SPILLS) == 1,
            handicap: Worker::ALL.get((rules.get(&HANDICAP) as usize).wrapping_sub(1)).copied(),
            turn_limit: rules.get(&TURN_LIMIT),
        })
    }

    fn start(&self, chance: &mut Chance, log: &mut impl Log<Event>) -> State {
        self.set_up(chance, log)
    }

    #[inline]
    fn status(&self, state: &State) -> Status {
        if let Phase::Over { winners, at_limit } = state.phase {
            return Status::Over(kitchen_engine::Outcome { winners, at_limit });
        }
        Status::Turn(state.mover)
    }

    fn every_action(&self) -> Vec<Action> {
        self.list_every_action()
    }

    #[inline]
    fn legal_actions(&self, state: &State, _: Seat, out: &mut Vec<Action>) {
        self.list_legal(state, out);
    }

    #[inline(always)]
    fn any_action(
        &self,
        state: &State,
        _: Seat,
        listed: &mut Vec<Action>,
        chance: &mut Chance,
    ) -> Action {
        self.random_action(state, listed, chance)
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

    fn view(&self, state: &State, _: Viewer) -> View<'_> {
        self.show(state)
    }

    fn imagine(&self, state: &State, _: Seat, _: &mut Chance) -> State {
        *state
    }

    fn fingerprint(&self, state: &State, sum: &mut Checksum) {
        state.fingerprint(sum);
    }

    fn describe(&self, action: Action, _: &[String]) -> String {
        self.spell(action)
    }

    fn narrate(&self, event: Event, names: &[String]) -> String {
        self.tell(event, names)
    }

    fn private_to(&self, _: Event) -> Option<Seat> {
        None
    }

    fn is_final(&self, event: Event) -> bool {
        !matches!(event, Event::Stepped { .. })
    }

    fn decide(
        &self,
        level: Level,
        view: &View<'_>,
        budget: Budget,
        chance: &mut Chance,
    ) -> Decision<Action> {
        if matches!(level, Level::Random | Level::Easy) {
            // These levels already break ties at random.
            return self.choose(level, &view.position, budget, chance);
        }
        let relisting = self.relisted(chance);
        let position = relisting.position(&view.position);
        relisting.restore(relisting.game.choose(level, &position, budget, chance))
    }
}

impl Coach for PointChef {
    const LUCK_SAMPLES: u32 = 2000;
    const SORTS: &'static [&'static str] = &bots::sorts::SORTS;

    fn chances(&self, state: &State) -> [f32; kitchen_engine::MAX_SEATS] {
        self.chances_at_a_glance(state)
    }

    fn advise(
        &self,
        view: &View<'_>,
        played: &[Action],
        names: &[String],
        budget: Budget,
        _: &mut Chance,
    ) -> Option<Advice<Action>> {
        Some(self.coach(&view.position, played, names, budget))
    }

    fn obvious(&self, state: &State) -> Option<Action> {
        self.only_answer(state)
    }

    fn ends_a_move(&self, _: Action, state: &State) -> bool {
        !state.is_moving()
    }
}

impl Learning for PointChef {
    fn observe(&self, state: &State, seat: Seat, out: &mut Numbers) {
        self.encode(state, seat, out);
    }
}

lacks!(PointChef: RealTime);
