//! What a morning and a shop offer. A card that could make no difference is left out.

use kitchen_engine::{Chance, HouseRule, Rules};

use super::card::Card;
use super::play::{Draw, Progress};
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::house_rules::{ALL, AUTO_FLIP, DINERS, HELPING, LAST_ORDERS, NOTES};
use crate::dinner_rush::reactions::{Measure, Reaction, Trigger, Verb};

const SHOP_OFFERS: usize = 3;

impl Progress {
    /// The rules of a shift with these cards as well as those that are held.
    fn rules_with(&self, card: Option<&Card>) -> Option<Rules> {
        let cards = self.held().chain(card);
        Rules::parse::<DinnerRush>(&self.rules.house_rules(
            self.terms.grade,
            cards,
            &self.terms.assists,
        ))
        .ok()
    }

    /// Whether a reaction can fire on the day with this index, with the cards that are held.
    fn can_fire(
        &self,
        reaction: &Reaction,
        day: usize,
        is_on: impl Fn(&HouseRule) -> bool,
    ) -> bool {
        let others = || self.held().filter_map(|card| card.reaction.as_ref());
        let is_made = |verb| others().any(|other| other.does(verb));
        let has_a_source = match reaction.trigger {
            Trigger::Favour => is_on(&HELPING),
            Trigger::Walkout => is_on(&DINERS),
            Trigger::LastOrders => is_on(&LAST_ORDERS),
            Trigger::Buzz => is_made(Verb::Buzz),
            Trigger::Card => self.owned().any(|card| card.reaction.is_some()),
            _ => true,
        };
        let is_fed =
            |(measure, verb)| !reaction.reads(measure) || reaction.does(verb) || is_made(verb);
        let is_idle_flip = reaction.trigger == Trigger::Flip
            && is_on(&AUTO_FLIP)
            && reaction
                .conditions
                .iter()
                .any(|one| one.measure == Measure::Seconds && !one.holds(0));
        let fits = |dice: &[u8; 3]| {
            let mut conditions = reaction.conditions.iter();
            conditions.all(|one| one.measure.of_colours(*dice).is_none_or(|value| one.holds(value)))
        };
        has_a_source
            && [(Measure::Buzz, Verb::Buzz), (Measure::Hurry, Verb::Hurry)].into_iter().all(is_fed)
            && !is_idle_flip
            && self.rules.dishes(&self.day(day)).iter().any(fits)
    }

    /// Whether a card could change the shift of the day with this index.
    pub(super) fn can_matter(&self, card: &Card, day: usize, rules: Option<&Rules>) -> bool {
        let is_on = |rule: &HouseRule| rules.is_some_and(|rules| rules.get(rule) == 1);
        let gives_notes = self.held().any(|own| own.effects.get("notes") == Some(&1));
        let has_notes = gives_notes || is_on(&NOTES);
        let is_felt = |key: &&str| !(has_notes && ["notes", "words"].contains(key));
        let changes_a_rule = || {
            let after = self.rules_with(Some(card));
            let differs = |rule: &HouseRule| {
                after.as_ref().map(|new| new.get(rule)) != rules.map(|old| old.get(rule))
            };
            ALL.iter().any(differs)
        };
        // A card with empty `effects` is its author's way to offer a quiet day.
        (card.effects.is_empty() && card.rules.is_empty() && card.reaction.is_none())
            || card.effects.keys().any(is_felt)
            || card.reaction.as_ref().is_some_and(|reaction| self.can_fire(reaction, day, is_on))
            || (card.rules.keys().any(|key| key != "notes" || !gives_notes) && changes_a_rule())
    }

    /// The cards that are not locked, in an order that no earlier choice has changed.
    fn shuffled<'a>(&self, cards: &'a [Card], mut chance: Chance) -> Vec<&'a Card> {
        let mut cards: Vec<_> = cards.iter().collect();
        chance.shuffle(&mut cards);
        cards.retain(|card| !self.terms.locked.contains(&card.name));
        cards
    }

    /// Two complications, the easier first, that pay differently if any do. They are new ones,
    /// unless a small pack or a long overtime has run out of those.
    pub(super) fn morning_offers(&self) -> Vec<String> {
        let (day, rules) = (self.days.len() - 1, self.rules_with(None));
        let mut left =
            self.shuffled(&self.rules.pack.complications, self.chance(Draw::Complications));
        let fault = |card: &&Card| {
            let is_faced = self.faced().any(|faced| faced.name == card.name);
            let is_too_late = card.lasts_all_week && self.is_last_day();
            (is_faced, !self.can_matter(card, day, rules.as_ref()), is_too_late)
        };
        left.sort_by_cached_key(fault);
        let worst = fault(&left[1]);
        left.retain(|card| fault(card) <= worst);
        let other = left[1..].iter().find(|card| card.pays != left[0].pays).unwrap_or(&left[1]);
        let mut pair = [left[0], other];
        pair.sort_by_key(|card| card.pays);
        pair.map(|card| card.name.clone()).into()
    }

    /// The upgrades that tonight's shop has yet to show, and that could matter tomorrow.
    pub(super) fn wares(&self) -> Vec<&Card> {
        let (log, rules) = (self.log(), self.rules_with(None));
        let mut wares = self.shuffled(&self.rules.pack.upgrades, self.chance(Draw::Shop));
        wares.retain(|card| {
            self.bought().all(|bought| bought.name != card.name)
                && !log.shop.iter().chain(&log.passed).any(|shown| *shown == card.name)
                && self.can_matter(card, self.days.len(), rules.as_ref())
        });
        wares
    }

    /// The first is of the family that the crew owns most of, and the others of other families.
    pub(super) fn shop_offers(&self) -> Vec<String> {
        let kin = |card: &&Card| self.owned().filter(|own| own.family == card.family).count();
        let favourite = self.owned().max_by_key(kin).map(|card| &card.family);
        let (mut wares, mut offers) = (self.wares(), Vec::<&Card>::new());
        while offers.len() < SHOP_OFFERS && !wares.is_empty() {
            let is_wanted = |card: &&Card| match favourite {
                Some(family) if offers.is_empty() => card.family == *family,
                _ => offers.iter().all(|offer| offer.family != card.family),
            };
            let at = wares.iter().position(is_wanted).unwrap_or(0);
            offers.push(wares.remove(at));
        }
        offers.iter().map(|card| card.name.clone()).collect()
    }
}
