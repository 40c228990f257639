use kitchen_engine::{Budget, Game, Halt, Level, Viewer};

use super::table::{
    ALL_BUT_COLD, BITTER, CARDS, CHOPSTICKS, COLD, DABAO, INVENTED, MEI_YOU, SALTY_SPICY, SOUR,
    SWEET, SWEET_SOUR, Table, inventing, set_up,
};
use crate::takeout::action::Action::{
    self, Chopsticks, Discard, DrawKitchen, Pick, Serve, Use, Waste,
};
use crate::takeout::event::Event;
use crate::takeout::pile::Card;

pub const PLAY: Action = Use { card: INVENTED, seat: None };
pub const AT_BO: Action = Use { card: INVENTED, seat: Some(1) };

impl Table {
    #[track_caller]
    pub fn picking(&mut self, play: Action, picks: &[Card]) {
        self.play(play);
        for &card in picks {
            self.play(Pick { card });
        }
    }
}

#[test]
fn t20_the_player_picks_each_card_that_they_can_see_and_nothing_else_meanwhile() {
    let mut table =
        inventing("move 2 from rival meal to my meal", &[SWEET]).meal(1, &[SOUR, COLD, COLD]);
    assert_eq!(table.legal(), [Serve { card: SWEET }, AT_BO]);
    table.picking(AT_BO, &[SOUR]);
    assert_eq!(table.legal(), [Pick { card: COLD }]);
    assert_eq!(
        [Serve { card: SWEET }, Pick { card: SOUR }].map(|it| table.refusal(it)),
        ["T20"; 2]
    );
    table.play(Pick { card: COLD });
    assert_eq!((table.meal_of(0), table.meal_of(1)), (vec![SOUR, COLD], vec![COLD]));
    assert_eq!(table.list(table.state.spent), [INVENTED]);
}

#[test]
fn t20_a_step_moves_as_many_as_there_are_and_only_the_first_needs_a_target() {
    let effect = "move 3 cold from table to my meal then move 1 from rival meal to table";
    assert_eq!(inventing(effect, &[]).legal(), [Waste { card: INVENTED }]);
    let mut table = inventing(effect, &[SWEET]).pile(&[COLD, SOUR]);
    table.picking(AT_BO, &[COLD]);
    assert_eq!((table.meal_of(0), table.state.playing), (vec![COLD], None));
}

#[test]
fn t20_a_card_is_not_its_own_target() {
    let effect = "move 1 from my hand to rival hand";
    assert_eq!(inventing(effect, &[]).legal(), [Waste { card: INVENTED }]);
    assert!(inventing(effect, &[INVENTED]).legal().contains(&AT_BO));
}

#[test]
fn t20_a_hidden_card_is_the_first_that_fits_or_a_random_one() {
    let kitchen = [SOUR, SALTY_SPICY, SWEET, DABAO];
    for (source, left) in [
        ("from kitchen", [SOUR, SALTY_SPICY, DABAO]),
        ("spicy from kitchen", [SOUR, SWEET, DABAO]),
        ("from kitchen bottom", [SALTY_SPICY, SWEET, DABAO]),
    ] {
        let mut table =
            inventing(&format!("move 1 {source} to my meal"), &[COLD]).kitchen(&kitchen);
        table.play(PLAY);
        assert_eq!((table.stock(), table.meal_of(0).len()), (left.to_vec(), 1));
    }
    let stolen = (0..200).map(|seed| {
        let mut table = inventing("move 1 from rival hand to my hand", &[]).hand(1, &[SOUR, DABAO]);
        table.chance = kitchen_engine::Chance::new(seed);
        table.play(AT_BO);
        table.hands()[0][0]
    });
    assert!((75..125).contains(&stolen.filter(|&card| card == DABAO).count()));
}

