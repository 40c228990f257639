//! Reads an effect as a designer writes it, and writes it back in one standard spelling.

use std::fmt;

use arrayvec::ArrayVec;
use kitchen_engine::pack::{keyword, quote, suggest};

use super::{Effect, Leg, MOST_MOVED, MOST_STEPS, Place, Printed, Step, Way};
use crate::takeout::tastes::{self, Tastes};

const MOST_CHARACTERS: usize = 400;
const VERBS: [&str; 7] = ["move", "trade", "swap", "reveal", "skip", "shield", "extra"];
/// Words that change no meaning.
const FILLERS: [&str; 4] = ["", "the", "card", "cards"];

/// A mistake, as a sentence.
type Parsed<T> = Result<T, String>;

struct Words<'a> {
    left: &'a [&'a str],
    last: &'a str,
    /// The places that earlier steps have shown to the player.
    revealed: Vec<Place>,
}

impl Words<'_> {
    fn skip(&mut self, word: &str) -> bool {
        self.take(&[word]).is_some()
    }

    fn take(&mut self, options: &[&str]) -> Option<usize> {
        let (first, rest) = self.left.split_first()?;
        let at = options.iter().position(|option| option == first)?;
        (self.last, self.left) = (first, rest);
        Some(at)
    }

    /// The place of the next word among `options`. `what` names them, such as "a place".
    fn need(&mut self, what: &str, options: &[&str]) -> Parsed<usize> {
        self.take(options).ok_or_else(|| match self.left.first() {
            None => format!("It stops after {}, where {what} should follow.", quote(self.last)),
            Some(word) if options.len() == 1 => format!("{} should be {what}.", quote(word)),
            Some(word) => format!("{} is not {what}. {}", quote(word), suggest(word, options)),
        })
    }

    fn need_word(&mut self, word: &str) -> Parsed<()> {
        self.need(&quote(word), &[word]).map(drop)
    }

    fn count(&mut self) -> Parsed<u8> {
        let counts: [&str; MOST_MOVED] = ["1", "2", "3", "4", "5"];
        Ok(self.need(&format!("a count from 1 to {MOST_MOVED}"), &counts)? as u8 + 1)
    }

    fn place(&mut self) -> Parsed<Place> {
        let hand_or_meal = |words: &mut Self, places: [Place; 2]| {
            Ok(places[words.need("\"hand\" or \"meal\"", &["hand", "meal"])?])
        };
        match self.need("a place", &["kitchen", "table", "spent", "my", "rival", "each"])? {
            0 => Ok(if self.skip("bottom") { Place::KitchenBottom } else { Place::Kitchen }),
            1 => Ok(Place::Table),
            2 => Ok(Place::Spent),
            3 => hand_or_meal(self, [Place::MyHand, Place::MyMeal]),
            4 => hand_or_meal(self, [Place::RivalHand, Place::RivalMeal]),
            _ => self.need_word("rival").and(self.need_word("hand")).map(|()| Place::EachRivalHand),
        }
    }

    /// Two different places with a word between them.
    fn places(&mut self, between: &str) -> Parsed<[Place; 2]> {
        let (one, (), other) = (self.place()?, self.need_word(between)?, self.place()?);
        let is_one_pile = one.is_kitchen() && other.is_kitchen() && between != "to";
        if one == other || one.is_rivals_hand() && other.is_rivals_hand() || is_one_pile {
            return Err(format!("\"{one}\" and \"{other}\" are the same place. Change one."));
        }
        Ok([one, other])
    }

    /// Two places that exchange cards. The player's own goes second, however they were written.
    fn pair(&mut self, between: &str) -> Parsed<[Place; 2]> {
        let mut places = self.places(between)?;
        places.sort_by_key(|&place| (place.is_mine(), place as u8));
        Ok(places)
    }

    fn leg(&self, from: Place, to: Place) -> Leg {
        let shows = |&shown: &Place| {
            shown == from || (shown, from) == (Place::EachRivalHand, Place::RivalHand)
        };
        let way = match from {
            _ if !from.is_hidden() || self.revealed.iter().any(shows) => Way::Chosen,
            _ if from.is_kitchen() => Way::First,
            _ => Way::Random,
        };
        Leg::new(from, to, way)
    }

    fn moving(&mut self) -> Parsed<Step> {
        let (count, is_random) = (self.count()?, self.skip("random"));
        let taste = self.take(&tastes::WORDS).map_or(Tastes::NONE, |bit| Tastes(1 << bit));
        if taste == Tastes::NONE && !self.skip("from") {
            let may_follow = [&["from"], &["random"][usize::from(is_random)..], &tastes::WORDS];
            self.need("a taste or \"from\"", &may_follow.concat())?;
        } else if taste != Tastes::NONE {
            self.need_word("from")?;
        }
        let [from, to] = self.places("to")?;
        let leg = Leg { taste, ..self.leg(from, to) };
        Ok(Step::Move(count, if is_random { Leg { way: Way::Random, ..leg } } else { leg }))
    }

    fn swapping(&mut self) -> Parsed<Step> {
        let places = self.pair("with")?;
        match places.iter().find(|place| place.is_kitchen() || **place == Place::EachRivalHand) {
            Some(place) => Err(format!("\"{place}\" can't be swapped whole. Use \"trade\".")),
            None => Ok(Step::Swap(places[0], places[1])),
        }
    }

    fn revealing(&mut self) -> Parsed<Step> {
        let place = self.place()?;
        if !place.is_hidden() && place != Place::MyHand {
            return Err(format!("\"{place}\" is face up already. Reveal a hand or the kitchen."));
        }
        self.revealed.push(place);
        Ok(Step::Reveal(place))
    }

    /// One step, or those of a printed card.
    fn steps(&mut self) -> Parsed<Vec<Step>> {
        let verb = self.need("a step", &[&VERBS[..], &Printed::NAMES].concat())?;
        Ok(vec![match verb {
            0 => self.moving()?,
            1 => {
                let (count, ()) = (self.count()?, self.need_word("between")?);
                let [one, other] = self.pair("and")?;
                Step::Trade(count, [self.leg(one, other), self.leg(other, one)])
            }
            2 => self.swapping()?,
            3 => self.revealing()?,
            4 => self.need_word("rival").map(|()| Step::SkipRival)?,
            5 => self.need_word("my").and(self.need_word("meal")).map(|()| Step::Shield)?,
            6 => {
                let extra = self.need("\"food\" or \"action\"", &["food", "action"])?;
                [Step::ExtraFood, Step::ExtraAction][extra]
            }
            _ => return Ok(Printed::ALL[verb - VERBS.len()].steps().to_vec()),
        }])
    }
}

