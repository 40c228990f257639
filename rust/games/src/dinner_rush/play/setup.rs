//! Before the shift: the house rules and twists in force, and who plays which role.

use kitchen_engine::{Chance, Refusal, Result, Rules, Seat, TICKS_PER_SECOND};

use super::twists::adjust;
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::bots::Habit;
use crate::dinner_rush::house_rules::{
    AUTO_FLIP, HABIT, HEAD_CHEF, LINE_COOK, NOTES, PRACTICE, SERVER, SHIFT, SIDE, SOUS_CHEF, TIMER,
    TIPS, WIDE,
};
use crate::dinner_rush::pack::{Pack, Recipe};
use crate::dinner_rush::pieces::{Card, Cards, Role};
use crate::dinner_rush::tuning::{Throwing, Tongs, Tuning};
use crate::dinner_rush::twists::Effect;

const SHORT_SHIFT_CARDS: usize = 8;

impl DinnerRush {
    pub(in crate::dinner_rush) fn prepare(pack: Pack, rules: &Rules, seats: Seat) -> Result<Self> {
        let choice = |rule| rules.get(rule) as usize;
        let role = |rule| Role::ALL.get(choice(rule).wrapping_sub(1)).copied();
        let tuning: Tuning = rules.tuning()?;
        let Tuning { line_cook: cook, sous_chef: sous, server, .. } = tuning;
        let throwing = [cook.easy, cook.medium, cook.hard][choice(&LINE_COOK)];
        let tongs = [sous.easy, sous.hard][choice(&SOUS_CHEF)];
        let dealt = if choice(&SHIFT) == 1 { SHORT_SHIFT_CARDS } else { usize::MAX };
        let cards_dealt = dealt.min(pack.twists.orders.unwrap_or(usize::MAX)).min(pack.easy.len());
        let star_prices = pack.star_prices(choice(&SIDE), cards_dealt);
        let Pack { easy, hard, twists, .. } = pack;
        let mut recipes = if choice(&SIDE) == 1 { hard } else { easy };
        adjust(&mut recipes, &twists);
        // D9: how many dice a grill holds.
        let dice_per_grill = if choice(&LINE_COOK) == 0 { 2 } else { 1 };
        let drill = role(&PRACTICE);
        Ok(Self {
            recipes,
            seats,
            star_prices,
            cards_dealt,
            draws_per_flip: 2 + choice(&HEAD_CHEF),
            dice_per_grill: (dice_per_grill + twists.get(Effect::GrillRoom)).max(1) as usize,
            must_tip_two: choice(&TIPS) == 1,
            sand: match drill {
                Some(_) => tuning.practice.drill_sand,
                None => rules.get(&TIMER) * TICKS_PER_SECOND,
            },
            wide: role(&WIDE),
            auto_flip: choice(&AUTO_FLIP) == 1,
            has_notes: choice(&NOTES) == 1 || twists.get(Effect::Notes) == 1,
            untimed: choice(&PRACTICE) != 0,
            drill,
            habit: Habit::ALL[choice(&HABIT)],
            throwing: Throwing {
                scatter: twists.scale(Effect::Scatter, throwing.scatter),
                jostle: twists.scale(Effect::Scatter, throwing.jostle),
                bounce: twists.scale(Effect::Scatter, throwing.bounce as i32).min(50) as usize,
                flight: throwing.flight,
            },
            tongs: Tongs {
                first_speed: twists.scale(Effect::Swing, tongs.first_speed),
                least_speed: twists.scale(Effect::Swing, tongs.least_speed),
            },
            carriage: [server.easy, server.medium, server.hard][choice(&SERVER)],
            tuning,
            twists,
        })
    }

    /// D1: who plays a role.
    pub(crate) fn seat_of(&self, role: Role) -> Seat {
        let seats = match self.seats {
            2 => [0, 1, 0, 1],
            3 => [0, 1, 2, 0],
            _ => [0, 1, 2, 3],
        };
        seats[role as usize]
    }

    pub(crate) fn shares_a_player(&self, role: Role, other: Role) -> bool {
        role != other && self.seat_of(role) == self.seat_of(other)
    }

    /// Whether a seat may tap for a role at all.
    pub(crate) fn check_role(
        &self,
        role: Role,
        seat: Seat,
        has_begun: bool,
    ) -> Result<(), Refusal> {
        Refusal::unless(self.seat_of(role) == seat, "D1", "That is another player's role")?;
        Refusal::unless(
            self.drill.is_none_or(|drilled| drilled == role),
            "practice",
            "This drill is for another role",
        )?;
        Refusal::unless(has_begun, "D5", "The first flip starts the shift")
    }

    pub(crate) fn recipe(&self, card: Card) -> &Recipe {
        &self.recipes[usize::from(card)]
    }

    /// D2: shuffles the recipes, and keeps as many as the shift deals.
    pub(crate) fn deal(&self, chance: &mut Chance) -> Cards {
        let mut deck: Cards = self.recipes.iter().map(|recipe| recipe.card).collect();
        chance.shuffle(&mut deck);
        deck.truncate(self.cards_dealt);
        deck
    }

    /// A speed, slowed if this role has the `wide` assist.
    pub(crate) fn eased(&self, role: Role, speed: i32) -> i32 {
        if self.wide == Some(role) {
            (speed * self.tuning.assists.wide + 50 * speed.signum()) / 100
        } else {
            speed
        }
    }
}