#[test]
fn t20_only_food_reaches_a_meal_or_the_table() {
    let mut table = inventing("move 2 from my hand to table", &[SWEET, DABAO, COLD]);
    table.picking(PLAY, &[DABAO, SWEET]);
    assert_eq!(
        (table.state.table.to_vec(), table.list(table.state.spent)),
        (vec![SOUR, SWEET], vec![DABAO, INVENTED])
    );
    let mut table = inventing("swap my hand with my meal", &[SWEET, DABAO]).meal(0, &[COLD]);
    table.play(PLAY);
    assert_eq!((&table.hands()[0], table.meal_of(0)), (&vec![COLD, DABAO], vec![SWEET]));
}

#[test]
fn t20_a_trade_moves_as_many_each_way_and_none_back() {
    let mut table =
        inventing("trade 2 between my hand and rival meal", &[SWEET, DABAO, SOUR, SOUR])
            .meal(1, &[COLD, BITTER, MEI_YOU]);
    table.picking(AT_BO, &[COLD, BITTER]);
    assert_eq!(table.legal(), [Pick { card: SWEET }, Pick { card: SOUR }]);
    table.picking(Pick { card: SOUR }, &[SOUR]);
    assert_eq!(table.hands()[0], [SWEET, COLD, BITTER, DABAO]);
    assert_eq!(table.meal_of(1), [SOUR, SOUR, MEI_YOU]);
    let mut table = inventing("trade 3 between my hand and rival hand", &[SWEET, SOUR]);
    table.picking(AT_BO, &[SOUR]);
    assert_eq!(table.hands()[..2], [vec![SWEET, MEI_YOU], vec![SOUR]]);
}

#[test]
fn t18_an_empty_kitchen_is_remade_before_a_trade_asks_for_its_picks() {
    let mut table =
        inventing("trade 1 between table and kitchen", &[SWEET]).kitchen(&[]).pile(&[SOUR, COLD]);
    table.play(PLAY);
    assert_eq!(table.legal(), [Pick { card: COLD }]);
    table.play(Pick { card: COLD });
    assert_eq!((table.stock(), &table.state.table[..]), (vec![COLD], &[SOUR][..]));
}

#[test]
fn t20_a_step_goes_round_the_rivals_in_order() {
    let mut table = inventing("move 1 from my hand to each rival hand", &[SWEET, SOUR, COLD]);
    table.picking(PLAY, &[SOUR, SWEET]);
    assert_eq!(table.hands(), [vec![COLD], vec![SOUR, MEI_YOU], vec![SWEET, MEI_YOU]]);
}

#[test]
fn t16_a_meal_that_is_whole_after_one_step_wins_before_the_next() {
    let mut table = inventing("phrasebook then move 1 from my meal to table", &[])
        .meal(0, &ALL_BUT_COLD)
        .pile(&[COLD]);
    table.picking(PLAY, &[COLD]);
    assert_eq!((table.winners(), table.meal_of(0).len()), (Some(vec![0]), 4));
    let mut table = inventing("move 1 from my hand to rival meal", &[COLD]).meal(1, &ALL_BUT_COLD);
    table.picking(AT_BO, &[COLD]);
    assert_eq!(table.winners(), Some(vec![1]));
}

#[test]
fn t21_any_stands_for_whichever_taste_the_meal_lacks() {
    let deck = CARDS.replace("tastes = [], count", "tastes = ['any'], count");
    let any = MEI_YOU;
    for (last, wins) in [(COLD, true), (BITTER, true), (any, true), (SWEET, false)] {
        let mut table = set_up(&deck, &[last, SWEET]).meal(0, &[any, SWEET_SOUR, SALTY_SPICY]);
        table.play(Serve { card: last });
        assert_eq!(table.winners().is_some(), wins);
    }
    let mut table = set_up(&deck, &[CHOPSTICKS]).meal(0, &ALL_BUT_COLD).meal(1, &[any, SOUR]);
    table.play(Chopsticks { card: CHOPSTICKS, seat: 1, dish: any });
    assert_eq!((table.winners(), table.state.player(1).score()), (Some(vec![0]), 1));
}