/// Reads an effect in any letter case, and with any punctuation between its words.
pub fn parse(text: &str) -> Parsed<Effect> {
    if text.chars().count() > MOST_CHARACTERS {
        return Err(format!("It is over the limit of {MOST_CHARACTERS} characters."));
    }
    // A minus sign would otherwise be read as a hyphen.
    let signed = text.replace(" -", " −").replace([',', ';', '，'], " ");
    let tidy = keyword(signed.trim_end().trim_end_matches('.')).replace("'s", "").replace("’s", "");
    let all: Vec<_> = tidy.split('-').filter(|word| !FILLERS.contains(word)).collect();
    if all.is_empty() {
        return Err(format!("It is empty. Start it with one of: {}.", VERBS.join(", ")));
    }
    let mut words = Words { left: &all, last: "", revealed: Vec::new() };
    let mut steps = words.steps()?;
    while !words.left.is_empty() {
        words.need_word("then")?;
        steps.extend(words.steps()?);
    }
    let too_many = |_| format!("It has {} steps, and the limit is {MOST_STEPS}.", steps.len());
    ArrayVec::try_from(&steps[..]).map(Effect::new).map_err(too_many)
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Kitchen => "kitchen",
            Self::KitchenBottom => "kitchen bottom",
            Self::Table => "table",
            Self::Spent => "spent",
            Self::MyHand => "my hand",
            Self::MyMeal => "my meal",
            Self::RivalHand => "rival hand",
            Self::RivalMeal => "rival meal",
            Self::EachRivalHand => "each rival hand",
        })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Move(count, Leg { from, to, taste, way }) => {
                write!(f, "move {count}{}", if way == Way::Random { " random" } else { "" })?;
                taste.names().try_for_each(|name| write!(f, " {name}"))?;
                write!(f, " from {from} to {to}")
            }
            Self::Trade(count, [leg, _]) => {
                write!(f, "trade {count} between {} and {}", leg.to, leg.from)
            }
            Self::Swap(one, other) => write!(f, "swap {other} with {one}"),
            Self::Reveal(place) => write!(f, "reveal {place}"),
            Self::SkipRival => f.write_str("skip rival"),
            Self::Shield => f.write_str("shield my meal"),
            Self::ExtraFood => f.write_str("extra food"),
            Self::ExtraAction => f.write_str("extra action"),
        }
    }
}

/// Scores tell decks apart by this spelling, so it must never change.
impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(printed) = self.printed else {
            let steps: Vec<_> = self.steps.iter().map(Step::to_string).collect();
            return f.write_str(&steps.join(" then "));
        };
        f.write_str(Printed::NAMES[printed as usize])
    }
}
