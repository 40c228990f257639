use kitchen_engine::Game;

use super::DECK;
use super::table::{
    ALL_BUT_COLD, BITTER, CARDS, CHOPSTICKS, COLD, DABAO, FUWUYUAN, GANBEI, MEI_YOU, PHRASEBOOK,
    SALTY_SPICY, SOUR, SWEET, SWEET_SOUR, Table, holding,
};
use crate::takeout::action::Action::{
    Chopsticks, Dabao, Discard, DrawKitchen, DrawTable, Fuwuyuan, Ganbei, Phrasebook, Serve, Waste,
};
use crate::takeout::event::Event;
use crate::takeout::pile::Pile;

#[test]
fn t1_five_cards_each_and_the_rest_are_the_kitchen() {
    let table = Table::new(CARDS, &[], 3, 1);
    assert_eq!(table.hands().map(|hand| hand.len()), [5; 3]);
    assert_eq!(table.state.kitchen.len(), 48 - 15 - 1);
    assert_eq!(Table::new(DECK, &[("hand_size", "7")], 2, 1).state.players[1].hand.len(), 7);
}

#[test]
fn t2_a_food_starts_the_table_and_actions_are_shuffled_back() {
    let (mut turned_up, mut still_on_top) = (0, 0);
    for seed in 0..200 {
        let table = Table::new(CARDS, &[], 2, seed);
        assert!(matches!(table.state.table[..], [food] if food < FUWUYUAN));
        assert_eq!(table.state.spent, Pile::EMPTY);
        if let Event::TurnedUp { card: card @ FUWUYUAN.. } = table.log[0] {
            turned_up += 1;
            still_on_top += usize::from(table.stock().last() == Some(&card));
        }
    }
    assert!(turned_up > 50 && still_on_top < turned_up / 4);
}

#[test]
fn t3_chance_picks_who_starts_and_play_goes_by_seat() {
    let starters: Vec<_> = (0..20).map(|seed| Table::new(CARDS, &[], 3, seed).mover()).collect();
    assert!((0..3).all(|seat| starters.contains(&seat)));
    let mut table = holding(&[SWEET, SWEET]);
    table.play(Serve { card: SWEET });
    table.play(Discard { card: SWEET });
    for seat in [1, 2] {
        assert_eq!(table.mover(), seat);
        table.play(DrawTable);
        table.play(Serve { card: MEI_YOU });
        table.play(Discard { card: SWEET });
    }
    assert_eq!(table.mover(), 0);
}

#[test]
fn t4_an_empty_hand_deals_everyone_a_card_before_the_draw() {
    let mut table = holding(&[SWEET]);
    table.state.players[1].hand = Pile::EMPTY;
    table.play(Serve { card: SWEET });
    assert_eq!(table.hands(), [vec![SWEET], vec![COLD], vec![SOUR, MEI_YOU]]);
    assert_eq!(table.legal(), [DrawKitchen, DrawTable]);
}

#[test]
fn t5_one_draw_from_the_kitchen_or_the_top_of_the_table() {
    for (draw, card) in [(DrawKitchen, COLD), (DrawTable, BITTER)] {
        let mut table = holding(&[SWEET]).pile(&[SOUR, BITTER]).undrawn();
        assert_eq!(table.refusal(Serve { card: SWEET }), "T5");
        table.play(draw);
        assert_eq!(table.hands()[0], [SWEET, card]);
        assert_eq!([DrawKitchen, DrawTable].map(|again| table.refusal(again)), ["T5"; 2]);
    }
}

#[test]
fn t6_one_food_and_one_action_in_either_order() {
    let (food, action) = (Serve { card: SWEET }, Fuwuyuan { card: FUWUYUAN });
    for plays in [[food, action], [action, food]] {
        let mut table = holding(&[SWEET, SWEET, FUWUYUAN, FUWUYUAN]).meal(0, &[SWEET]);
        for play in plays {
            table.play(play);
        }
        assert_eq!(plays.map(|again| table.refusal(again)), ["T6"; 2]);
        assert_eq!(table.meal_of(0), [SWEET, SWEET]);
        assert_eq!(table.list(table.state.spent), [FUWUYUAN]);
    }
}

