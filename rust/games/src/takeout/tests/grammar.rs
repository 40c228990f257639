use kitchen_engine::{Chance, Game, Setup};

use super::DECK;
use super::table::inventing;
use crate::takeout::effects::parse;
use crate::takeout::{Takeout, made_up_deck};

#[test]
fn the_printed_cards_are_their_steps() {
    for (name, steps) in [
        ("fuwuyuan", "move 1 from kitchen to each rival hand then move 2 from kitchen to my hand"),
        ("chopsticks", "move 1 from rival meal to my meal"),
        ("dabao", "move 1 from rival meal to kitchen bottom"),
        ("ganbei", "trade 1 between my meal and rival meal"),
        ("ganbei", "trade 1 between rival meal and my meal"),
        ("phrasebook", "Move 1 card from the Table to my  meal."),
    ] {
        assert_eq!(parse(steps).unwrap().to_string(), name);
    }
    assert_eq!(
        parse("Chopsticks, then extra action").unwrap().to_string(),
        "move 1 from rival meal to my meal then extra action"
    );
}

#[test]
fn the_standard_spelling_reads_back_as_the_same_effect() {
    for seed in 0..100 {
        let deck = made_up_deck(8, &mut Chance::new(seed));
        for text in deck.lines().filter_map(|line| line.strip_prefix("effect = ")) {
            let effect = parse(text.trim_matches('\'')).unwrap();
            assert_eq!(parse(&effect.to_string()).unwrap(), effect);
        }
    }
}

#[test]
fn a_mistake_is_named_by_its_word() {
    for (text, mistake) in [
        ("moev 1 from table to my meal", r#""moev" is not a step. Did you mean "move"?"#),
        ("move 1 from kichen to table", r#""kichen" is not a place. Did you mean "kitchen"?"#),
        ("move 1 spicey from table to my meal", r#""spicey" is not a taste or "from". Did you"#),
        ("move 6 from kitchen to my hand", r#""6" is not a count from 1 to 5."#),
        ("move 0 from kitchen to my hand", r#""0" is not a count"#),
        ("move -1 from kitchen to my hand", r#""−1" is not a count"#),
        ("move 1 from table", r#"It stops after "table", where "to" should follow."#),
        ("move 1 from table into my meal", r#""into" should be "to"."#),
        ("skip rival and extra food", r#""and" should be "then"."#),
        ("skip rival then", r#"It stops after "then", where a step should follow."#),
        ("move 1 from table to table", r#""table" and "table" are the same place."#),
        ("swap my hand with kitchen", r#""kitchen" can't be swapped whole."#),
        ("reveal table", r#""table" is face up already."#),
        ("fuwuyuan then fuwuyuan then dabao", "It has 5 steps, and the limit is 4."),
        (" ", "It is empty."),
        (&"extra food then ".repeat(100), "It is over the limit of 400 characters."),
    ] {
        let said = parse(text).unwrap_err();
        assert!(said.starts_with(mistake), "{said}");
    }
}

#[test]
fn a_card_words_itself() {
    for (text, wording) in [
        ("fuwuyuan", "Deal each rival a card, then draw two cards."),
        ("chopsticks", "Move a dish from a rival's meal into yours."),
        ("dabao", "Put a dish from a rival's meal under the Kitchen."),
        ("ganbei", "Swap a dish in your meal for one in a rival's meal."),
        (
            "move 2 spicy from table to my meal",
            "Move two spicy dishes from the Table pile into your meal.",
        ),
        ("move 1 from rival hand to table", "Discard a random card from a rival's hand."),
        ("move 1 from kitchen to my meal", "Move the first dish from the Kitchen into your meal."),
        (
            "reveal rival hand then move 1 from rival hand to my hand",
            "Look at a rival's hand, then move a card from their hand into yours.",
        ),
        (
            "skip rival then extra food",
            "Make a rival miss their next turn, then you may play an extra food.",
        ),
    ] {
        assert_eq!(parse(text).unwrap().wording().wording, wording);
    }
}

#[test]
fn an_invented_card_adds_few_actions_however_much_it_moves() {
    let count = |effect| inventing(effect, &[]).game.every_action().len();
    let greediest = ["trade 5 between my hand and table"; 4].join(" then ");
    // A pick for each kind of card is all that it adds.
    assert_eq!(count(&greediest), count("extra food") + 13);
}

#[test]
fn the_spelling_of_an_effect_does_not_part_a_decks_scores() {
    let digest = |text: &str| Setup::<Takeout>::new(text, &[].into(), 2).unwrap().pack_digest;
    let spelled_out = DECK.replace("\"chopsticks\"", "\"move 1 from rival meal to my meal\"");
    assert_eq!(digest(&spelled_out), digest(DECK));
    assert_ne!(digest(&spelled_out.replace("move 1", "move 2")), digest(DECK));
}
