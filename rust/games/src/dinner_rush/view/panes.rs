//! Each role's own part of a view.

use arrayvec::ArrayVec;
use kitchen_engine::Tick;
use serde::Serialize;

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::action::Action;
use crate::dinner_rush::matching::makes;
use crate::dinner_rush::pack::{Colour, Ingredient, MAX_STACK, Recipe};
use crate::dinner_rush::pieces::{Card, Dice, Die, Dish, GRILLS, Swing, TIPS_PER_DISH};
use crate::dinner_rush::play::marks;
use crate::dinner_rush::state::{
    Cooked, Errand, FALL, GRILL_PITCH, HANDFUL, MOST_COOKING, Order, RAIL, Raw, STRETCHES, State,
};

#[derive(Serialize)]
pub struct DishView<'a> {
    name: &'a str,
    /// `None` for a viewer who doesn't hold the card.
    pub card: Option<&'a Recipe>,
    pub stack: Dice,
    offsets: ArrayVec<i32, MAX_STACK>,
    pub tray: Dice,
    /// With notes, the sum of its dice.
    total: Option<u8>,
    /// Its diner's, in thousandths, if diners are on.
    patience: Option<Tick>,
}

#[derive(Serialize)]
pub struct Ticket<'a> {
    pub recipe: &'a Recipe,
    /// Whether the Cook has its dice now.
    pub in_stock: bool,
    pub patience: Option<Tick>,
}

/// An order that the Cook has, as the Head Chef sees it.
#[derive(Serialize)]
pub struct Called<'a> {
    name: &'a str,
    pub is_asked: bool,
    /// Whether the Chef is reading it out, or is about to.
    pub is_being_read: bool,
    /// Whether it has as many dice on the grills as it needs.
    pub is_down: bool,
}

#[derive(Serialize)]
pub struct HeadChefPane<'a> {
    /// Those not yet called. Empty for a viewer who doesn't hold the cards.
    pub tickets: Vec<Ticket<'a>>,
    pub called: ArrayVec<Called<'a>, RAIL>,
    pub is_doubting: bool,
    /// Whether an order that has been read out can't be made before the next delivery.
    #[serde(skip)]
    pub awaits_a_delivery: bool,
    pub checking: Option<DishView<'a>>,
}

/// An order as the Cook has heard it. A part that is not yet said, or has faded, is `None`.
#[derive(Serialize)]
#[allow(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct OrderView<'a> {
    pub card: Card,
    name: &'a str,
    pub is_special: bool,
    pub stack: ArrayVec<Option<&'a Ingredient>, MAX_STACK>,
    pub quality: Option<u8>,
    /// How far its words have faded, in thousandths.
    faded: Tick,
    pub is_being_read: bool,
    pub is_asked: bool,
    /// Whether it has all its dice, so that a colour's key picks one up to throw again.
    pub is_full: bool,
    patience: Option<Tick>,
    /// With notes: the sum of its dice on the grills, and whether they make the dish.
    total: Option<u8>,
    is_ready: bool,
}

#[derive(Serialize)]
pub struct Flying {
    pub colour: Colour,
    pub card: Card,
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
    pub orders: ArrayVec<OrderView<'a>, RAIL>,
    /// The place in `orders` of the one that the keys work on.
    pub chosen: usize,
    pub pantry: [u8; 3],
    pub hand: ArrayVec<Raw, HANDFUL>,
    #[serde(skip)]
    pub is_hand_full: bool,
    /// With notes, the colour that the chosen order lacks, or whose die fits it worst.
    lacking: Option<Colour>,
    pub flying: ArrayVec<Flying, MOST_COOKING>,
    pub cooked: ArrayVec<Cooked, MOST_COOKING>,
    pub floor: ArrayVec<Colour, 30>,
    grills: [(i32, i32); GRILLS],
    /// For each grill, how many more dice it holds.
    pub room: [usize; GRILLS],
    pub aim: Swing,
    /// Where each die in hand would head if it were thrown now, or else the aim.
    marks: ArrayVec<Mark, HANDFUL>,
}

