//! The Line Cook bot cooks from memory, and rerolls for tips while no other order is waiting.

use arrayvec::ArrayVec;
use kitchen_engine::Tick;

use super::Plan::{Tap, Timed, Watch};
use super::limits::COMMITMENT;
use super::memory::Recall;
use super::{Bot, Habit, Plan};
use crate::dinner_rush::action::Action;
use crate::dinner_rush::matching::assign;
use crate::dinner_rush::pack::{Colour, Ingredient, MAX_STACK};
use crate::dinner_rush::pieces::{Dice, Role, best_tips};
use crate::dinner_rush::play::marks;
use crate::dinner_rush::state::GRILL_PITCH;
use crate::dinner_rush::view::{LineCookPane, OrderView};

const ROLE: Role = Role::LineCook;
/// The longest that the bot waits for a throw in which every die has a place.
const LONGEST_AIM: Tick = 260;

/// Each ingredient that is remembered, with the face of its die.
type Set<'a> = ArrayVec<(&'a Ingredient, Option<u8>), MAX_STACK>;

impl Bot<'_> {
    pub(super) fn cook(&mut self, pane: &LineCookPane) -> Option<Plan> {
        let order = pane.orders.get(pane.chosen)?;
        if !pane.flying.is_empty() {
            self.clear_mind(ROLE);
            return Some(Watch);
        }
        self.work_on(pane, order).or_else(|| {
            // This order has to wait for the tongs or for dice, so the bot starts on the other.
            let other = pane.orders.get(1 - pane.chosen)?;
            (order.is_full && !other.is_full).then_some(Tap(Action::Switch))
        })
    }

    fn work_on(&mut self, pane: &LineCookPane, order: &OrderView) -> Option<Plan> {
        let recall = self.mind.recall_of(order.card).clone();
        if !recall.is_whole() && !order.is_being_read && !order.is_asked {
            return Some(Tap(Action::Ask));
        }
        if !self.has_thought(ROLE, order.card.into(), self.limits.pondering) {
            return Some(Watch);
        }
        let wanted: ArrayVec<_, MAX_STACK> = recall.stack.iter().flatten().cloned().collect();
        let cooked = pane.cooked.iter().filter(|cooked| cooked.card == order.card);
        let dice: Dice = cooked.map(|cooked| cooked.die).collect();
        let set: Set = (wanted.iter().zip(assign(&wanted, &dice)))
            .map(|(die, at)| (die, at.map(|at| dice[at].face)))
            .collect();
        let held = pane.hand.iter().filter(|die| die.card == order.card);
        let in_hand = |colour| held.clone().filter(|die| die.colour == colour).count();
        let lacks = |colour: &Colour| {
            in_hand(*colour)
                < set.iter().filter(|(die, face)| die.colour == *colour && face.is_none()).count()
        };
        let throw = |bot: &mut Self| (!pane.hand.is_empty()).then(|| bot.throw(pane));
        if pane.is_hand_full || pane.hand.len() >= pane.room.iter().sum::<usize>().max(1) {
            return throw(self);
        }
        if Colour::ALL.iter().any(lacks) {
            if order.is_full && order.quality.is_none() {
                // The dice don't match what it remembers, so it stops trusting its memory.
                *self.mind.recall_of(order.card) = Recall::of(order);
                return throw(self).or(Some(Watch));
            }
            let is_there = |colour: &Colour| {
                let mut others = pane.cooked.iter().filter(|cooked| cooked.card != order.card);
                pane.pantry[*colour as usize] > 0
                    || others.any(|cooked| cooked.die.colour == *colour)
            };
            let colour = Colour::ALL.into_iter().filter(lacks).find(is_there);
            return colour.map(|colour| Tap(Action::Pick { colour })).or_else(|| throw(self));
        }
        if !recall.is_whole() {
            return if order.is_being_read { Some(Watch) } else { throw(self).or(Some(Watch)) };
        }
        // The most pressing die is thrown again, and poor ones go with it.
        let is_poor =
            |wanted: &Ingredient, face| !wanted.allows(face) || face + 3 <= wanted.best_face();
        let reroll = self.needs(&set, recall.quality, pane).into_iter().map(|at| set[at]).find(
            |&(wanted, face)| {
                face.is_some_and(|face| pane.hand.is_empty() || is_poor(wanted, face))
            },
        );
        match reroll {
            Some((wanted, _)) => Some(Tap(Action::Pick { colour: wanted.colour })),
            None if !pane.hand.is_empty() => throw(self),
            None => (self.view.queued < self.view.most_queued).then_some(Tap(Action::Pass)),
        }
    }

    /// The places of the ingredients that are worth a throw, the most pressing first.
    fn needs(
        &self,
        set: &Set,
        quality: Option<u8>,
        pane: &LineCookPane,
    ) -> ArrayVec<usize, MAX_STACK> {
        let faces = set.iter().map(|&(_, face)| face.unwrap_or(4));
        let is_short = faces.clone().sum::<u8>() < quality.unwrap_or(0);
        let shortfall =
            best_tips(set.iter().map(|(die, _)| die.best_face())).saturating_sub(best_tips(faces));
        // The more orders are waiting, the lower the tips that the bot accepts. So too when diners
        // pay for speed.
        let waiting =
            pane.orders.len() - 1 + self.view.uncalled * usize::from(self.limits.looks_around);
        let haste = waiting.min(2) as u8 + u8::from(self.view.extras.diners);
        let is_greedy = shortfall > self.limits.content + haste;
        let urgency = |&(wanted, face): &(&Ingredient, Option<u8>)| match face? {
            face if !wanted.allows(face) => Some(1),
            face if face >= wanted.best_face() => None,
            face if is_short => Some(8 + face - wanted.best_face()),
            face => (is_greedy && wanted.best_face() == 6).then_some(2 + face),
        };
        let mut needs: ArrayVec<_, MAX_STACK> =
            (0..set.len()).filter_map(|at| Some((urgency(&set[at])?, at))).collect();
        needs.sort_unstable();
        needs.into_iter().map(|(_, at)| at).collect()
    }

    fn throw(&mut self, pane: &LineCookPane) -> Plan {
        let (soonest, tuning) = (self.soonest(Action::Throw), self.tuning.line_cook);
        if self.habit == Habit::NoAim {
            return Tap(Action::Throw);
        }
        if self.habit == Habit::Rhythm(ROLE) {
            // It throws a whole number of the aim's usual beats after its last throw.
            let beat = (GRILL_PITCH / tuning.aim_speed) as Tick;
            let since = (self.view.clock + soonest).saturating_sub(self.mind.last_throw);
            self.mind.last_throw += since.next_multiple_of(beat);
            return Timed(Action::Throw, self.mind.last_throw - self.view.clock);
        }
        let mut aim = pane.aim;
        let worth = |mark| {
            tuning
                .grill_at(mark)
                .map_or(0, |grill| if pane.room[usize::from(grill)] > 0 { 1 } else { -2 })
        };
        let mut best = None;
        for ticks in 1..=soonest + LONGEST_AIM {
            aim.advance();
            let off_centre = (aim.at % GRILL_PITCH - GRILL_PITCH / 2).abs();
            if ticks >= soonest && off_centre * 2 <= aim.speed.abs() {
                let worth = marks(aim.at, pane.hand.len()).map(worth).sum::<i32>();
                best = best.filter(|&(most, _)| most >= worth).or(Some((worth, ticks)));
                if worth == pane.hand.len() as i32 {
                    break;
                }
            }
        }
        match best {
            Some((_, ticks)) if ticks <= soonest + COMMITMENT => Timed(Action::Throw, ticks),
            _ => Watch,
        }
    }
}