#[test]
fn t22_a_shield_stops_one_action_against_the_meal_and_none_against_the_hand() {
    let mut table = inventing("shield my meal", &[SWEET]).meal(0, &[COLD]).hand(1, &[CHOPSTICKS]);
    for action in [
        PLAY,
        Discard { card: SWEET },
        DrawKitchen,
        Chopsticks { card: CHOPSTICKS, seat: 0, dish: COLD },
    ] {
        table.play(action);
    }
    assert_eq!((table.meal_of(0), table.state.player(0).is_shielded), (vec![COLD], false));
    assert_eq!(table.list(table.state.spent), [CHOPSTICKS, INVENTED]);
    for (effect, is_stopped) in [("skip rival then dabao", true), ("skip rival", false)] {
        let mut table = inventing(effect, &[SWEET]).meal(1, &[COLD]);
        table.state.player_mut(1).is_shielded = true;
        table.play(AT_BO);
        let bo = table.state.player(1);
        assert_eq!((bo.is_shielded, bo.is_skipped), (!is_stopped, !is_stopped));
    }
}

#[test]
fn t23_a_skipped_player_misses_one_turn() {
    let mut table = inventing("skip rival", &[]);
    table.play(AT_BO);
    assert_eq!((table.mover(), table.state.player(1).is_skipped), (2, false));
    assert!(table.log.contains(&Event::Skipped { seat: 1 }));
}

#[test]
fn t24_extra_plays_come_before_or_after_the_usual_one_and_run_out() {
    let serve = Serve { card: SWEET };
    for plays in [[serve, PLAY, serve], [PLAY, serve, serve]] {
        let mut table = inventing("extra food", &[SWEET; 3]);
        for play in plays {
            table.play(play);
        }
        assert_eq!(table.legal(), [Discard { card: SWEET }]);
    }
    let mut table = inventing("move 1 from spent to my hand then extra action", &[SWEET]);
    table.state.spent = table.game.deck.pile([INVENTED]);
    for _ in 0..5 {
        table.picking(PLAY, &[INVENTED]);
    }
    assert_eq!(table.refusal(PLAY), "T6");
}

/// Lets a bot play seat 0's turn.
fn turn_of(level: Level, mut table: Table) -> Table {
    let halt = Halt::default();
    while table.winners().is_none() && table.state.turns == 0 {
        let view = table.game.view(&table.state, Viewer::Seat(0));
        let budget = Budget::usual(&halt).of(200);
        let action = table.game.decide(level, &view, budget, &mut table.chance).action.unwrap();
        table.play(action);
    }
    table
}

#[test]
fn every_thinking_bot_finds_a_win_with_a_card_that_it_never_met() {
    let effects = [
        "move 3 from rival meal to my meal",
        "move 1 from my hand to spent then move 4 from table to my meal",
        "move 2 from my hand to my meal",
        "extra food then extra food",
    ];
    for level in [Level::Medium, Level::Hard, Level::Expert] {
        for effect in effects {
            let dishes = [SWEET, SOUR, COLD];
            let table = inventing(effect, &dishes).meal(0, &[SALTY_SPICY, BITTER]).meal(2, &dishes);
            let table = turn_of(level, table.pile(&[SWEET, MEI_YOU, COLD, SOUR]));
            assert_eq!(table.winners(), Some(vec![0]), "{level:?} with {effect}");
        }
    }
}

#[test]
fn every_thinking_bot_plays_a_swap_of_meals_only_when_behind() {
    for level in [Level::Medium, Level::Hard, Level::Expert] {
        for leader in [0, 1] {
            let table = inventing("swap my meal with rival meal", &[MEI_YOU, MEI_YOU]);
            let mut table = table.meal(leader, &ALL_BUT_COLD);
            // With the other copies spent, nobody can swap back.
            table.state.spent = table.game.deck.pile([INVENTED; 3]);
            let table = turn_of(level, table);
            assert_eq!(table.state.player(0).score(), 5, "{level:?}");
        }
    }
}