#[derive(Serialize)]
#[allow(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct SousChefPane<'a> {
    pub dish: Option<DishView<'a>>,
    is_card_up: bool,
    /// The gripped die's place on the tray.
    pub chosen: usize,
    /// Present while a die is gripped.
    pub tongs: Option<Swing>,
    /// Whether the swing is as slow as it gets.
    pub is_calm: bool,
    is_steadied: bool,
    /// The farthest that the tongs start from the stack.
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
    /// The first is the next to go out.
    pub ready: Vec<DishView<'a>>,
    pub dish: Option<DishView<'a>>,
    /// From -1000 to 1000.
    pub lean: i32,
    /// 0 to creep, 1 to walk and 2 to run.
    pub pace: usize,
    /// For each stretch of the aisle, whether diners are in the way.
    pub crowds: [bool; STRETCHES as usize],
    pub kept: usize,
    most_kept: usize,
    pub may_leave: bool,
    /// For each die of the dish, while tips are chosen.
    pub prices: ArrayVec<Price, MAX_STACK>,
}

impl DinnerRush {
    fn dish(&self, state: &State, dish: &Dish, has_the_card: bool) -> DishView<'_> {
        let recipe = self.ordered(state, dish.card);
        let faces = dish.stack.iter().chain(&dish.tray).map(|die| die.face);
        DishView {
            name: &recipe.name,
            card: has_the_card.then_some(recipe),
            stack: dish.stack.clone(),
            offsets: dish.offsets.clone(),
            tray: dish.tray.clone(),
            total: self.extras.notes.then(|| faces.sum()),
            patience: self.patience_for(state, dish.card),
        }
    }

    pub(super) fn head_chef_pane(&self, state: &State, has_the_cards: bool) -> HeadChefPane<'_> {
        let (chef, cook, server) = (&state.chef, &state.cook, &state.server);
        let mut stock = cook.pantry;
        cook.floor.iter().for_each(|&(colour, _)| stock[colour as usize] += 1);
        let ticket = |&card| Ticket {
            recipe: self.ordered(state, card),
            in_stock: self.ordered(state, card).can_be_made_from(stock),
            patience: self.patience_for(state, card),
        };
        let called = |&order: &Order| Called {
            name: &self.recipe(order.card).name,
            is_asked: order.is_asked,
            is_being_read: state.clock < self.read_by(order),
            is_down: cook.dice_for(order.card).len() == self.recipe(order.card).stack.len(),
        };
        let checking = server.dish.as_ref().filter(|_| server.errand == Errand::Checking);
        HeadChefPane {
            tickets: chef.hand.iter().filter(|_| has_the_cards).map(ticket).collect(),
            called: chef.rail.iter().map(called).collect(),
            is_doubting: chef.doubting > 0 && checking.is_none(),
            awaits_a_delivery: self.awaits_a_delivery(state),
            checking: checking.map(|dish| self.dish(state, dish, has_the_cards)),
        }
    }

    fn order_view(&self, state: &State, order: Order) -> OrderView<'_> {
        let (recipe, dice) = (self.ordered(state, order.card), state.cook.dice_for(order.card));
        let faded = state.clock.saturating_sub(self.read_by(order)) * 1000 / self.fade_time();
        let (heard, faded) = match faded {
            _ if self.extras.notes => (order.told, 0),
            1000.. => (0, 1000),
            _ => (self.parts_said(order, state.clock), faded),
        };
        let is_whole = heard == self.parts_of(order.card);
        OrderView {
            card: order.card,
            name: &recipe.name,
            is_special: recipe.is_special,
            stack: (1..)
                .zip(&recipe.stack)
                .map(|(part, die)| (part < heard).then_some(die))
                .collect(),
            quality: is_whole.then_some(recipe.quality),
            faded,
            is_being_read: state.clock < self.read_by(order),
            is_asked: order.is_asked,
            is_full: state.cook.colours_for(order.card).len() == recipe.stack.len(),
            patience: self.patience_for(state, order.card),
            total: self.extras.notes.then(|| dice.iter().map(|die| die.face).sum()),
            is_ready: self.extras.notes
                && is_whole
                && dice.len() == recipe.stack.len()
                && makes(recipe, &dice),
        }
    }

    pub(super) fn line_cook_pane(&self, state: &State) -> LineCookPane<'_> {
        let (cook, tuning) = (&state.cook, self.tuning.line_cook);
        let flying = cook.flights.iter().map(|flight| Flying {
            colour: flight.die.colour,
            card: flight.die.card,
            mark: flight.mark,
            flown: 1000 - (flight.left * 1000 / tuning.flight).min(1000),
        });
        LineCookPane {
            orders: state.chef.rail.iter().map(|&order| self.order_view(state, order)).collect(),
            chosen: cook.order,
            pantry: cook.pantry,
            hand: cook.hand.clone(),
            is_hand_full: self.is_hand_full(state),
            lacking: match self.extras.notes.then(|| self.hint_for_the_cook(state)) {
                Some(Some(Action::Pick { colour })) => Some(colour),
                _ => None,
            },
            flying: flying.collect(),
            cooked: cook.cooked.clone(),
            floor: cook.floor.iter().map(|&(colour, _)| colour).collect(),
            grills: std::array::from_fn(|grill| {
                let middle = grill as i32 * GRILL_PITCH + GRILL_PITCH / 2;
                (middle - tuning.grill_width / 2, middle + tuning.grill_width / 2)
            }),
            room: std::array::from_fn(|grill| {
                let room = self.dice_per_grill - cook.dice_on(grill as u8);
                if self.is_cold(grill as u8) { 0 } else { room }
            }),
            aim: cook.aim,
            marks: marks(cook.aim.at, cook.hand.len().max(1))
                .map(|at| Mark { at, grill: tuning.grill_at(at) })
                .collect(),
        }
    }

    pub(super) fn sous_chef_pane(&self, state: &State, has_the_card: bool) -> SousChefPane<'_> {
        let sous = &state.sous;
        let safe = sous
            .plating
            .as_ref()
            .map_or((0, 0), |dish| self.sure_span(dish, dish.tray[sous.chosen]));
        let is_card_up = sous.card_down == 0 || self.extras.notes;
        let least = self.tongs_speed(state, self.tongs.least_speed);
        SousChefPane {
            dish: sous
                .plating
                .as_ref()
                .map(|dish| self.dish(state, dish, has_the_card && is_card_up)),
            is_card_up,
            chosen: sous.chosen,
            tongs: sous.tongs,
            is_calm: sous.tongs.is_some_and(|tongs| tongs.speed.abs() <= least),
            is_steadied: sous.is_steadied,
            reach: self.tongs_reach(state),
            safe,
            is_safe: sous.tongs.is_some_and(|tongs| (safe.0..=safe.1).contains(&tongs.at)),
        }
    }

    /// What keeping each die would cost. It counts deck and hand together, so it reveals neither.
    pub(in crate::dinner_rush) fn prices(&self, state: &State) -> impl Iterator<Item = Price> {
        let offered = state.server.dish.iter().filter(|_| state.server.errand == Errand::Tipping);
        offered.flat_map(|dish| &dish.stack).map(|&die| {
            let (before, mut after, chef) = (state.dice_left(), state.dice_left(), &state.chef);
            after[die.colour as usize] -= 1;
            let called = chef.rail.iter().map(|order| &order.card);
            let orders =
                chef.deck.iter().chain(&chef.hand).chain(called).map(|&card| self.recipe(card));
            let killed = orders.filter(|recipe| {
                !self.is_delivery_to_come(state)
                    && recipe.can_be_made_from(before)
                    && !recipe.can_be_made_from(after)
            });
            Price { die, left: after[die.colour as usize], kills: killed.count() as u8 }
        })
    }

    pub(super) fn server_pane(&self, state: &State) -> ServerPane<'_> {
        let server = &state.server;
        ServerPane {
            ready: server.pass.iter().map(|dish| self.dish(state, dish, false)).collect(),
            dish: server.dish.as_ref().map(|dish| self.dish(state, dish, false)),
            lean: (server.lean * 1000 / FALL).clamp(-1000, 1000),
            pace: server.pace,
            crowds: std::array::from_fn(|stretch| server.crowds >> stretch & 1 == 1),
            kept: server.kept.len(),
            most_kept: TIPS_PER_DISH,
            may_leave: self.may_keep_fewer(state),
            prices: self.prices(state).collect(),
        }
    }
}
