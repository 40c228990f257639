//! The hard bot's search, and the judging of moves for a review.
//!
//! Each action, or plan, is tried in many imagined worlds, which are played to the end by habit. All
//! actions meet the same worlds and the same dice, so luck cancels out between them, and the
//! worse half is dropped after each round (sequential halving).

use crate::{Chance, Decision, Game, MAX_SEATS, Seat, Silent, Status, Viewer};

/// A playout this long is going round in circles, and counts as shared.
const LONGEST_PLAYOUT: u32 = 600;
/// Per decision played: a quick win beats a slow one, so a bot that is far ahead gets on with it.
const HASTE: f32 = 0.0002;

/// What a turn-based game adds to be searched.
pub trait Search: Game {
    /// Working that `habit` keeps from one step of a playout to the next.
    type Memo: Default;

    /// The number of players.
    fn seats(&self) -> Seat;
    /// A position that fits a view, with the hidden cards placed in a fixed way.
    fn suppose(&self, view: &Self::View<'_>) -> Self::State;
    /// Runs of actions for the seat to move that are worth weighing as wholes, such as the steps
    /// of a walk. Empty if each legal action should be weighed alone.
    fn plans(&self, _: &Self::View<'_>) -> Vec<Plan<Self::Action>> {
        Vec::new()
    }
    /// Rearranges at random what `seat` can't see.
    fn redeal(&self, _: &mut Self::State, _seat: Seat, _: &mut Chance) {}
    /// A quick, sensible move that uses only what `seat` can see.
    fn habit(
        &self,
        state: &Self::State,
        seat: Seat,
        memo: &mut Self::Memo,
        chance: &mut Chance,
    ) -> Self::Action;
}

/// A run of actions by one seat.
pub struct Plan<A> {
    /// At least one.
    pub actions: Vec<A>,
    /// What the game thinks of it at a glance, added to its chance of winning.
    pub bias: f32,
}

impl<A> From<A> for Plan<A> {
    fn from(action: A) -> Self {
        Self { actions: vec![action], bias: 0.0 }
    }
}

/// A review's opinion of one move.
pub struct Judgement<A> {
    /// Each seat's chance of winning before the move, with every card face up.
    pub chances: Vec<f32>,
    /// The hard bot's choice from the mover's view.
    pub best: A,
    /// The chance of winning that the move gave up, from the mover's view.
    pub cost: f32,
}

/// Plays to the end, and gives each seat's share of the win and the decisions that it took.
fn play_out<G: Search>(
    game: &G,
    state: &mut G::State,
    dice: &mut Chance,
    whim: &mut Chance,
) -> ([f32; MAX_SEATS], u32) {
    let even = [1.0 / f32::from(game.seats()); MAX_SEATS];
    let mut memo = G::Memo::default();
    for decisions in 0..LONGEST_PLAYOUT {
        match game.status(state) {
            Status::Turn(seat) => {
                let action = game.habit(state, seat, &mut memo, whim);
                game.apply(state, action, dice, &mut Silent);
            }
            Status::Over(outcome) if outcome.winners != 0 => {
                let share = 1.0 / outcome.winners.count_ones() as f32;
                return (
                    std::array::from_fn(|seat| f32::from(outcome.winners >> seat & 1) * share),
                    decisions,
                );
            }
            _ => return (even, decisions),
        }
    }
    (even, LONGEST_PLAYOUT)
}

/// Carries out a plan while its seat has the move, answering what comes up on the way by habit.
fn follow<G: Search>(
    game: &G,
    state: &mut G::State,
    seat: Seat,
    plan: &[G::Action],
    dice: &mut Chance,
    whim: &mut Chance,
) -> u32 {
    game.apply(state, plan[0], dice, &mut Silent);
    let (mut rest, mut decisions) = (plan[1..].iter().copied().peekable(), 1);
    while rest.peek().is_some() && game.status(state) == Status::Turn(seat) {
        let next = rest.next_if(|&action| game.check(state, seat, action).is_ok());
        let action = next.unwrap_or_else(|| game.habit(state, seat, &mut G::Memo::default(), whim));
        game.apply(state, action, dice, &mut Silent);
        decisions += 1;
    }
    decisions
}

struct Candidate<A> {
    plan: Vec<A>,
    bias: f32,
    tries: u32,
    wins: f32,
    score: f32,
}

impl<A> Candidate<A> {
    fn new(plan: Plan<A>) -> Self {
        Self { plan: plan.actions, bias: plan.bias, tries: 0, wins: 0.0, score: 0.0 }
    }

