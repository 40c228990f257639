//! Runs the cards that react. One event fires each card at most once, so every chain ends.

use kitchen_engine::{Log, TICKS_PER_SECOND};

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::event::Event;
use crate::dinner_rush::pack::Colour;
use crate::dinner_rush::pieces::Die;
use crate::dinner_rush::reactions::{Measure, Reaction, Step, Trigger, Verb};
use crate::dinner_rush::state::State;
use crate::dinner_rush::twists::{Effect, MOST};

/// The most sand that cards can add to one shift, which would otherwise never have to end.
const MOST_SAND: u32 = 60 * TICKS_PER_SECOND;
/// The Server's speed in a hurry, in percent.
const HURRIED: i32 = 140;

/// What the cards can read of an event.
#[derive(Default)]
pub struct Occasion<'a> {
    /// The dish, or the one die of a tip.
    pub dice: &'a [Die],
    pub quality: u8,
    /// In percent.
    pub patience: u32,
    /// What it has paid so far, in half-dollars and before last orders double it.
    pub paid: u32,
    /// The ticks of sand that a flip wasted.
    pub wasted: Option<u32>,
}

/// An event, with all that has followed from it.
struct Chain<'a> {
    occasion: Occasion<'a>,
    /// A bit for each trigger.
    raised: u16,
    fired: u32,
}

impl DinnerRush {
    /// The Server's speed, in percent.
    pub(in crate::dinner_rush) fn walk(&self, state: &State) -> u32 {
        self.twists.scale(Effect::Walk, if state.hurry > 0 { HURRIED } else { 100 }) as u32
    }

    /// Fires the cards that wait for an event which has nothing of its own to read.
    pub(super) fn signal(&self, state: &mut State, trigger: Trigger, log: &mut impl Log<Event>) {
        self.trigger(state, trigger, Occasion::default(), log);
    }

    /// Fires the cards that wait for an event, and then those that wait for what they did.
    pub(super) fn trigger(
        &self,
        state: &mut State,
        trigger: Trigger,
        occasion: Occasion,
        log: &mut impl Log<Event>,
    ) {
        let mut chain = Chain { occasion, raised: 1 << trigger as u8, fired: 0 };
        let mut asked = 0_u32;
        loop {
            let reactions = self.twists.signs.iter().enumerate();
            let due = reactions
                .filter_map(|(at, sign)| Some((at, sign.reaction.as_ref()?)))
                .filter(|(at, card)| {
                    asked >> at & 1 == 0 && chain.raised >> card.trigger as u8 & 1 == 1
                });
            let Some((at, reaction)) = due.min_by_key(|(_, card)| card.rank()) else { return };
            asked |= 1 << at;
            self.try_card(state, at, reaction, &mut chain, log);
        }
    }

    fn try_card(
        &self,
        state: &mut State,
        at: usize,
        reaction: &Reaction,
        chain: &mut Chain,
        log: &mut impl Log<Event>,
    ) {
        let mut conditions = reaction.conditions.iter();
        if !conditions.all(|one| one.holds(self.measure(state, at, one.measure, chain))) {
            return;
        }
        state.cards[at].seen += 1;
        if !state.cards[at].seen.is_multiple_of(reaction.every) {
            return;
        }
        let (before, mut has_acted) = (state.cards[at].cents, false);
        for &Step { verb, amount } in &reaction.steps {
            let times = amount.per.map_or(1, |per| self.measure(state, at, per, chain));
            has_acted |= times > 0;
            if times > 0 {
                self.take_step(state, at, verb, (amount.each * times).min(MOST), chain);
            }
        }
        if has_acted {
            state.cards[at].fired += 1;
            log.tell(Event::Reacted { sign: at as u8, cents: state.cards[at].cents - before });
            if self.twists.signs[at].is_upgrade() {
                chain.raised |= 1 << Trigger::Card as u8;
                chain.fired += 1;
            }
        }
    }

