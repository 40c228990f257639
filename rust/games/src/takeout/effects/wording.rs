//! An effect in a player's words.

use serde::Serialize;

use super::{Effect, KITCHEN_PEEK, Leg, MOST_MOVED, Place, Step, Way};

const NUMBERS: [&str; MOST_MOVED] = ["one", "two", "three", "four", "five"];

/// What an action card says.
#[derive(Clone, Debug, Serialize)]
#[allow(clippy::struct_field_names, reason = "views show this field by its name")]
pub struct Wording {
    /// Its whole rule.
    pub wording: String,
    /// Its main step, in two or three words.
    label: String,
    /// The built-in picture that suits that step.
    icon: &'static str,
}

fn number(count: usize) -> &'static str {
    NUMBERS[count - 1]
}

/// "dish" or "card".
pub fn noun(leg: Leg) -> &'static str {
    let is_food = leg.is_food_only() || leg.from.is_meal() || leg.from == Place::Table;
    if is_food || leg.taste.0 != 0 { "dish" } else { "card" }
}

/// Such as "a card", "two random dishes" or "the first spicy dish".
fn cards(count: u8, leg: Leg) -> String {
    let taste = leg.taste.names().map(|name| if name == "any" { "any-taste" } else { name });
    let plural = if noun(leg) == "dish" { "dishes" } else { "cards" };
    let mut words = match (leg.way, count) {
        (Way::First, 1) => vec!["the first"],
        (Way::First, _) => vec!["the first", number(count.into())],
        (Way::Chosen, 1) if leg.taste.wild() == 1 => vec!["an"],
        (_, 1) => vec!["a"],
        _ => vec![number(count.into())],
    };
    words.extend((leg.way == Way::Random).then_some("random").into_iter().chain(taste));
    words.push(if count == 1 { noun(leg) } else { plural });
    words.join(" ")
}

/// Words the steps in order, since the rival is "a rival" only at the first mention.
#[derive(Default)]
struct Speaker {
    has_met_the_rival: bool,
}

impl Speaker {
    fn rival(&mut self, first: &'static str, later: &'static str) -> &'static str {
        if std::mem::replace(&mut self.has_met_the_rival, true) { later } else { first }
    }

    fn place(&mut self, place: Place) -> &'static str {
        match place {
            Place::Kitchen => "the Kitchen",
            Place::KitchenBottom => "the bottom of the Kitchen",
            Place::Table => "the Table pile",
            Place::Spent => "the Spent pile",
            Place::MyHand => "your hand",
            Place::MyMeal => "your meal",
            Place::RivalHand => self.rival("a rival's hand", "their hand"),
            Place::RivalMeal => self.rival("a rival's meal", "their meal"),
            Place::EachRivalHand => "each rival's hand",
        }
    }

    fn source(&mut self, count: u8, leg: Leg) -> String {
        if leg.from.is_kitchen() && leg.way == Way::Chosen {
            return format!("{} that you saw in the Kitchen", cards(count, leg));
        }
        format!("{} from {}", cards(count, leg), self.place(leg.from))
    }

    fn moving(&mut self, count: u8, leg: Leg) -> String {
        if leg.is_a_deal() {
            let dealt = cards(count, Leg { way: Way::Chosen, ..leg });
            return match leg.to {
                Place::MyHand => format!("draw {dealt}"),
                Place::RivalHand => format!("deal {} {dealt}", self.rival("a rival", "them")),
                _ => format!("deal each rival {dealt}"),
            };
        }
        if leg.from.is_kitchen()
            && (leg.way, leg.to, leg.taste.0) == (Way::Chosen, Place::MyHand, 0)
        {
            return format!("take {} of the cards that you saw", number(count.into()));
        }
        let source = self.source(count, leg);
        match leg.to {
            Place::Kitchen => format!("put {source} on top of the Kitchen"),
            Place::KitchenBottom => format!("put {source} under the Kitchen"),
            Place::Table => format!("discard {source}"),
            Place::Spent => format!("put {source} on the Spent pile"),
            Place::MyMeal if leg.from == Place::RivalMeal => format!("move {source} into yours"),
            Place::MyHand if leg.from.is_rivals_hand() => format!("move {source} into yours"),
            to => format!("move {source} into {}", self.place(to)),
        }
    }

    fn step(&mut self, step: Step) -> String {
        match step {
            Step::Move(count, leg) => self.moving(count, leg),
            Step::Trade(1, [take, give]) if cards(1, take) == cards(1, give) => {
                let (given, taken) = (self.place(give.from), self.place(take.from));
                format!("swap {} in {given} for one in {taken}", cards(1, give))
            }
            Step::Trade(count, [take, give]) => {
                format!("swap {} for {}", self.source(count, give), self.source(count, take))
            }
            Step::Swap(one, other) => {
                let is_food_only = one.is_meal() != other.is_meal();
                let what = if is_food_only { "all the food in " } else { "" };
                format!("swap {what}{} with {what}{}", self.place(other), self.place(one))
            }
            Step::Reveal(Place::MyHand) => "show everyone your hand".into(),
            Step::Reveal(place) if place.is_kitchen() => {
                let end = if place == Place::Kitchen { "top" } else { "bottom" };
                format!("look at the Kitchen's {end} {} cards", number(KITCHEN_PEEK))
            }
            Step::Reveal(place) => format!("look at {}", self.place(place)),
            Step::SkipRival => {
                self.rival("make a rival miss their next turn", "make them miss a turn").into()
            }
            Step::Shield => "shield your meal from the next action against it".into(),
            Step::ExtraFood => "you may play an extra food".into(),
            Step::ExtraAction => "you may play an extra action".into(),
        }
    }
}