    fn win_chance(&self) -> f32 {
        self.wins / self.tries as f32
    }
}

/// Tries each candidate in the same `worlds`, and returns the decisions played out.
fn compare<G: Search>(
    game: &G,
    root: &G::State,
    seat: Seat,
    candidates: &mut [Candidate<G::Action>],
    worlds: u32,
    chance: &mut Chance,
) -> u64 {
    let mut played_out = 0;
    for _ in 0..worlds.max(1) {
        let mut world = root.clone();
        game.redeal(&mut world, seat, chance);
        let luck = (Chance::new(chance.bits()), Chance::new(chance.bits()));
        for candidate in &mut *candidates {
            let (mut state, (mut dice, mut whim)) = (world.clone(), luck.clone());
            let followed =
                follow(game, &mut state, seat, &candidate.plan, &mut dice, &mut whim.clone());
            let (shares, decisions) = play_out(game, &mut state, &mut dice, &mut whim);
            let share = shares[usize::from(seat)];
            candidate.tries += 1;
            candidate.wins += share;
            candidate.score += share * (1.0 - HASTE * decisions as f32) + candidate.bias;
            played_out += u64::from(decisions + followed);
        }
    }
    played_out
}

/// The plans for the seat to move. A stable sort follows, so the earlier wins a tie.
fn candidates<G: Search>(
    game: &G,
    view: &G::View<'_>,
    root: &G::State,
    seat: Seat,
    chance: &mut Chance,
) -> Vec<Candidate<G::Action>> {
    let mut plans = game.plans(view);
    if plans.is_empty() {
        let mut actions = Vec::new();
        game.legal_actions(root, seat, &mut actions);
        let habit = game.habit(root, seat, &mut G::Memo::default(), chance);
        actions.sort_by_key(|&action| action != habit);
        plans = actions.into_iter().map(Plan::from).collect();
    }
    plans.into_iter().map(Candidate::new).collect()
}

/// Halves the field until one is left, and returns it with the decisions played out.
fn winnow<G: Search>(
    game: &G,
    root: &G::State,
    seat: Seat,
    mut field: Vec<Candidate<G::Action>>,
    budget: u32,
    chance: &mut Chance,
) -> (Candidate<G::Action>, u64) {
    let rounds = field.len().next_power_of_two().ilog2().max(1);
    let mut played_out = 0;
    for _ in 0..rounds {
        // Once the first step is settled, only a rough chance of winning is wanted, for a hint.
        let settled = field.iter().all(|other| other.plan[0] == field[0].plan[0]);
        let worlds = budget / rounds / field.len() as u32 / if settled { 16 } else { 1 };
        played_out += compare(game, root, seat, &mut field, worlds, chance);
        field.sort_by(|a, b| b.score.total_cmp(&a.score));
        field.truncate(field.len().div_ceil(2));
    }
    (field.swap_remove(0), played_out)
}

/// The best action for the seat to move in `view`, after at most about `budget` playouts.
pub fn best<G: Search>(
    game: &G,
    view: &G::View<'_>,
    budget: u32,
    chance: &mut Chance,
) -> Decision<G::Action> {
    let root = game.suppose(view);
    let Status::Turn(seat) = game.status(&root) else { return Decision::after(0, None) };
    let field = candidates(game, view, &root, seat, chance);
    let (best, played_out) = winnow(game, &root, seat, field, budget, chance);
    Decision { win_chance: Some(best.win_chance()), played_out, ..Decision::now(best.plan[0]) }
}

/// A uniformly random legal action for the seat to move in `view`.
pub fn any<G: Search>(game: &G, view: &G::View<'_>, chance: &mut Chance) -> Decision<G::Action> {
    let root = game.suppose(view);
    let Status::Turn(seat) = game.status(&root) else { return Decision::after(0, None) };
    let mut actions = Vec::new();
    game.legal_actions(&root, seat, &mut actions);
    Decision::now(chance.pick(&actions))
}

/// Weighs the move `played` in `state` against the hard bot's choice.
pub fn judge<G: Search>(
    game: &G,
    state: &G::State,
    played: G::Action,
    budget: u32,
    chance: &mut Chance,
) -> Option<Judgement<G::Action>> {
    let Status::Turn(seat) = game.status(state) else { return None };
    let view = game.view(state, Viewer::Seat(seat));
    let root = game.suppose(&view);
    let field = candidates(game, &view, &root, seat, chance);
    let mut own: Vec<_> = field
        .iter()
        .filter(|other| other.plan[0] == played)
        .map(|other| Candidate::new(Plan { actions: other.plan.clone(), bias: other.bias }))
        .collect();
    let plan = winnow(game, &root, seat, field, budget, chance).0.plan;
    let (best, mut cost) = (plan[0], 0.0);
    if best != played {
        own.push(Candidate::new(played.into()));
        let own = winnow(game, &root, seat, own, 16 * budget, chance).0.plan;
        // Fresh worlds, since the search's own figure for its winner is flattered by luck.
        let mut pair = [plan, own].map(|actions| Candidate::new(Plan { actions, bias: 0.0 }));
        compare(game, &root, seat, &mut pair, budget / 2, chance);
        cost = (pair[0].win_chance() - pair[1].win_chance()).max(0.0);
    }
    let tries = (budget / 4).max(1);
    let mut chances = vec![0.0; game.seats().into()];
    for _ in 0..tries {
        let mut world = state.clone();
        // Nobody sits in this seat, so every hand stays as it is and only the deck is shuffled.
        game.redeal(&mut world, MAX_SEATS as Seat, chance);
        let (shares, _) = play_out(game, &mut world, &mut Chance::new(chance.bits()), chance);
        chances.iter_mut().zip(shares).for_each(|(total, share)| *total += share / tries as f32);
    }
    Some(Judgement { chances, best, cost })
}