    fn measure(&self, state: &State, at: usize, measure: Measure, chain: &Chain) -> u32 {
        let (dice, signs) = (chain.occasion.dice, &self.twists.signs);
        let pips = dice.iter().map(|die| u32::from(die.face)).sum::<u32>();
        let upgrades = signs.iter().filter(|sign| sign.is_upgrade());
        match measure {
            Measure::Dice | Measure::Colours | Measure::Of(_) => {
                let count = |colour| dice.iter().filter(|die| die.colour == colour).count() as u8;
                measure.of_colours(Colour::ALL.map(count)).unwrap_or(0)
            }
            Measure::Sixes => dice.iter().filter(|die| die.face == 6).count() as u32,
            Measure::Spare => pips.saturating_sub(chain.occasion.quality.into()),
            Measure::Patience => chain.occasion.patience,
            Measure::Pips => pips,
            Measure::Seconds => chain.occasion.wasted.unwrap_or(state.sand) / TICKS_PER_SECOND,
            Measure::Streak => state.streak.into(),
            Measure::Diners => state.diners.len() as u32,
            Measure::Buzz => state.buzz,
            Measure::Hurry => state.hurry.div_ceil(TICKS_PER_SECOND),
            Measure::Growth => state.cards[at].growth,
            Measure::Kin => upgrades.filter(|sign| sign.family == signs[at].family).count() as u32,
            Measure::Upgrades => upgrades.count() as u32,
            Measure::Troubles => signs.iter().filter(|sign| !sign.helps).count() as u32,
            Measure::Fired => chain.fired,
        }
    }

    fn take_step(&self, state: &mut State, at: usize, verb: Verb, count: u32, chain: &mut Chain) {
        let ticks = count * TICKS_PER_SECOND;
        match verb {
            Verb::Pay | Verb::Boost => {
                let paid = &mut chain.occasion.paid;
                let halves = if verb == Verb::Pay { 2 * count } else { *paid * count / 100 };
                let (halves, before) = (halves.min(2 * MOST), self.gross(state));
                *paid += halves;
                self.ring_up(state, |till| till.bonus += halves);
                state.cards[at].cents += 50 * (self.gross(state) - before) as i32;
            }
            Verb::Fine => {
                let (before, of_bonus) = (self.gross(state), state.till.bonus.min(2 * count));
                state.till.bonus -= of_bonus;
                state.till.fines += self.tips_and_sales(state).1.min(2 * count - of_bonus);
                state.cards[at].cents -= 50 * (before - self.gross(state)) as i32;
            }
            Verb::Buzz => {
                state.buzz = (state.buzz + count).min(MOST);
                chain.raised |= 1 << Trigger::Buzz as u8;
            }
            Verb::Grow => state.cards[at].growth = (state.cards[at].growth + count).min(MOST),
            Verb::Hurry => state.hurry = (state.hurry + ticks).min(MOST * TICKS_PER_SECOND),
            Verb::Calm => (state.diners.iter_mut())
                .for_each(|diner| diner.patience = (diner.patience + ticks).min(self.patience)),
            Verb::Rile => (state.diners.iter_mut())
                .for_each(|diner| diner.patience = diner.patience.saturating_sub(ticks)),
            Verb::Sand => {
                let added = ticks.min(self.sand - state.sand).min(MOST_SAND - state.added_sand);
                (state.sand, state.added_sand) = (state.sand + added, state.added_sand + added);
            }
            Verb::Free => {
                let kept = state.tips.len().saturating_sub(count as usize);
                state
                    .tips
                    .drain(kept..)
                    .for_each(|die| state.cook.pantry[die.colour as usize] += 1);
            }
            Verb::Streak => state.streak = state.streak.saturating_add(count.min(255) as u8),
            Verb::Favour(role) => {
                let favours = &mut state.helpers[role as usize].favours;
                let most = self.tuning.helping.most_favours;
                *favours = (u32::from(*favours) + count).min(most.into()) as u8;
                chain.raised |= 1 << Trigger::Favour as u8;
            }
        }
    }

    /// What a card did, for the log and the screen.
    pub(in crate::dinner_rush) fn tell_of_card(&self, at: u8, cents: i32) -> String {
        let sign = &self.twists.signs[usize::from(at)];
        let steps = sign.reaction.iter().flat_map(|reaction| &reaction.steps);
        let is_told = |step: &&Step| !matches!(step.verb, Verb::Pay | Verb::Fine | Verb::Boost);
        let mut parts: Vec<_> = (steps.filter(is_told))
            .map(|step| step.words(step.amount.each) + step.amount.per.map_or("", |_| " or more"))
            .collect();
        if cents != 0 || parts.is_empty() {
            let (mark, cents) = (if cents < 0 { '-' } else { '+' }, cents.unsigned_abs());
            parts.insert(0, format!("{mark}${}.{:02}", cents / 100, cents % 100));
        }
        format!("{}: {}.", sign.name, parts.join(", "))
    }
}
