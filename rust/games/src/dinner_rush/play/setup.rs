//! Before the shift: the house rules and twists in force, and the position at the start.

use arrayvec::ArrayVec;
use kitchen_engine::{Chance, Result, Rules, Seat, TICKS_PER_SECOND};

use super::diners::{PREP_CARDS, special_requests};
use super::twists::adjust;
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::bots::Habit;
use crate::dinner_rush::house_rules::{
    AUTO_FLIP, DELIVERIES, DINERS, HABIT, HEAD_CHEF, HELPING, HINTS, LAST_ORDERS, LEVEL, LINE_COOK,
    NOTES, PRACTICE, PREP, REQUESTS, SERVER, SHIFT, SIDE, SIMPLE, SOUS_CHEF, TIMER, TIPS, WIDE,
};
use crate::dinner_rush::pack::{MAX_RECIPES, Pack, Recipe};
use crate::dinner_rush::pieces::{Card, Cards, PLATES, Role, Station, Swing};
use crate::dinner_rush::records::{Pauses, Record, Timing};
use crate::dinner_rush::state::{
    Chef, Cook, Helper, Player, RANGE_WIDTH, Server, Sous, State, Tally, Till,
};
use crate::dinner_rush::tuning::{Throwing, Tongs, Tuning};
use crate::dinner_rush::twists::Effect;

const SHORT_SHIFT_CARDS: usize = 8;

/// Which of our extras and assists are on.
#[derive(Clone, Copy, serde::Serialize)]
#[allow(clippy::struct_excessive_bools, reason = "each is an independent house rule")]
pub struct Extras {
    pub prep: bool,
    pub helping: bool,
    pub diners: bool,
    pub deliveries: bool,
    pub last_orders: bool,
    pub requests: bool,
    pub simple: bool,
    pub notes: bool,
    pub hints: bool,
}

