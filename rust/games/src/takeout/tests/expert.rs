use super::table::{
    ALL_BUT_COLD, BITTER, CHOPSTICKS, COLD, FUWUYUAN, GANBEI, MEI_YOU, PHRASEBOOK, SALTY_SPICY,
    SOUR, SWEET, SWEET_SOUR, Table, holding,
};
use crate::takeout::bots::reach::{Reach, Want};
use crate::takeout::pile::{Card, Pile};

/// Seat 0 has salty, spicy and bitter. A Sour is on the Table, and a rival has a Cold.
fn three_short(hand: &[Card]) -> Table {
    holding(hand).meal(0, &[SALTY_SPICY, BITTER]).meal(1, &[COLD])
}

fn reach(table: &Table) -> Reach<'_> {
    let me = table.state.player(0);
    Reach {
        game: &table.game,
        hand: me.hand,
        want: Want::of(me),
        on_table: table.state.on_table,
        spent: table.state.spent,
        in_other_meals: table.state.player(1).meal,
        has_a_spare: false,
    }
}

#[test]
fn a_turn_reaches_as_far_as_one_food_and_one_action() {
    let lacking = |hand: &[Card]| {
        let table = three_short(hand);
        (reach(&table).lacking(), reach(&table).lacking_after_two_turns())
    };
    assert_eq!(lacking(&[MEI_YOU]), (3, 3));
    assert_eq!(lacking(&[SWEET, SOUR, COLD]), (2, 1));
    assert_eq!(lacking(&[SWEET_SOUR, CHOPSTICKS]), (0, 0));
    assert_eq!(lacking(&[SWEET, COLD, PHRASEBOOK]), (1, 0));
    assert_eq!(lacking(&[PHRASEBOOK, CHOPSTICKS]), (2, 2));
}

#[test]
fn a_ganbei_fetches_nothing_without_a_dish_to_spare() {
    let table = three_short(&[SWEET_SOUR, GANBEI]);
    assert_eq!(reach(&table).lacking(), 1);
    assert_eq!(Reach { has_a_spare: true, ..reach(&table) }.lacking(), 0);
}

#[test]
fn each_unseen_card_is_counted_by_what_it_would_leave_lacking() {
    let kitchen = [SWEET_SOUR, SWEET, SOUR, BITTER, FUWUYUAN, PHRASEBOOK];
    let table = three_short(&[CHOPSTICKS]).kitchen(&kitchen);
    let shares = reach(&table).lacking_after_a_draw(&table.game.unseen(&table.state));
    // The rivals' two Mei You are unseen too.
    assert_eq!(shares.map(|share| share * 8.0).to_vec(), [1.0, 2.0, 5.0, 0.0]);
}

/// In how many of 1,000 imagined deals seat 1 holds the Chopsticks, which is one card of four.
fn deals_with_chopsticks(meal: &[Card], is_fair: bool) -> usize {
    let Table { game, state, mut chance, .. } =
        holding(&[SOUR]).meal(1, meal).kitchen(&[CHOPSTICKS, FUWUYUAN]);
    let deals = (0..1000).filter(|_| {
        let world = if is_fair {
            game.deal_afresh(&state, 0, &mut chance)
        } else {
            game.deal_by_model(&state, &mut chance)
        };
        assert_eq!(game.unseen(&world).cards, game.unseen(&state).cards);
        assert_eq!(world.player(0), state.player(0));
        world.player(1).hand == Pile::run(CHOPSTICKS, 1)
    });
    deals.count()
}

#[test]
fn a_rival_who_has_made_choices_is_expected_to_have_kept_the_strong_cards() {
    assert!((200..300).contains(&deals_with_chopsticks(&ALL_BUT_COLD, true)));
    assert!((200..300).contains(&deals_with_chopsticks(&[], false)));
    assert!((450..600).contains(&deals_with_chopsticks(&ALL_BUT_COLD, false)));
}
