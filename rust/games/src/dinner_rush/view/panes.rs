//! Each role's own part of a view.

use arrayvec::ArrayVec;
use kitchen_engine::Tick;
use serde::Serialize;

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::pack::{Colour, Ingredient, MAX_STACK, Recipe};
use crate::dinner_rush::pieces::{Card, Dice, Die, Dish, GRILLS, Role, Swing, TIPS_PER_DISH};
use crate::dinner_rush::play::marks;
use crate::dinner_rush::state::{
    Cooked, Errand, FALL, Finger, GRILL_PITCH, HANDFUL, MOST_COOKING, STRETCHES, State,
};

#[derive(Serialize)]
pub struct DishView<'a> {
    name: &'a str,
    /// `None` for a viewer who doesn't hold the card.
    pub card: Option<&'a Recipe>,
    pub stack: Dice,
    offsets: ArrayVec<i32, MAX_STACK>,
    pub tray: Dice,
}

#[derive(Serialize)]
pub struct Ticket<'a> {
    pub recipe: &'a Recipe,
    pub called: bool,
    /// Whether all of it has been read out.
    pub told: bool,
    /// Whether the Cook has its dice now.
    pub in_stock: bool,
}

#[derive(Serialize)]
pub struct HeadChefPane<'a> {
    /// In the order drawn. Empty for a viewer who doesn't hold the cards.
    pub tickets: Vec<Ticket<'a>>,
    held: usize,
    pub chosen: usize,
    /// What the next tap says of the chosen ticket: 0 is its name, and the last is its quality.
    pub next_part: u8,
    pub is_reading: bool,
    pub speaking: Tick,
    pub asked: Option<Card>,
    pub is_doubting: bool,
    pub checking: Option<DishView<'a>>,
    /// How many of its dice, from the top, are still under the cover.
    pub covered: Tick,
}

/// One part of a card as the Cook hears it. With neither an ingredient nor a quality, it is the
/// name.
#[derive(Serialize)]
pub struct Words<'a> {
    pub card: Card,
    name: &'a str,
    pub part: u8,
    /// How many dice the dish has, which is said with its name.
    pub dice: usize,
    pub ingredient: Option<&'a Ingredient>,
    pub quality: Option<u8>,
    /// In thousandths: how much of it has been spoken, and how far it has faded.
    spoken: Tick,
    faded: Tick,
}

#[derive(Serialize)]
pub struct Flying {
    pub colour: Colour,
    mark: i32,
    /// Thousandths of its flight.
    flown: Tick,
}

#[derive(Serialize)]
pub struct Mark {
    at: i32,
    grill: Option<u8>,
}

#[derive(Serialize)]
pub struct LineCookPane<'a> {
    pub ticket: Option<Card>,
    ticket_name: &'a str,
    pub rail: Vec<Card>,
    /// The oldest first.
    pub heard: Vec<Words<'a>>,
    /// With the assist, all that has been said of the ticket.
    pub notes: Vec<Words<'a>>,
    pub has_asked: bool,
    pub pantry: [u8; 3],
    pub hand: ArrayVec<Colour, HANDFUL>,
    #[serde(skip)]
    pub is_hand_full: bool,
    pub flying: ArrayVec<Flying, HANDFUL>,
    pub cooked: ArrayVec<Cooked, MOST_COOKING>,
    pub floor: ArrayVec<Colour, 30>,
    pub finger: Finger,
    #[serde(skip)]
    pub reach: ArrayVec<Finger, { MOST_COOKING + 5 }>,
    grills: [(i32, i32); GRILLS],
    /// For each grill, how many more dice it holds.
    pub room: [usize; GRILLS],
    pub aim: Swing,
    /// Where each die in hand would head if it were thrown now, or else the aim.
    marks: ArrayVec<Mark, HANDFUL>,
}

#[derive(Serialize)]
pub struct SousChefPane<'a> {
    pub dish: Option<DishView<'a>>,
    is_card_up: bool,
    pub chosen: usize,
    /// Present while a die is gripped.
    pub tongs: Option<Swing>,
    pub busy: Tick,
    /// Whether the swing is as slow as it gets.
    pub is_calm: bool,
    /// The farthest that the tongs swing.
    reach: i32,
    /// Where a release is sure to hold.
    pub safe: (i32, i32),
    is_safe: bool,
}