/// How much a step stands out on its card, with its label and its picture.
fn headline(step: Step) -> (u8, String, &'static str) {
    let (rank, label, icon) = match step {
        Step::Move(count, leg) => {
            let counted = |verb: &str, one: &str| match count {
                1 => format!("{verb} {one}"),
                _ => format!("{verb} {}", number(count.into())),
            };
            let taste = leg.taste.names().next();
            return match (leg.from, leg.to) {
                (Place::RivalMeal, Place::MyMeal | Place::MyHand) => {
                    (9, counted("Steal", taste.unwrap_or("dish")), "chopsticks")
                }
                (Place::Kitchen | Place::KitchenBottom, Place::MyMeal) => {
                    (8, counted("Serve", taste.unwrap_or("blind")), "phrasebook")
                }
                (_, Place::MyMeal) => (8, counted("Order", taste.unwrap_or("any")), "phrasebook"),
                (Place::RivalMeal, Place::KitchenBottom) => {
                    (6, counted("Box", taste.unwrap_or("a dish")), "dabao")
                }
                (Place::RivalMeal, _) => (6, counted("Spoil", taste.unwrap_or("dish")), "dabao"),
                (Place::RivalHand | Place::EachRivalHand, Place::MyHand) => {
                    (5, counted("Steal", "card"), "chopsticks")
                }
                (Place::RivalHand | Place::EachRivalHand, _) => (4, "Raid a hand".into(), "dabao"),
                (Place::Kitchen | Place::KitchenBottom, Place::MyHand)
                    if leg.way != Way::Chosen =>
                {
                    (4, counted("Draw", taste.unwrap_or("one")), "fuwuyuan")
                }
                (_, Place::MyHand) => (4, counted("Pick", "one"), "fuwuyuan"),
                (_, Place::RivalHand | Place::RivalMeal | Place::EachRivalHand) => {
                    (0, counted("Give", "one"), "fuwuyuan")
                }
                _ => (0, counted("Move", "one"), "dabao"),
            };
        }
        Step::Trade(_, [leg, _]) if noun(leg) == "dish" => (7, "Swap dishes", "ganbei"),
        Step::Trade(..) => (5, "Swap cards", "ganbei"),
        Step::Swap(Place::RivalMeal, Place::MyMeal) => (9, "Swap meals", "ganbei"),
        Step::Swap(Place::RivalHand, Place::MyHand) => (7, "Swap hands", "ganbei"),
        Step::Swap(..) => (7, "Swap all", "ganbei"),
        Step::SkipRival => (6, "Skip rival", "skip"),
        Step::Shield => (5, "Shield meal", "shield"),
        Step::ExtraFood => (5, "Extra food", "extra"),
        Step::ExtraAction => (2, "Extra action", "extra"),
        Step::Reveal(Place::MyHand) => (0, "Show hand", "reveal"),
        Step::Reveal(_) => (3, "Peek", "reveal"),
    };
    (rank, label.into(), icon)
}

impl Effect {
    pub fn wording(&self) -> Wording {
        let mut speaker = Speaker::default();
        let steps: Vec<_> = self.steps.iter().map(|&step| speaker.step(step)).collect();
        let mut wording = steps.join(", then ") + ".";
        wording[..1].make_ascii_uppercase();
        let headlines = self.steps.iter().rev().map(|&step| headline(step));
        let (_, label, icon) = headlines.max_by_key(|it| it.0).expect("an effect has a step");
        Wording { wording, label, icon }
    }
}

/// What the player is asked, for pick number `at` of `count` along a leg.
pub fn question(leg: Leg, at: usize, count: usize) -> String {
    let noun = noun(leg);
    let ask = match leg.to {
        Place::MyMeal if leg.from == Place::MyHand => "Serve which dish".into(),
        Place::MyHand | Place::MyMeal => format!("Take which {noun}"),
        Place::Kitchen => format!("Put which {noun} on the Kitchen"),
        Place::KitchenBottom => format!("Put which {noun} under the Kitchen"),
        Place::Table | Place::Spent => format!("Throw out which {noun}"),
        _ => format!("Give which {noun}"),
    };
    if count == 1 { format!("{ask}?") } else { format!("{ask} ({} of {count})?", at + 1) }
}
