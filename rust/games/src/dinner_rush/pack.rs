//! Recipe cards, and how a pack spells them.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;
use borsh::{BorshDeserialize, BorshSerialize};
use kitchen_engine::pack::{self, Table, Value};
use serde::{Deserialize, Serialize};

use super::pieces::{Card, Die};
use super::twists::Twists;

pub const MAX_RECIPES: usize = 60;
pub const MAX_STACK: usize = 5;
/// D19: the stars' prices in dollars, for Easy and for Hard recipes.
const STARS: [[u32; 4]; 2] = [[64, 128, 192, 256], [74, 148, 222, 296]];
/// With fewer cards than this, stars cost less in proportion.
const FULL_PRICE_CARDS: usize = 20;
const SIDES: [&str; 2] = ["easy", "hard"];

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    BorshSerialize,
    BorshDeserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    Green,
    Yellow,
    Brown,
}

impl Colour {
    pub const ALL: [Self; 3] = [Self::Green, Self::Yellow, Self::Brown];
    const NAMES: [&str; 3] = ["green", "yellow", "brown"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// D2: 16, 12 and 10 mm, halved, in hundredths of a millimetre.
    pub fn half_width(self) -> i32 {
        [800, 600, 500][self as usize]
    }

    /// A die's weight, in proportion to its volume.
    pub fn weight(self) -> i32 {
        (self.half_width() / 100).pow(3)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, BorshSerialize, BorshDeserialize)]
pub struct Ingredient {
    pub colour: Colour,
    /// The faces allowed. Empty if any face will do.
    pub numbers: ArrayVec<u8, 6>,
}

impl Ingredient {
    pub fn allows(&self, face: u8) -> bool {
        self.numbers.is_empty() || self.numbers.contains(&face)
    }

    pub fn best_face(&self) -> u8 {
        self.numbers.last().copied().unwrap_or(6)
    }
}

/// What is wrong with a dish (D14).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    Order,
    Numbers,
    Quality,
}

/// One side of a card.
#[derive(Clone, Debug, Serialize)]
pub struct Recipe {
    pub card: Card,
    pub name: String,
    /// From the bottom up.
    pub stack: ArrayVec<Ingredient, MAX_STACK>,
    pub quality: u8,
    #[serde(skip)]
    pub needs: [u8; 3],
    /// Whether a diner has changed it (D34). A pack's digest must not see this field.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_special: bool,
}

impl Recipe {
    pub fn can_be_made_from(&self, dice: [u8; 3]) -> bool {
        self.needs.iter().zip(dice).all(|(&need, have)| need <= have)
    }

    /// D14: the dish's first fault, checking colours, order, listed numbers and then quality.
    pub fn fault(&self, dice: &[Die]) -> Option<Fault> {
        if !self.stack.iter().map(|wanted| wanted.colour).eq(dice.iter().map(|die| die.colour)) {
            Some(Fault::Order)
        } else if !self.stack.iter().zip(dice).all(|(wanted, die)| wanted.allows(die.face)) {
            Some(Fault::Numbers)
        } else {
            (dice.iter().map(|die| die.face).sum::<u8>() < self.quality).then_some(Fault::Quality)
        }
    }
}

#[derive(Default)]
pub struct Pack {
    pub easy: Vec<Recipe>,
    pub hard: Vec<Recipe>,
    /// The pack's own words for each card.
    texts: Vec<String>,
    /// For each side, the dollars that the stars cost in a full shift, if not the printed ones.
    stars: [Option<[u32; 4]>; 2],
    pub twists: Twists,
}

#[derive(Serialize)]
struct Contents<'a> {
    easy: &'a [Recipe],
    hard: &'a [Recipe],
    texts: &'a [String],
    stars: BTreeMap<&'static str, [u32; 4]>,
    twists: &'a Twists,
}

impl Pack {
    /// D19: the stars' prices in dollars. They are lower in a shift that deals few cards.
    pub fn star_prices(&self, side: usize, dealt: usize) -> [u32; 4] {
        let (prices, full) = match self.stars[side] {
            Some(own) => (own, self.easy.len().min(FULL_PRICE_CARDS)),
            None => (STARS[side], FULL_PRICE_CARDS),
        };
        prices.map(|dollars| (dollars * dealt.min(full) as u32 / full as u32).max(1))
    }

    pub fn contents(&self) -> impl Serialize {
        let prices = |side| (SIDES[side], self.star_prices(side, self.easy.len()));
        let stars = [0, 1].map(prices).into();
        Contents {
            easy: &self.easy,
            hard: &self.hard,
            texts: &self.texts,
            stars,
            twists: &self.twists,
        }
    }
}