/// What keeping a die does to the kitchen.
#[derive(Clone, Copy, Serialize)]
pub struct Price {
    die: Die,
    /// The dice of its colour that would be left.
    pub left: u8,
    /// The orders still to come that could then not be made.
    pub kills: u8,
}

#[derive(Serialize)]
pub struct ServerPane<'a> {
    pub ready: Vec<DishView<'a>>,
    pub dish: Option<DishView<'a>>,
    pub chosen: usize,
    /// From -1000 to 1000.
    pub lean: i32,
    /// 0 to creep, 1 to walk and 2 to run.
    pub pace: usize,
    /// For each stretch of the aisle, whether diners are in the way.
    pub crowds: [bool; STRETCHES as usize],
    pub is_halted: bool,
    pub kept: usize,
    most_kept: usize,
    pub may_leave: bool,
    /// For each die of the dish, while tips are chosen.
    pub prices: ArrayVec<Price, MAX_STACK>,
}

impl DinnerRush {
    fn dish(&self, dish: &Dish, has_the_card: bool) -> DishView<'_> {
        let recipe = self.recipe(dish.card);
        DishView {
            name: &recipe.name,
            card: has_the_card.then_some(recipe),
            stack: dish.stack.clone(),
            offsets: dish.offsets.clone(),
            tray: dish.tray.clone(),
        }
    }

    pub(super) fn head_chef_pane(&self, state: &State, has_the_cards: bool) -> HeadChefPane<'_> {
        let (chef, cook, server) = (&state.chef, &state.cook, &state.server);
        let mut stock = cook.pantry;
        let loose = cook.floor.iter().map(|fallen| fallen.0).chain(cook.hand.iter().copied());
        let cooking = cook
            .cooked
            .iter()
            .map(|cooked| cooked.die.colour)
            .chain(cook.flights.iter().map(|flight| flight.colour));
        loose.chain(cooking).for_each(|colour| stock[colour as usize] += 1);
        let ticket = |&card| Ticket {
            recipe: self.recipe(card),
            called: chef.rail.contains(&card),
            told: self.is_all_told(state, card),
            in_stock: self.recipe(card).can_be_made_from(stock),
        };
        let checking = server.dish.as_ref().filter(|_| server.errand == Errand::Checking);
        HeadChefPane {
            tickets: chef.hand.iter().filter(|_| has_the_cards).map(ticket).collect(),
            held: chef.hand.len(),
            chosen: chef.hand.iter().position(|&card| Some(card) == chef.chosen).unwrap_or(0),
            next_part: chef.chosen.map_or(0, |card| Self::next_part(state, card)),
            is_reading: chef.reading.is_some_and(|(card, _)| Some(card) == chef.chosen),
            speaking: chef.speaking,
            asked: chef.asked,
            is_doubting: chef.doubting > 0 && checking.is_none(),
            checking: checking.map(|dish| self.dish(dish, has_the_cards)),
            covered: checking
                .map_or(0, |_| server.halted.div_ceil(self.tuning.head_chef.uncover_time)),
        }
    }

    fn words(&self, card: Card, part: u8, age: Tick) -> Words<'_> {
        let recipe = self.recipe(card);
        Words {
            card,
            name: &recipe.name,
            part,
            dice: recipe.stack.len(),
            ingredient: recipe.stack.get(usize::from(part).wrapping_sub(1)),
            quality: (part == self.last_part(card)).then_some(recipe.quality),
            spoken: (age * 1000 / self.say_time()).min(1000),
            faded: age.saturating_sub(self.say_time()) * 1000 / self.fade_time(),
        }
    }

    pub(super) fn line_cook_pane(&self, state: &State) -> LineCookPane<'_> {
        let (cook, chef) = (&state.cook, &state.chef);
        let noted = cook.ticket.filter(|_| self.has_notes).into_iter().flat_map(|card| {
            let is_told = move |part: &u8| chef.told[usize::from(card)] >> part & 1 == 1;
            (0..=self.last_part(card))
                .filter(is_told)
                .map(move |part| self.words(card, part, self.say_time()))
        });
        let flying = cook.flights.iter().map(|flight| Flying {
            colour: flight.colour,
            mark: flight.mark,
            flown: 1000 - (flight.left * 1000 / self.throwing.flight).min(1000),
        });
        LineCookPane {
            ticket: cook.ticket,
            ticket_name: cook.ticket.map_or("", |card| &self.recipe(card).name),
            rail: chef.rail.to_vec(),
            heard: chef
                .said
                .iter()
                .map(|said| self.words(said.card, said.part, state.clock - said.at))
                .collect(),
            notes: noted.collect(),
            has_asked: chef.asked.is_some() && chef.asked == cook.ticket,
            pantry: cook.pantry,
            hand: cook.hand.clone(),
            is_hand_full: self.is_hand_full(state),
            flying: flying.collect(),
            cooked: cook.cooked.clone(),
            floor: cook.floor.iter().map(|&(colour, _)| colour).collect(),
            finger: cook.finger,
            reach: cook.reach(chef.rail.len()),
            grills: std::array::from_fn(|grill| {
                let middle = grill as i32 * GRILL_PITCH + GRILL_PITCH / 2;
                (
                    middle - self.tuning.line_cook.grill_width / 2,
                    middle + self.tuning.line_cook.grill_width / 2,
                )
            }),
            room: std::array::from_fn(|grill| {
                let room = self.dice_per_grill - cook.dice_on(grill as u8);
                if self.is_cold(grill as u8) { 0 } else { room }
            }),
            aim: cook.aim,
            marks: marks(cook.aim.at, cook.hand.len().max(1))
                .map(|at| Mark { at, grill: self.tuning.line_cook.grill_at(at) })
                .collect(),
        }
    }

    pub(super) fn sous_chef_pane(&self, state: &State, has_the_card: bool) -> SousChefPane<'_> {
        let sous = &state.sous;
        let safe = sous
            .plating
            .as_ref()
            .map_or((0, 0), |dish| self.sure_span(dish, dish.tray[sous.chosen]));
        let is_card_up = sous.card_down == 0 || self.has_notes;
        let least = self.eased(Role::SousChef, self.tongs.least_speed);
        SousChefPane {
            dish: sous.plating.as_ref().map(|dish| self.dish(dish, has_the_card && is_card_up)),
            is_card_up,
            chosen: sous.chosen,
            tongs: sous.tongs,
            busy: sous.busy,
            is_calm: sous.tongs.is_some_and(|tongs| tongs.speed.abs() <= least),
            reach: self.tongs.first_speed * self.tuning.sous_chef.swing_time / 2,
            safe,
            is_safe: sous.busy == 0
                && sous.tongs.is_some_and(|tongs| (safe.0..=safe.1).contains(&tongs.at)),
        }
    }

    /// What keeping each die would cost. It counts deck and hand together, so it reveals neither.
    pub(in crate::dinner_rush) fn prices(&self, state: &State) -> impl Iterator<Item = Price> {
        let offered = state.server.dish.iter().filter(|_| state.server.errand == Errand::Tipping);
        offered.flat_map(|dish| &dish.stack).map(|&die| {
            let (before, mut after) = (state.dice_left(), state.dice_left());
            after[die.colour as usize] -= 1;
            let orders =
                state.chef.deck.iter().chain(&state.chef.hand).map(|&card| self.recipe(card));
            let killed = orders.filter(|recipe| {
                recipe.can_be_made_from(before) && !recipe.can_be_made_from(after)
            });
            Price { die, left: after[die.colour as usize], kills: killed.count() as u8 }
        })
    }

    pub(super) fn server_pane(&self, state: &State) -> ServerPane<'_> {
        let server = &state.server;
        ServerPane {
            ready: server.pass.iter().map(|dish| self.dish(dish, false)).collect(),
            dish: server.dish.as_ref().map(|dish| self.dish(dish, false)),
            chosen: server.chosen,
            lean: server.lean * 1000 / FALL,
            pace: server.pace,
            crowds: std::array::from_fn(|stretch| server.crowds >> stretch & 1 == 1),
            is_halted: server.halted > 0,
            kept: server.kept,
            most_kept: TIPS_PER_DISH,
            may_leave: !self.must_tip_two,
            prices: self.prices(state).collect(),
        }
    }
}