#[test]
fn t6_a_play_is_compulsory_even_a_harmful_one() {
    let table = holding(&[GANBEI]).meal(0, &[COLD]).meal(1, &[MEI_YOU]);
    assert_eq!(table.refusal(Discard { card: GANBEI }), "T6");
    assert_eq!(table.legal(), [Ganbei { card: GANBEI, seat: 1, dish: MEI_YOU, give: COLD }]);
}

#[test]
fn t7_food_is_discarded_to_the_table_and_actions_are_spent() {
    for (card, pile, spent) in [(COLD, vec![SOUR, COLD], vec![]), (DABAO, vec![SOUR], vec![DABAO])]
    {
        let mut table = holding(&[SWEET, COLD, DABAO]);
        table.play(Serve { card: SWEET });
        assert_eq!(table.mover(), 0);
        table.play(Discard { card });
        assert_eq!((table.state.table.to_vec(), table.list(table.state.spent)), (pile, spent));
        assert_eq!(table.mover(), 1);
    }
}

#[test]
fn t7_an_empty_hand_discards_nothing() {
    let mut table = holding(&[SWEET]);
    table.play(Serve { card: SWEET });
    assert_eq!(table.mover(), 1);
}

#[test]
fn t8_six_tastes_win_and_five_do_not() {
    for (card, winners) in [(COLD, Some(vec![0])), (SWEET, None)] {
        let mut table = holding(&[COLD, SWEET]).meal(0, &ALL_BUT_COLD);
        table.play(Serve { card });
        assert_eq!(table.winners(), winners);
    }
}

#[test]
fn t9_fuwuyuan_deals_the_others_one_and_then_its_player_two() {
    let mut table = holding(&[FUWUYUAN]);
    table.play(Fuwuyuan { card: FUWUYUAN });
    assert_eq!(table.hands(), [[SWEET, SWEET], [COLD, MEI_YOU], [SOUR, MEI_YOU]]);
}

#[test]
fn t10_chopsticks_move_a_dish_from_another_meal() {
    let mut table = holding(&[CHOPSTICKS]).meal(0, &[SWEET]).meal(2, &[SOUR, COLD]);
    assert_eq!(table.refusal(Chopsticks { card: CHOPSTICKS, seat: 0, dish: SWEET }), "T10");
    table.play(Chopsticks { card: CHOPSTICKS, seat: 2, dish: COLD });
    assert_eq!((table.meal_of(0), table.meal_of(2)), (vec![SWEET, COLD], vec![SOUR]));
    assert_eq!(table.state.players[2].tastes.count(), 1);
}

#[test]
fn t11_dabao_puts_a_dish_under_the_kitchen() {
    let mut table = holding(&[DABAO]).kitchen(&[SWEET]).meal(1, &[COLD]);
    assert_eq!(table.refusal(Dabao { card: DABAO, seat: 2, dish: COLD }), "T11");
    table.play(Dabao { card: DABAO, seat: 1, dish: COLD });
    assert_eq!((table.meal_of(1), table.stock()), (vec![], vec![COLD, SWEET]));
}

#[test]
fn t12_ganbei_swaps_two_chosen_dishes() {
    let mut table = holding(&[GANBEI]).meal(0, &[SWEET, SOUR]).meal(1, &[COLD, BITTER]);
    assert_eq!(table.legal().len(), 4);
    table.play(Ganbei { card: GANBEI, seat: 1, dish: BITTER, give: SWEET });
    assert_eq!((table.meal_of(0), table.meal_of(1)), (vec![SOUR, BITTER], vec![SWEET, COLD]));
}

#[test]
fn t13_the_phrasebook_takes_any_card_of_the_table() {
    let mut table = holding(&[PHRASEBOOK]).pile(&[SWEET, COLD, SOUR]);
    assert_eq!(table.refusal(Phrasebook { card: PHRASEBOOK, dish: BITTER }), "T13");
    table.play(Phrasebook { card: PHRASEBOOK, dish: COLD });
    assert_eq!((table.meal_of(0), &table.state.table[..]), (vec![COLD], &[SWEET, SOUR][..]));
}

