//! Monte Carlo tree search over whole plans, guided by their promise (PUCT). Positions are looked
//! up by key, so all the rolls that lead to one position share its node.

use rustc_hash::FxHashMap;

use super::playout::play_out;
use super::{Finding, Plan, Search};
use crate::{Budget, Chance, Seat, Silent, Status};

/// How keen it is to try plans again that have done badly so far.
const CURIOSITY: f32 = 1.5;
/// A plan whose promise is this far below the best gets a quarter of the best's attention.
const DOUBT: f32 = 0.03;
/// The share of a plan's promise that counts beside its playouts.
const TRUST: f32 = 0.3;
/// An edge starts with this many playouts at its node's average, so one lucky one counts for little.
const HEAD_START: f32 = 4.0;
/// Listing plans costs about as much as ten playouts, so a position must earn its node.
const VISITS_FOR_A_NODE: u32 = 64;
/// It ends a descent even if two keys collide and make a loop.
const DEEPEST: usize = 64;

struct Edge<A> {
    plan: Plan<A>,
    prior: f32,
    tries: f32,
    score: f32,
    wins: f32,
}

struct Node<A> {
    seat: Seat,
    edges: Vec<Edge<A>>,
    tries: f32,
    score: f32,
}

impl<A: Eq> Node<A> {
    fn new(seat: Seat, plans: Vec<Plan<A>>) -> Self {
        let most = plans.iter().map(|plan| plan.promise).fold(f32::MIN, f32::max);
        // No `exp` or `powi`, whose last bit may differ between platforms.
        let weight = |plan: &Plan<A>| {
            let doubt = 1.0 + (most - plan.promise) / DOUBT;
            1.0 / (doubt * doubt)
        };
        let total: f32 = plans.iter().map(weight).sum();
        let edge =
            |plan| Edge { prior: weight(&plan) / total, plan, tries: 0.0, score: 0.0, wins: 0.0 };
        Self { seat, edges: plans.into_iter().map(edge).collect(), tries: 1.0, score: 0.5 }
    }

    fn favourite(&self) -> &Edge<A> {
        self.edges.iter().max_by(|a, b| a.tries.total_cmp(&b.tries)).expect("the mover has a plan")
    }

    /// Whether another first action would need half the playouts that are `left` to catch up.
    fn is_settled(&self, left: u32) -> bool {
        let best = self.favourite();
        let mut rivals =
            self.edges.iter().filter(|edge| edge.plan.actions[0] != best.plan.actions[0]);
        rivals.all(|rival| rival.tries + left as f32 / 2.0 < best.tries)
    }

    fn select(&self) -> usize {
        let (average, curiosity) = (self.score / self.tries, CURIOSITY * self.tries.sqrt());
        let mut best = (0, f32::MIN);
        for (at, edge) in self.edges.iter().enumerate() {
            let worth = (edge.score + HEAD_START * average) / (edge.tries + HEAD_START)
                + curiosity * edge.prior / (edge.tries + 1.0)
                + TRUST * edge.plan.promise;
            if worth > best.1 {
                best = (at, worth);
            }
        }
        best.0
    }
}

enum Place {
    Visits(u32),
    Node(usize),
}

struct Tree<'a, G: Search> {
    game: &'a G,
    nodes: Vec<Node<G::Action>>,
    places: FxHashMap<u64, Place>,
    /// The nodes and edges of the descent in hand.
    path: Vec<(usize, usize)>,
    played_out: u64,
}

impl<G: Search> Tree<'_, G> {
    fn play(&mut self, state: &mut G::State, action: G::Action, dice: &mut Chance) {
        self.game.apply(state, action, dice, &mut Silent);
        self.played_out += 1;
    }

    /// Carries out a plan while its seat has the move, and goes on to the next position with a key.
    /// What comes up on the way is answered by habit.
    fn follow(
        &mut self,
        state: &mut G::State,
        (node, edge): (usize, usize),
        dice: &mut Chance,
        whim: &mut Chance,
    ) -> Option<(Seat, u64)> {
        let (game, mut owner, mut done) = (self.game, Some(self.nodes[node].seat), 0);
        while let Status::Turn(seat) = game.status(state) {
            owner = owner.filter(|&owner| owner == seat);
            let planned = owner.and(self.nodes[node].edges[edge].plan.actions.get(done)).copied();
            if let Some(action) = planned.filter(|&action| game.check(state, seat, action).is_ok())
            {
                done += 1;
                self.play(state, action, dice);
            } else if let Some(key) = game.key(state) {
                return Some((seat, key));
            } else {
                self.play(state, game.habit(state, seat, &mut G::Memo::default(), whim), dice);
            }
        }
        None
    }

    /// The node for a position, once it has been reached often enough to earn one.
    fn visit(
        &mut self,
        state: &G::State,
        (seat, key): (Seat, u64),
        whim: &mut Chance,
    ) -> Option<usize> {
        let place = self.places.entry(key).or_insert(Place::Visits(0));
        match place {
            Place::Node(node) => return Some(*node),
            Place::Visits(visits) if *visits < VISITS_FOR_A_NODE => *visits += 1,
            Place::Visits(_) => {
                *place = Place::Node(self.nodes.len());
                self.nodes.push(Node::new(seat, self.game.plans(state, whim)));
            }
        }
        None
    }

    fn descend(&mut self, mut state: G::State, dice: &mut Chance, whim: &mut Chance) {
        self.path.clear();
        let mut next = Some(0);
        while let Some(node) = next.filter(|_| self.path.len() < DEEPEST) {
            let step = (node, self.nodes[node].select());
            self.path.push(step);
            next = self
                .follow(&mut state, step, dice, whim)
                .and_then(|at| self.visit(&state, at, whim));
        }
        let ending = play_out(self.game, &mut state, dice, whim);
        self.played_out += u64::from(ending.decisions);
        for &(node, edge) in &self.path {
            let node = &mut self.nodes[node];
            let (edge, score) = (&mut node.edges[edge], ending.score(node.seat));
            edge.tries += 1.0;
            edge.score += score;
            edge.wins += ending.share(node.seat);
            node.tries += 1.0;
            node.score += score;
        }
    }
}

/// The best plan's first action. With `first`, only plans that begin with it are weighed.
pub fn search<G: Search>(
    game: &G,
    root: &G::State,
    seat: Seat,
    first: Option<G::Action>,
    budget: Budget,
    chance: &mut Chance,
) -> Finding<G::Action> {
    let mut plans = game.plans(root, chance);
    if let Some(first) = first {
        plans.retain(|plan| plan.actions[0] == first);
        plans.push(Plan { actions: vec![first], promise: 0.0 });
    }
    let (nodes, mut dice) = (vec![Node::new(seat, plans)], Chance::new(chance.bits()));
    let mut tree =
        Tree { game, nodes, places: FxHashMap::default(), path: Vec::new(), played_out: 0 };
    for left in budget.count_down() {
        tree.descend(root.clone(), &mut dice, chance);
        // A review wants the chance of winning, so it uses its whole budget.
        if left % 64 == 0
            && left < budget.playouts - budget.playouts / 4
            && first.is_none()
            && tree.nodes[0].is_settled(left)
        {
            break;
        }
    }
    let best = tree.nodes[0].favourite();
    Finding {
        action: best.plan.actions[0],
        win_chance: best.wins / best.tries,
        played_out: tree.played_out,
    }
}