impl DinnerRush {
    pub(in crate::dinner_rush) fn prepare(pack: Pack, rules: &Rules, seats: Seat) -> Result<Self> {
        let choice = |rule| rules.get(rule) as usize;
        let role = |rule| Role::ALL.get(choice(rule).wrapping_sub(1)).copied();
        let tuning: Tuning = rules.tuning()?;
        let Tuning { line_cook: cook, sous_chef: sous, server, .. } = tuning;
        let throwing = [cook.easy, cook.medium, cook.hard][choice(&LINE_COOK)];
        let tongs = [sous.easy, sous.hard][choice(&SOUS_CHEF)];
        let (drill, level) = (role(&PRACTICE), tuning.levels()[choice(&LEVEL)]);
        // A drill feeds one role, so the extras that involve the others are off in it.
        let is_on = |rule| choice(rule) == 1 && drill.is_none();
        let extras = Extras {
            prep: is_on(&PREP),
            helping: is_on(&HELPING),
            diners: is_on(&DINERS),
            deliveries: is_on(&DELIVERIES),
            last_orders: is_on(&LAST_ORDERS),
            requests: is_on(&REQUESTS),
            simple: is_on(&SIMPLE),
            notes: choice(&NOTES) == 1 || pack.twists.get(Effect::Notes) == 1,
            hints: choice(&HINTS) == 1,
        };
        let dealt = if choice(&SHIFT) == 1 { SHORT_SHIFT_CARDS } else { MAX_RECIPES };
        let dealt = dealt.min(pack.twists.orders.unwrap_or(MAX_RECIPES));
        let cards_dealt = (dealt + PREP_CARDS * usize::from(extras.prep)).min(pack.easy.len());
        let star_prices = pack.star_prices(choice(&SIDE), cards_dealt);
        let Pack { easy, hard, twists, .. } = pack;
        let mut recipes = if choice(&SIDE) == 1 { hard } else { easy };
        adjust(&mut recipes, &twists);
        let requests = |recipe| if extras.requests { special_requests(recipe) } else { Vec::new() };
        // D9: how many dice a grill holds.
        let dice_per_grill = if choice(&LINE_COOK) == 0 { 2 } else { 1 };
        Ok(Self {
            requests: recipes.iter().map(requests).collect(),
            recipes,
            seats,
            star_prices: star_prices.map(|price| (price * level.stars / 100).max(1)),
            patience: level.patience,
            cards_dealt,
            draws_per_flip: 2 + choice(&HEAD_CHEF),
            dice_per_grill: (dice_per_grill + twists.get(Effect::GrillRoom)).max(1) as usize,
            scarce_dice: [server.scarce_dice, 0, u8::MAX][choice(&TIPS)],
            sand: match drill {
                Some(_) => tuning.practice.drill_sand,
                None => rules.get(&TIMER) * TICKS_PER_SECOND,
            },
            wide: Role::ALL.map(|one| role(&WIDE) == Some(one) || choice(&WIDE) > Role::ALL.len()),
            auto_flip: choice(&AUTO_FLIP) == 1,
            untimed: choice(&PRACTICE) != 0,
            drill,
            extras,
            habit: Habit::ALL[choice(&HABIT)],
            throwing: Throwing {
                scatter: twists.scale(Effect::Scatter, throwing.scatter),
                jostle: twists.scale(Effect::Scatter, throwing.jostle),
                bounce: twists.scale(Effect::Scatter, throwing.bounce as i32).min(50) as usize,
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

    /// D1: each role's seat at the start.
    pub(crate) fn first_seats(&self) -> [Seat; 4] {
        match self.seats {
            2 => [0, 1, 0, 1],
            3 => [0, 1, 2, 0],
            _ => [0, 1, 2, 3],
        }
    }

    /// A card as it is printed. `ordered` has any special request.
    pub(crate) fn recipe(&self, card: Card) -> &Recipe {
        &self.recipes[usize::from(card)]
    }

    /// D2: shuffles the recipes, and keeps as many as the shift deals.
    fn deal(&self, chance: &mut Chance) -> Cards {
        let mut deck: Cards = self.recipes.iter().map(|recipe| recipe.card).collect();
        chance.shuffle(&mut deck);
        if self.extras.simple {
            deck.sort_by_key(|&card| self.recipe(card).stack.len());
        }
        deck.truncate(self.cards_dealt);
        chance.shuffle(&mut deck);
        deck
    }

    /// D2: the position at the start of a shift.
    pub(crate) fn set_up(&self, chance: &mut Chance) -> State {
        let player = |at| Player {
            at,
            late: 0,
            is_wide: false,
            was_ever_wide: false,
            timing: Timing::default(),
            pauses: Pauses::default(),
        };
        let at = chance.below(RANGE_WIDTH as usize) as i32;
        let aim = Swing { at, speed: 1, low: 0, high: RANGE_WIDTH };
        let mut state = State {
            clock: 0,
            started: self.drill.is_some(),
            sand: if self.drill.is_some() { self.sand } else { 0 },
            luck: Role::ALL.map(|_| Chance::new(chance.bits())),
            seats: self.first_seats(),
            players: Role::ALL[..self.seats.into()].iter().copied().map(player).collect(),
            chef: Chef { deck: self.deal(chance), ..Chef::default() },
            cook: Cook { pantry: self.stock(), aim, ..Cook::default() },
            sous: Sous { plates: PLATES, ..Sous::default() },
            server: Server::default(),
            helpers: [Helper::default(); 4],
            diners: ArrayVec::new(),
            diners_seen: 0,
            walkouts: 0,
            streak: 0,
            best_streak: 0,
            cards: (self.twists.signs.iter())
                .map(|sign| Tally { growth: sign.growth.unwrap_or(0), ..Tally::default() })
                .collect(),
            buzz: 0,
            hurry: 0,
            added_sand: 0,
            requests: [0; MAX_RECIPES],
            sold: Cards::new(),
            discarded: Cards::new(),
            tips: ArrayVec::new(),
            till: Till::default(),
            refunds: 0,
            small_tips: (0, 0),
            stock: self.stock(),
            stations: [Station::default(); 4],
            records: [Record::default(); 4],
            ending: None,
        };
        if let Some(role) = self.drill {
            state.player_mut(role).at = role;
        }
        self.vary_aim(&mut state);
        state
    }
}
