use kitchen_engine::ai::network::{Net, SelfPlay};
use kitchen_engine::game::coach::Advice;
use kitchen_engine::{Budget, Coach, Halt};

use super::table::{
    BITTER, CHOPSTICKS, COLD, DABAO, MEI_YOU, SALTY_SPICY, SOUR, SWEET, SWEET_SOUR, Table, holding,
};
use crate::takeout::action::Action::{self, Chopsticks, Discard, DrawKitchen, DrawTable, Serve};
use crate::takeout::bots::search::NET;

const ALL_BUT_SOUR: [u8; 4] = [SWEET, SALTY_SPICY, BITTER, COLD];

fn advice(mut table: Table, played: &[Action]) -> Advice<Action> {
    let (names, halt) = (["Ana", "Bo", "Cy"].map(String::from), Halt::default());
    table.game.coach(&table.state, played, &names, Budget::usual(&halt), &mut table.chance)
}

#[test]
fn the_weights_fit_the_features_and_their_limit() {
    assert_eq!(NET.0.len(), Net::size(holding(&[]).game.inputs()));
    assert!(NET.to_bytes().len() < 500_000);
}

#[test]
fn a_discard_that_hands_over_the_win_is_named_and_costs() {
    let table = holding(&[SWEET_SOUR, SOUR, MEI_YOU])
        .meal(0, &[SALTY_SPICY, BITTER])
        .meal(1, &ALL_BUT_SOUR);
    let Advice { best, played } =
        advice(table, &[Serve { card: SWEET_SOUR }, Discard { card: SOUR }]);
    let played = played.unwrap();
    assert_eq!(played.words, "Serve Sweet and sour, discard Sour");
    assert_eq!(
        played.reason,
        "It lets a rival win next turn over 95% of the time, against about 25% for the best move. Bo then takes Sour from the Table and wins, over 95% of the time."
    );
    assert_eq!(best[0].actions.last(), Some(&Discard { card: MEI_YOU }));
    assert!(best[0].chance > played.chance + 0.1);
}

#[test]
fn it_finds_a_win_that_takes_two_plays() {
    let table = holding(&[SOUR, CHOPSTICKS, DABAO]).meal(0, &ALL_BUT_SOUR[..3]).meal(2, &[COLD]);
    let best = advice(table, &[]).best.swap_remove(0);
    assert_eq!(
        best.actions,
        [Serve { card: SOUR }, Chopsticks { card: CHOPSTICKS, seat: 2, dish: COLD }]
    );
    assert_eq!(
        (best.chance, &*best.reason),
        (1.0, "It wins at once, which the next best doesn't.")
    );
}

#[test]
fn a_draw_is_weighed_against_the_other() {
    let Advice { best, played } =
        advice(holding(&[MEI_YOU]).meal(0, &ALL_BUT_SOUR).undrawn(), &[DrawKitchen]);
    assert_eq!(
        (&*best[0].actions, &*best[0].reason),
        (
            &[DrawTable][..],
            "It wins this turn for certain, where the next best does 14% of the time."
        )
    );
    let played = played.unwrap();
    // One of the seven unseen cards is sour.
    assert_eq!(
        played.reason,
        "It wins this turn 14% of the time, where the best move always does."
    );
    assert!(played.chance < best[0].chance - 0.01);
}

#[test]
fn a_move_is_made_unasked_only_when_everyone_can_see_that_it_is_forced() {
    let obvious = |mut table: Table, played_food| {
        table.state.played_food = played_food;
        table.game.obvious(&table.state)
    };
    assert_eq!(obvious(holding(&[SOUR]), true), Some(Discard { card: SOUR }));
    assert_eq!(obvious(holding(&[SOUR, SOUR]), true), None);
    assert_eq!(obvious(holding(&[SOUR]).pile(&[]).undrawn(), false), Some(DrawKitchen));
    assert_eq!(obvious(holding(&[SOUR]).undrawn(), false), None);
}