#[test]
fn t14_mei_you_is_food_with_no_taste() {
    let mut table = holding(&[MEI_YOU, MEI_YOU, CHOPSTICKS]).meal(1, &[MEI_YOU]);
    table.play(Serve { card: MEI_YOU });
    table.play(Chopsticks { card: CHOPSTICKS, seat: 1, dish: MEI_YOU });
    table.play(Discard { card: MEI_YOU });
    assert_eq!((table.meal_of(0).len(), table.state.players[0].tastes.count()), (2, 0));
    assert_eq!(table.state.table.last(), Some(&MEI_YOU));
}

#[test]
fn t15_an_action_leaves_the_food_play_even_for_a_card_just_drawn() {
    for action in [Phrasebook { card: PHRASEBOOK, dish: SOUR }, Fuwuyuan { card: FUWUYUAN }] {
        let drawn = matches!(action, Fuwuyuan { .. });
        let mut table = holding(if drawn { &[FUWUYUAN] } else { &[PHRASEBOOK, SWEET] });
        table.play(action);
        table.play(Serve { card: SWEET });
        assert!(table.meal_of(0).contains(&SWEET));
    }
}

#[test]
fn t16_a_ganbei_that_completes_both_meals_wins_for_its_player() {
    let theirs = [SWEET_SOUR, SALTY_SPICY, COLD, COLD];
    for (mine, winner) in [(&[SWEET_SOUR, SALTY_SPICY, BITTER, BITTER][..], 0), (&[BITTER], 1)] {
        let mut table = holding(&[GANBEI]).meal(0, mine).meal(1, &theirs);
        table.play(Ganbei { card: GANBEI, seat: 1, dish: COLD, give: BITTER });
        assert_eq!(table.winners(), Some(vec![winner]));
    }
}

#[test]
fn t17_an_action_with_no_target_is_spent_only_as_a_last_resort() {
    assert_eq!(holding(&[DABAO, SWEET]).refusal(Waste { card: DABAO }), "T17");
    let mut table = holding(&[DABAO, GANBEI]);
    assert_eq!(table.legal(), [Waste { card: DABAO }, Waste { card: GANBEI }]);
    table.play(Waste { card: DABAO });
    assert_eq!(table.legal(), [Discard { card: GANBEI }]);
}

#[test]
fn t18_an_empty_kitchen_is_remade_from_all_but_the_tables_top() {
    let mut table = holding(&[]).kitchen(&[]).pile(&[SWEET, SOUR, COLD]).undrawn();
    table.state.spent = table.game.deck.pile([DABAO]);
    table.play(DrawKitchen);
    let mut remade = [table.hands()[0].clone(), table.stock()].concat();
    remade.sort_unstable();
    assert_eq!((remade, &table.state.table[..]), (vec![SWEET, SOUR, DABAO], &[COLD][..]));
    assert_eq!(table.state.spent, Pile::EMPTY);
}

#[test]
fn t18_with_nothing_to_deal_a_player_with_no_card_passes() {
    assert_eq!(holding(&[]).kitchen(&[]).undrawn().refusal(DrawKitchen), "T18");
    let mut table = holding(&[SWEET]).kitchen(&[]).pile(&[]);
    table.state.players[1].hand = Pile::EMPTY;
    table.play(Serve { card: SWEET });
    assert!(table.log.contains(&Event::Passed { seat: 1 }));
    assert_eq!((table.mover(), table.legal()), (2, vec![Serve { card: MEI_YOU }]));
}

#[test]
fn t19_at_the_turn_limit_most_tastes_wins_and_equals_share() {
    for (card, winners) in [(SWEET, vec![2]), (SWEET_SOUR, vec![0, 2])] {
        let mut table = holding(&[card]).meal(1, &[COLD, COLD, COLD]).meal(2, &[SALTY_SPICY]);
        table.state.turns = table.game.turn_limit - 1;
        table.play(Serve { card });
        assert_eq!(table.winners(), Some(winners));
    }
}

#[test]
fn a_card_from_the_kitchen_is_told_to_its_holder_alone() {
    let told = |top| {
        let mut table = holding(&[]).kitchen(&[SOUR, top]).undrawn();
        table.log.clear();
        table.play(DrawKitchen);
        let Table { game, log, .. } = table;
        assert_eq!(game.private_to(Event::Saw { seat: 0, card: top }), Some(0));
        log.into_iter().filter(|&event| game.private_to(event).is_none()).collect::<Vec<_>>()
    };
    assert_eq!(told(COLD), told(DABAO));
}
