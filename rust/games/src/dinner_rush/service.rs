//! What every edition shares: the house rules, the recipes in use, who plays which role, and
//! the printed scoring.

use kitchen_engine::{
    Chance, HouseRule, Outcome, Refusal, Rules, Seat, Source, Status, TICKS_PER_SECOND, Tick,
};

use super::pack::{Pack, Recipe};
use super::state::{Card, Cards, Die, Ending, Role};
use super::tuning::{DRILL_SAND, SHORT_SHIFT_CARDS, WIDE_PERCENT};

pub const SIDE: HouseRule =
    HouseRule::choice("recipes", &["easy", "hard"], "The side of the recipe cards (D3).")
        .marked(Source::Printed);
pub const HEAD_CHEF: HouseRule =
    HouseRule::choice("head_chef", &["easy", "hard"], "Two recipes a flip, or three (D5).")
        .marked(Source::Printed);
pub const LINE_COOK: HouseRule = HouseRule::choice(
    "line_cook",
    &["easy", "medium", "hard"],
    "Two dice a grill, one, or one and thrown from high up (D9).",
)
.marked(Source::Printed);
pub const SOUS_CHEF: HouseRule =
    HouseRule::choice("sous_chef", &["easy", "hard"], "Both hands on the tongs, or one (D11).")
        .marked(Source::Printed);
pub const SERVER: HouseRule = HouseRule::choice(
    "server",
    &["easy", "medium", "hard"],
    "Slide the dish, carry it, or carry it on two fingers (D13).",
)
.marked(Source::Printed);
pub const TIPS: HouseRule = HouseRule::choice(
    "tips",
    &["two", "up-to-two"],
    "The Server keeps two dice, or may keep fewer (D20).",
)
.marked(Source::Printed);
pub const TIMER: HouseRule =
    HouseRule::number("timer", 10, 120, 30, "Seconds of sand in the timer (D2).")
        .marked(Source::Printed);
pub const SHIFT: HouseRule = HouseRule::choice(
    "shift",
    &["full", "short"],
    "A short shift deals eight recipes, and its stars cost less to match.",
)
.marked(Source::Printed);
pub const WIDE: HouseRule = HouseRule::choice(
    "wide",
    &["off", "head-chef", "line-cook", "sous-chef", "server"],
    "Assist: wider timing windows for one role.",
)
.marked(Source::Extra);
pub const AUTO_FLIP: HouseRule = HouseRule::choice(
    "auto_flip",
    &["off", "on"],
    "Assist: the timer flips itself at the last grain.",
)
.marked(Source::Extra);
pub const PRACTICE: HouseRule = HouseRule::choice(
    "practice",
    &["off", "head-chef", "line-cook", "sous-chef", "server", "kitchen"],
    "No timer: a drill for one role, or the whole kitchen.",
)
.marked(Source::Extra);

#[allow(clippy::struct_excessive_bools, reason = "each is an independent house rule")]
pub struct Service {
    pub recipes: Vec<Recipe>,
    pub seats: Seat,
    /// In dollars.
    pub star_prices: [u32; 4],
    pub cards_dealt: usize,
    pub draws_per_flip: usize,
    pub must_tip_two: bool,
    pub sand: Tick,
    pub wide: Option<Role>,
    pub auto_flip: bool,
    pub untimed: bool,
    pub drill: Option<Role>,
}

impl Service {
    pub fn new(pack: Pack, rules: &Rules, seats: Seat, must_tip_two: bool) -> Self {
        let choice = |rule| rules.get(rule) as usize;
        let role = |rule| Role::ALL.get(choice(rule).wrapping_sub(1)).copied();
        let (wide, drill) = (role(&WIDE), role(&PRACTICE));
        let dealt = if choice(&SHIFT) == 1 { SHORT_SHIFT_CARDS } else { usize::MAX };
        let cards_dealt = dealt.min(pack.twists.orders.unwrap_or(usize::MAX)).min(pack.easy.len());
        let star_prices = pack.star_prices(choice(&SIDE), cards_dealt);
        let recipes = if choice(&SIDE) == 1 { pack.hard } else { pack.easy };
        Self {
            seats,
            star_prices,
            cards_dealt,
            recipes,
            draws_per_flip: 2 + choice(&HEAD_CHEF),
            must_tip_two,
            sand: if drill.is_some() { DRILL_SAND } else { rules.get(&TIMER) * TICKS_PER_SECOND },
            wide,
            auto_flip: choice(&AUTO_FLIP) == 1,
            untimed: choice(&PRACTICE) != 0,
            drill,
        }
    }

    /// D1: who plays a role.
    pub fn seat_of(&self, role: Role) -> Seat {
        let seats = match self.seats {
            2 => [0, 1, 0, 1],
            3 => [0, 1, 2, 0],
            _ => [0, 1, 2, 3],
        };
        seats[role as usize]
    }

    pub fn shares_a_player(&self, role: Role, other: Role) -> bool {
        role != other && self.seat_of(role) == self.seat_of(other)
    }

    /// Whether a seat may tap for a role at all.
    pub fn check_role(&self, role: Role, seat: Seat, has_begun: bool) -> Result<(), Refusal> {
        Refusal::unless(self.seat_of(role) == seat, "D1", "That is another player's role")?;
        Refusal::unless(
            self.drill.is_none_or(|drilled| drilled == role),
            "practice",
            "This drill is for another role",
        )?;
        Refusal::unless(has_begun, "D5", "The first flip starts the shift")
    }

    pub fn recipe(&self, card: Card) -> &Recipe {
        &self.recipes[usize::from(card)]
    }

    pub fn names(&self) -> Vec<&str> {
        self.recipes.iter().map(|recipe| recipe.name.as_str()).collect()
    }

    /// D2.
    pub fn deal(&self, chance: &mut Chance) -> Cards {
        let mut deck: Cards = self.recipes.iter().map(|recipe| recipe.card).collect();
        chance.shuffle(&mut deck);
        deck.truncate(self.cards_dealt);
        deck
    }

    /// A speed, slowed for the role that has wide windows.
    pub fn eased(&self, role: Role, speed: i32) -> i32 {
        if self.wide == Some(role) {
            (speed * WIDE_PERCENT + 50 * speed.signum()) / 100
        } else {
            speed
        }
    }

    /// D18, in half-dollars: tips, then sales.
    pub fn takings(&self, tips: &[Die], sold: &[Card]) -> (u32, u32) {
        let tips = tips.iter().map(|die| 2 * u32::from(die.face)).sum();
        (tips, sold.iter().map(|&card| u32::from(self.recipe(card).quality)).sum())
    }

    pub fn stars_for(&self, half_dollars: u32, ending: Option<Ending>) -> u8 {
        let earned = self.star_prices.iter().filter(|&&price| half_dollars >= 2 * price).count();
        if ending == Some(Ending::Lost) { 0 } else { earned as u8 }
    }

    pub fn status_after(&self, ending: Option<Ending>) -> Status {
        ending.map_or(Status::Running, |ending| {
            let winners = if ending == Ending::Lost { 0 } else { (1 << self.seats) - 1 };
            Status::Over(Outcome { winners, at_limit: false })
        })
    }
}
