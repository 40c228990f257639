//! What only the Head Chef knows.

use kitchen_engine::{Chance, Game, Viewer};

use super::{Kitchen, PAD_THAI, STEAK, kitchen};
use crate::dinner_rush::action::Action;
use crate::dinner_rush::event::Event;
use crate::dinner_rush::pieces::Role;

const RULES: &[(&str, &str)] =
    &[("requests", "on"), ("diners", "on"), ("helping", "on"), ("hints", "on"), ("notes", "on")];

/// The Chef's view, and then all that anyone else can see or do.
fn known(kitchen: &Kitchen) -> (String, Vec<String>) {
    let json = |viewer| serde_json::to_string(&kitchen.view(viewer)).unwrap();
    let mut others = vec![json(Viewer::Public), json(Viewer::Screen(0b1110))];
    for seat in 1..4 {
        let verdicts = Action::ALL.map(|action| kitchen.game.check(&kitchen.state, seat, action));
        others.extend([json(Viewer::Seat(seat)), format!("{verdicts:?}")]);
    }
    (json(Viewer::Seat(0)), others)
}

/// A kitchen in which Pad Thai's diner has made this request, and Steak's has made none.
fn asking(request: u8) -> Kitchen {
    let mut kitchen = kitchen(RULES);
    kitchen.state.requests[usize::from(PAD_THAI)] = request;
    kitchen.state.requests[usize::from(STEAK)] = 0;
    kitchen
}

#[test]
fn only_the_chef_can_tell_one_uncalled_card_from_another() {
    let (one, mut other) = (asking(0), asking(0));
    let chef = &mut other.state.chef;
    std::mem::swap(&mut chef.hand[1], &mut chef.deck[0]);
    other.state.diners[1].card = chef.hand[1];
    let [one, other] = [one, other].map(|kitchen| known(&kitchen.called()));
    assert_ne!(one.0, other.0);
    assert_eq!(one.1, other.1);
}

#[test]
fn only_the_chef_is_told_of_a_draw_even_after_a_hop() {
    let mut kitchen = kitchen(&[]);
    kitchen.tap(Action::Hop { seat: 2, role: Role::HeadChef });
    kitchen.wait(2900);
    kitchen.tap(Action::Flip);
    let draws = kitchen.log.iter().filter(|event| matches!(event, Event::Drew { .. }));
    let told: Vec<_> = draws.map(|&event| kitchen.game.private_to(event)).collect();
    assert_eq!(told, [0, 0, 2, 2].map(Some));
}

#[test]
fn d34_only_the_chef_knows_of_a_request_on_an_uncalled_ticket() {
    let (plain, special) = (known(&asking(0)), known(&asking(1)));
    assert_ne!(plain.0, special.0);
    assert_eq!(plain.1, special.1);
}

#[test]
fn d34_a_request_is_secret_until_its_die_is_read_out() {
    // These two requests change the third die, to green and to yellow.
    let mut kitchens = [asking(5), asking(6)];
    let say_time = kitchens[0].game.say_time();
    let mut is_alike_after = |step: &dyn Fn(&mut Kitchen)| {
        kitchens.iter_mut().for_each(step);
        known(&kitchens[0]).1 == known(&kitchens[1]).1
    };
    assert!(is_alike_after(&|kitchen| kitchen.tap(Action::Say)));
    assert!(is_alike_after(&|kitchen| kitchen.wait(3 * say_time - 1)));
    assert!(!is_alike_after(&|kitchen| kitchen.wait(1)));
}

#[test]
fn d34_a_cook_imagines_any_request_that_fits_what_has_been_said() {
    let mut kitchen = asking(5);
    kitchen.tap(Action::Say);
    kitchen.wait(2 * kitchen.game.say_time());
    let imagined = |seed| kitchen.game.imagine(&kitchen.state, 1, &mut Chance::new(seed));
    let mut requests: Vec<_> =
        (0..20).map(|seed| imagined(seed).requests[usize::from(PAD_THAI)]).collect();
    requests.sort_unstable();
    requests.dedup();
    assert_eq!(requests, [5, 6]);
}
