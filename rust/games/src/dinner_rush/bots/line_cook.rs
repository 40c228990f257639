//! The Line Cook bot cooks from memory, and rerolls for tips while the Sous-Chef has work.

use arrayvec::ArrayVec;
use kitchen_engine::Tick;

use super::Plan::{Tap, Timed, Watch};
use super::limits::{PATIENCE, REACTION, steer};
use super::{Bot, Habit, Plan};
use crate::dinner_rush::action::Action;
use crate::dinner_rush::matching::assign;
use crate::dinner_rush::pack::{Colour, Ingredient, MAX_STACK};
use crate::dinner_rush::pieces::{Role, best_tips};
use crate::dinner_rush::play::marks;
use crate::dinner_rush::state::{Finger, GRILL_PITCH, MOST_COOKING};
use crate::dinner_rush::view::LineCookPane;

const ROLE: Role = Role::LineCook;
/// The longest that the bot waits for a throw in which every die has a place.
const LONGEST_AIM: Tick = 220;

/// Each ingredient that is remembered, with the face of its die.
type Set<'a> = ArrayVec<(&'a Ingredient, Option<u8>), MAX_STACK>;

fn go(pane: &LineCookPane, to: Finger) -> Plan {
    let place = |finger| pane.reach.iter().position(|&other| other == finger).unwrap_or(0);
    let keys = [Action::CookLeft, Action::CookRight, Action::Pick];
    Tap(steer(place(pane.finger), place(to), pane.reach.len(), keys))
}

impl Bot<'_> {
    pub(super) fn cook(&mut self, pane: &LineCookPane) -> Option<Plan> {
        let card = pane.ticket?;
        if !pane.flying.is_empty() {
            self.clear_mind(ROLE);
            return Some(Watch);
        }
        let recall = self.mind.recall.clone();
        let is_being_read =
            pane.heard.last().is_some_and(|words| words.card == card && words.quality.is_none());
        if !recall.is_whole() && !is_being_read && !pane.has_asked {
            return Some(Tap(Action::Ask));
        }
        if !self.has_thought(ROLE, card.into(), self.limits.pondering) {
            return Some(Watch);
        }
        let wanted: ArrayVec<_, MAX_STACK> = recall.stack.iter().flatten().cloned().collect();
        let dice: ArrayVec<_, MOST_COOKING> = pane.cooked.iter().map(|cooked| cooked.die).collect();
        let places = assign(&wanted, &dice);
        let set: Set =
            wanted.iter().zip(&places).map(|(die, at)| (die, at.map(|at| dice[at].face))).collect();
        let extra = (0..dice.len()).find(|&at| recall.is_whole() && !places.contains(&Some(at)));
        let has_room = !pane.is_hand_full && dice.len() + pane.hand.len() < MOST_COOKING;
        let from_the_pantry = |colour: Colour| {
            (has_room && pane.pantry[colour as usize] > 0)
                .then(|| go(pane, Finger::Pantry { colour }))
        };
        let lift =
            |at| Some(go(pane, if pane.is_hand_full { Finger::Hand } else { Finger::Die { at } }));

        let needs = self.needs(&set, recall.quality);
        let in_hand = |colour| pane.hand.iter().filter(|&&held| held == colour).count();
        let has_a_use = pane.hand.iter().any(|colour| needs.iter().any(|&(it, _)| it == *colour));
        if let Some(at) = extra.filter(|_| !(pane.is_hand_full && has_a_use)) {
            return lift(at);
        }
        if needs.is_empty() {
            let may_pass = recall.is_whole() && self.view.queued < self.view.most_queued;
            return may_pass.then_some(Tap(Action::Pass));
        }
        let lacking = |colour| {
            set.iter().filter(|(die, face)| die.colour == colour && face.is_none()).count()
        };
        let mut unfetched =
            Colour::ALL.into_iter().filter(|&colour| in_hand(colour) < lacking(colour));
        if let Some(plan) = unfetched.find_map(from_the_pantry) {
            return Some(plan);
        }
        // The most pressing die is thrown again, and poor ones go with it.
        let is_poor = |at: usize| {
            set[at]
                .1
                .is_some_and(|face| !set[at].0.allows(face) || face + 3 <= set[at].0.best_face())
        };
        let mut rerolls = needs.iter().filter(|&&(_, at)| !has_a_use || is_poor(at));
        match rerolls.find_map(|&(_, at)| places[at]) {
            Some(at) if !has_a_use || !pane.is_hand_full => lift(at),
            _ => has_a_use.then(|| self.throw(pane)),
        }
    }

    /// The ingredients that are worth a throw, the most pressing first, each with its colour.
    fn needs(&self, set: &Set, quality: Option<u8>) -> ArrayVec<(Colour, usize), MAX_STACK> {
        let faces = set.iter().map(|&(_, face)| face.unwrap_or(4));
        let is_short = faces.clone().sum::<u8>() < quality.unwrap_or(0);
        let shortfall =
            best_tips(set.iter().map(|(die, _)| die.best_face())).saturating_sub(best_tips(faces));
        // The fewer dishes are queued ahead of this one, the lower the tips that the bot accepts.
        let ahead = self.view.queued + usize::from(self.view.is_plating) + self.view.on_the_pass;
        let is_greedy = shortfall > self.limits.content + [2, 1, 0][ahead.min(2)];
        let urgency = |&(wanted, face): &(&Ingredient, Option<u8>)| match face {
            None => Some(0),
            Some(face) if !wanted.allows(face) => Some(1),
            Some(face) if face >= wanted.best_face() => None,
            Some(face) if is_short => Some(8 + face - wanted.best_face()),
            Some(face) => (is_greedy && wanted.best_face() == 6).then_some(2 + face),
        };
        let mut needs: ArrayVec<_, MAX_STACK> =
            (0..set.len()).filter_map(|at| Some((urgency(&set[at])?, at))).collect();
        needs.sort_unstable();
        needs.into_iter().map(|(_, at)| (set[at].0.colour, at)).collect()
    }

    fn throw(&mut self, pane: &LineCookPane) -> Plan {
        if self.habit == Habit::NoAim {
            return Tap(Action::Throw);
        }
        let mut aim = pane.aim;
        let moments = (1..=LONGEST_AIM).filter_map(|ticks| {
            aim.advance();
            let off_centre = (aim.at % GRILL_PITCH - GRILL_PITCH / 2).abs();
            let worth = |mark| {
                self.tuning
                    .line_cook
                    .grill_at(mark)
                    .map_or(0, |grill| if pane.room[usize::from(grill)] > 0 { 1 } else { -2 })
            };
            (ticks >= REACTION && off_centre * 2 <= aim.speed.abs())
                .then(|| (marks(aim.at, pane.hand.len()).map(worth).sum::<i32>(), ticks))
        });
        match moments.min_by_key(|&(worth, ticks)| (-worth, ticks)) {
            Some((_, ticks)) if ticks <= REACTION + PATIENCE => Timed(Action::Throw, ticks),
            _ => Watch,
        }
    }
}