/// A colour, then any listed numbers: "green" or "green 5 6".
fn read_ingredient(value: Value) -> Option<Ingredient> {
    let text = value.raw()?;
    let (word, digits) =
        text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len()));
    let Some(colour) = pack::find(word, &Colour::NAMES) else {
        value.problem(format!(
            "Unknown colour {}. {}",
            pack::quote(word),
            pack::suggest(word, &Colour::NAMES)
        ));
        return None;
    };
    let listed: Vec<_> = digits
        .split(|c: char| c.is_whitespace() || c == ',')
        .filter(|part| !part.is_empty())
        .collect();
    if let Some(odd) = listed.iter().find(|part| !matches!(part.parse(), Ok(1..=6_u8))) {
        value.problem(format!(
            "No die shows {}. List faces from 1 to 6, as in \"green 5 6\".",
            pack::quote(odd)
        ));
        return None;
    }
    let numbers =
        (1..=6).filter(|&face| listed.iter().any(|part| part.parse() == Ok(face))).collect();
    Some(Ingredient { colour: Colour::ALL[colour], numbers })
}

fn read_side(value: Value, card: Card, name: &str) -> Option<Recipe> {
    let side = value.table(&["stack", "quality"])?;
    let quality = side.need("quality").and_then(|quality| quality.number(1..=99));
    let listed = side.need("stack")?;
    let stack: Vec<_> = listed.list(50).into_iter().map(read_ingredient).collect();
    if !(2..=MAX_STACK).contains(&stack.len()) {
        listed.problem(format!("A stack has 2 to {MAX_STACK} dice, not {}.", stack.len()));
        return None;
    }
    let stack: ArrayVec<_, MAX_STACK> = stack.into_iter().collect::<Option<_>>()?;
    let (quality, best) = (quality? as u8, stack.iter().map(Ingredient::best_face).sum::<u8>());
    if quality > best {
        side.problem(format!(
            "No dice can make {}: they sum to {best} at most. Lower the quality from {quality}.",
            pack::quote(name)
        ));
    }
    let needs = Colour::ALL
        .map(|colour| stack.iter().filter(|wanted| wanted.colour == colour).count() as u8);
    Some(Recipe { card, name: name.into(), stack, quality, needs, is_special: false })
}

fn read_prices(value: Value) -> Option<[u32; 4]> {
    let listed = value.list(50).into_iter().map(|price| Some(price.number(1..=9999)? as u32));
    let prices = <[u32; 4]>::try_from(listed.collect::<Option<Vec<_>>>()?).ok();
    let prices = prices.filter(|prices| prices.is_sorted_by(|cheaper, dearer| cheaper < dearer));
    if prices.is_none() {
        value.problem("The stars need four rising prices, such as [64, 128, 192, 256].");
    }
    prices
}

/// One list for both sides, or a list for each.
fn read_stars(value: Value) -> [Option<[u32; 4]>; 2] {
    if !value.is_table() {
        return [read_prices(value); 2];
    }
    let table = value.table(&SIDES);
    SIDES.map(|side| read_prices(table.as_ref()?.get(side)?))
}

pub fn read(root: &Table) -> Pack {
    let (mut pack, mut names) = (Pack::default(), Vec::new());
    let cards = root.need("recipe").map_or_else(Vec::new, |cards| cards.list(MAX_RECIPES));
    for (card, table) in (0..)
        .zip(cards.iter().filter_map(|card| card.table(&["name", "easy", "hard", "text", "image"])))
    {
        let name = table.need("name").and_then(|name| name.name()).unwrap_or_default();
        pack.easy.extend(table.need("easy").and_then(|side| read_side(side, card, &name)));
        pack.hard.extend(table.need("hard").and_then(|side| read_side(side, card, &name)));
        pack.texts.push(table.card_text());
        names.push(name);
    }
    pack.stars = root.get("stars").map_or([None; 2], read_stars);
    pack.twists = Twists::read(root);
    kitchen_engine::pack::pictures::check(
        root,
        &names.iter().map(String::as_str).collect::<Vec<_>>(),
    );
    if root.is_clean() && pack.easy.len() < 4 {
        root.problem(format!(
            "A menu needs at least 4 recipes, not {}. Add some.",
            pack.easy.len()
        ));
    }
    pack
}

pub fn preview(pack: &Pack) -> Vec<String> {
    let spell = |recipe: &Recipe| {
        let die = |wanted: &Ingredient| {
            let digits = wanted.numbers.iter().map(|&face| char::from(b'0' + face));
            std::iter::once(['G', 'Y', 'B'][wanted.colour as usize])
                .chain(digits)
                .collect::<String>()
        };
        format!(
            "{:>2}+ {:<20}",
            recipe.quality,
            recipe.stack.iter().map(die).collect::<Vec<_>>().join(" ")
        )
    };
    let total = |side: &[Recipe]| side.iter().map(|recipe| u32::from(recipe.quality)).sum::<u32>();
    let mut lines = vec![format!(
        "{} recipes. Qualities sum to {} on Easy and {} on Hard.",
        pack.easy.len(),
        total(&pack.easy),
        total(&pack.hard)
    )];
    lines.extend(
        pack.easy
            .iter()
            .zip(&pack.hard)
            .map(|(easy, hard)| format!("{} {} {}", spell(easy), spell(hard), easy.name)),
    );
    lines
}
