use kitchen_engine::{Game, Seat, Viewer};
use serde_json::Value;

use super::effects::{AT_BO, PLAY};
use super::table::{BITTER, COLD, DABAO, MEI_YOU, SOUR, SWEET, Table, inventing};
use crate::takeout::action::Action::{Discard, DrawKitchen, Pick};
use crate::takeout::pile::Card;
use crate::takeout::state::State;

/// Adds each card that some JSON names.
pub fn named_in(value: &Value, found: &mut Vec<Card>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| named_in(item, found)),
        Value::Object(fields) => {
            let numbers = ["card", "dish", "give"].map(|key| fields.get(key)?.as_u64());
            found.extend(numbers.into_iter().flatten().map(|card| card as Card));
            fields.values().for_each(|field| named_in(field, found));
        }
        _ => {}
    }
}

impl Table {
    /// Whether a card is in the view and in the events of each seat, and then of a watcher.
    fn who_knows(&self, card: Card) -> [bool; 4] {
        [Viewer::Seat(0), Viewer::Seat(1), Viewer::Seat(2), Viewer::Public].map(|viewer| {
            let told = self.log.iter().filter(|it| it.private_to().is_none_or(|s| viewer.sees(s)));
            let known = (self.game.view(&self.state, viewer), told.collect::<Vec<_>>());
            let mut cards = Vec::new();
            named_in(&serde_json::to_value(known).unwrap(), &mut cards);
            cards.contains(&card)
        })
    }

    /// Whether something is true of each of many games that a seat imagines.
    fn is_sure(&mut self, seat: Seat, is_true: impl Fn(&State) -> bool) -> bool {
        (0..60).all(|_| is_true(&self.game.imagine(&self.state, seat, &mut self.chance)))
    }
}

fn trying(effect: &str, hand: &[Card]) -> Table {
    let mut table = inventing(effect, hand).kitchen(&[SWEET; 4]);
    table.log.clear();
    table
}

#[test]
fn a_revealed_hand_is_known_to_the_player_alone() {
    let mut table = trying("reveal rival hand", &[SWEET]).hand(1, &[DABAO]);
    table.play(AT_BO);
    assert_eq!(table.who_knows(DABAO), [true, true, false, false]);
    let holds_it = |state: &State| state.player(1).hand.has(DABAO);
    assert_eq!([0, 2].map(|seat| table.is_sure(seat, holds_it)), [true, false]);
    let mut table = trying("reveal my hand", &[DABAO]);
    table.play(PLAY);
    assert_eq!(table.who_knows(DABAO), [true; 4]);
}

#[test]
fn a_glimpse_of_the_kitchen_follows_its_card_into_a_rivals_hand() {
    let mut table = trying("reveal kitchen", &[SOUR]).kitchen(&[COLD, SWEET, SWEET, DABAO]);
    table.play(PLAY);
    assert_eq!(
        (table.who_knows(DABAO), table.who_knows(COLD)),
        ([true, false, false, false], [false; 4])
    );
    assert!(table.is_sure(0, |state| state.kitchen[3].card == DABAO));
    table.play(Discard { card: SOUR });
    table.play(DrawKitchen);
    let holds_it = |state: &State| state.player(1).hand.has(DABAO);
    assert_eq!([0, 2].map(|seat| table.is_sure(seat, holds_it)), [true, false]);
}

#[test]
fn a_card_that_changes_hands_is_known_to_those_two() {
    for (effect, picks) in [
        ("move 1 from my hand to rival hand", &[DABAO][..]),
        ("swap my hand with rival hand", &[]),
        ("trade 1 between my hand and rival hand", &[DABAO]),
    ] {
        let mut table = trying(effect, &[DABAO, BITTER]);
        table.picking(AT_BO, picks);
        assert_eq!(table.who_knows(DABAO), [true, true, false, false], "{effect}");
        assert!(table.is_sure(0, |state| state.player(1).hand.has(DABAO)));
    }
}

#[test]
fn a_pick_is_secret_until_its_step_is_carried_out() {
    let mut table = trying("move 2 from my hand to my meal", &[COLD, BITTER, SOUR]);
    table.picking(PLAY, &[COLD]);
    assert_eq!(table.who_knows(COLD), [true, false, false, false]);
    assert!(table.is_sure(1, |state| state.playing.as_ref().unwrap().picked.is_empty()));
}

#[test]
fn a_revealed_card_can_be_picked_and_an_unrevealed_one_cannot() {
    let effect = "reveal kitchen then move 1 from kitchen to my hand";
    let mut table = trying(effect, &[]).kitchen(&[COLD, BITTER, SWEET, DABAO]);
    table.play(PLAY);
    assert_eq!(table.legal(), [SWEET, BITTER, DABAO].map(|card| Pick { card }));
    table.play(Pick { card: BITTER });
    assert_eq!(
        (table.stock(), table.who_knows(BITTER)),
        (vec![COLD, SWEET, DABAO], [true, false, false, false])
    );
}

#[test]
fn a_known_card_may_be_the_one_that_left_unseen() {
    for taken in [DABAO, MEI_YOU] {
        let effect = "reveal rival hand then move 1 from rival hand to kitchen";
        let mut table = trying(effect, &[SWEET]).hand(1, &[DABAO, MEI_YOU]);
        table.state.player_mut(1).shown = table.game.deck.pile([DABAO]);
        table.picking(AT_BO, &[taken]);
        assert!(!table.state.known_hand(1, 2).any());
        assert_eq!(table.state.known_hand(1, 0), table.state.player(1).hand);
    }
}

#[test]
fn undo_stops_at_whatever_shows_a_player_something() {
    for (effect, picks, is_final) in [
        ("move 2 from table to my meal", &[SOUR][..], false),
        ("move 1 from table to my hand then skip rival", &[SOUR], false),
        ("move 1 random from table to my hand", &[], true),
        ("move 1 cold from kitchen to my hand", &[], true),
        ("move 1 sour from rival hand to table", &[], true),
        ("reveal kitchen bottom", &[], true),
        ("swap my meal with rival hand", &[], true),
    ] {
        let mut table = trying(effect, &[SWEET]);
        let play = if table.legal().contains(&PLAY) { PLAY } else { AT_BO };
        table.picking(play, picks);
        assert_eq!(table.log.iter().any(|event| event.is_final()), is_final, "{effect}");
    }
}
