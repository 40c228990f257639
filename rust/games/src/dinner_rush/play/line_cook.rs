//! The Line Cook picks up colours from memory for up to two orders, and passes each set on.

use arrayvec::ArrayVec;
use kitchen_engine::{Log, Refusal};

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::action::Action;
use crate::dinner_rush::event::Event;
use crate::dinner_rush::matching::{assign, makes};
use crate::dinner_rush::pack::{Colour, MAX_STACK, Recipe};
use crate::dinner_rush::pieces::{Card, Dice, Dish, Role, Tone};
use crate::dinner_rush::state::{Cook, RANGE_WIDTH, Raw, State};

const ROLE: Role = Role::LineCook;

/// A die of the Cook's, by its place in the hand or in `Cook::cooked`.
#[derive(Clone, Copy)]
enum Place {
    Hand(usize),
    Grill(usize),
}

/// What a colour's key does (D25).
enum Picking {
    /// Takes a new die. If the order had all its dice, another goes back in exchange.
    New(Option<Place>),
    /// Takes the die at this place in `Cook::cooked`, to throw it again.
    Again(usize),
}

impl Cook {
    /// An order's dice that are on the grills.
    pub fn dice_for(&self, card: Card) -> Dice {
        self.cooked.iter().filter(|cooked| cooked.card == card).map(|cooked| cooked.die).collect()
    }

    /// The colours of all an order's dice: on the grills, in the air and in hand.
    pub fn colours_for(&self, card: Card) -> ArrayVec<Colour, MAX_STACK> {
        let cooked = self.cooked.iter().map(|one| Raw { colour: one.die.colour, card: one.card });
        let flying = self.flights.iter().map(|flight| flight.die);
        let all = cooked.chain(flying).chain(self.hand.iter().copied());
        all.filter(|die| die.card == card).map(|die| die.colour).collect()
    }

    /// The places in `cooked` of an order's dice, each with the number of pips that it is short of
    /// its ingredient's best. A die that fits no ingredient is worse than any that does.
    pub fn shortfalls(&self, recipe: &Recipe) -> ArrayVec<(usize, u8), MAX_STACK> {
        let dice = self.dice_for(recipe.card);
        let matched = assign(&recipe.stack, &dice);
        let shortfall = |die: usize| match matched.iter().position(|&at| at == Some(die)) {
            Some(at) if recipe.stack[at].allows(dice[die].face) => {
                recipe.stack[at].best_face() - dice[die].face
            }
            _ => MISFIT,
        };
        let places = (0..self.cooked.len()).filter(|&at| self.cooked[at].card == recipe.card);
        places.zip((0..).map(shortfall)).collect()
    }

    fn put_back(&mut self, place: Place) {
        let colour = match place {
            Place::Hand(at) => self.hand.remove(at).colour,
            Place::Grill(at) => self.cooked.remove(at).die.colour,
        };
        self.pantry[colour as usize] += 1;
    }

    /// A die of the other order, which can be used once the pantry has run out of its colour.
    fn spare(&self, colour: Colour, card: Card) -> Option<Place> {
        let is_spare = |own: Colour, order: Card| own == colour && order != card;
        let held = self.hand.iter().position(|die| is_spare(die.colour, die.card));
        let cooked = || self.cooked.iter().position(|one| is_spare(one.die.colour, one.card));
        held.map(Place::Hand).or_else(|| cooked().map(Place::Grill))
    }
}

/// The shortfall of a die that fits no ingredient.
pub const MISFIT: u8 = 6;

impl DinnerRush {
    /// Ends an order. Any dice that it still has go back to the pantry.
    pub(super) fn take_off_the_rail(state: &mut State, card: Card) {
        let (cook, rail) = (&mut state.cook, &mut state.chef.rail);
        cook.colours_for(card).into_iter().for_each(|colour| cook.pantry[colour as usize] += 1);
        cook.hand.retain(|die| die.card != card);
        cook.flights.retain(|flight| flight.die.card != card);
        cook.cooked.retain(|cooked| cooked.card != card);
        rail.retain(|order| order.card != card);
        cook.order = 0;
    }

    pub(super) fn has_room_at_the_tongs(&self, state: &State) -> bool {
        state.sous.queue.len() < self.tuning.line_cook.queue
    }

    /// D25: what a colour's key means, which depends on whether the order has all its dice.
    fn picking(&self, state: &State, card: Card, colour: Colour) -> Result<Picking, Refusal> {
        let (cook, recipe) = (&state.cook, self.ordered(state, card));
        let colours = cook.colours_for(card);
        let count = |colour| colours.iter().filter(|&&own| own == colour).count() as u8;
        let worst = |is_wanted: &dyn Fn(Colour) -> bool| {
            let dice = cook.shortfalls(recipe).into_iter();
            let dice = dice.filter(|&(at, _)| is_wanted(cook.cooked[at].die.colour));
            dice.max_by_key(|&(_, shortfall)| shortfall).map(|(at, _)| at)
        };
        let exchange = |is_wanted: &dyn Fn(Colour) -> bool| {
            let held = cook.hand.iter().rposition(|die| die.card == card && is_wanted(die.colour));
            Picking::New(held.map(Place::Hand).or_else(|| worst(is_wanted).map(Place::Grill)))
        };
        let is_told = state.order().is_some_and(|order| self.is_all_told(order));
        let picking = if colours.len() < recipe.stack.len() {
            Picking::New(None)
        } else if is_told && count(colour) < recipe.needs[colour as usize] {
            exchange(&|other| count(other) > recipe.needs[other as usize])
        } else if count(colour) == 0 {
            exchange(&|_| true)
        } else {
            let at = worst(&|other| other == colour);
            Picking::Again(at.ok_or(Refusal { rule: "D25", why: "It is in your hand" })?)
        };
        let frees_a_finger = matches!(picking, Picking::New(Some(Place::Hand(_))));
        Refusal::unless(frees_a_finger || !self.is_hand_full(state), "D25", "Throw these first")?;
        let has_one = cook.pantry[colour as usize] > 0 || cook.spare(colour, card).is_some();
        Refusal::unless(
            has_one || matches!(picking, Picking::Again(_)),
            "D15",
            "None left of those",
        )?;
        Ok(picking)
    }

    /// Whether a key has to wait for dice to land, or behind another key that does.
    fn must_wait(&self, state: &State, action: Action) -> bool {
        let Some(order) = state.order() else { return false };
        let is_full =
            || state.cook.colours_for(order.card).len() == self.recipe(order.card).stack.len();
        state.cook.flights.iter().any(|flight| flight.die.card == order.card)
            && (action == Action::Pass || (matches!(action, Action::Pick { .. }) && is_full()))
    }

    pub(super) fn check_line_cook(&self, state: &State, action: Action) -> Result<(), Refusal> {
        if !state.cook.kept.is_empty() || self.must_wait(state, action) {
            return Refusal::unless(!state.cook.kept.is_full(), "D8", "Let the dice land");
        }
        self.check_cooking(state, action)
    }

    fn check_cooking(&self, state: &State, action: Action) -> Result<(), Refusal> {
        let order = state.order().ok_or(Refusal { rule: "D7", why: "No order yet" })?;
        match action {
            Action::Pick { colour } => self.picking(state, order.card, colour).map(drop),
            Action::Throw => {
                Refusal::unless(!state.cook.hand.is_empty(), "D8", "Pick up a die first")
            }
            Action::Pass => {
                let cooked = state.cook.dice_for(order.card).len();
                let is_a_set = cooked == self.recipe(order.card).stack.len();
                Refusal::unless(is_a_set, "D10", "It needs more dice")?;
                Refusal::unless(self.has_room_at_the_tongs(state), "D10", "No room at the tongs")
            }
            Action::Switch => Refusal::unless(state.chef.rail.len() > 1, "D10", "No other order"),
            _ => {
                Refusal::unless(state.clock >= self.read_by(order), "D7", "The Chef is saying it")?;
                Refusal::unless(!order.is_asked, "D7", "The Chef has heard")
            }
        }
    }

    pub(super) fn tap_line_cook(
        &self,
        state: &mut State,
        action: Action,
        log: &mut impl Log<Event>,
    ) {
        if !state.cook.kept.is_empty() || self.must_wait(state, action) {
            state.cook.kept.push(action);
        } else {
            self.cook(state, action, log);
        }
    }

    fn cook(&self, state: &mut State, action: Action, log: &mut impl Log<Event>) {
        let (at, card) = (state.cook.order, state.chef.rail[state.cook.order].card);
        match action {
            Action::Pick { colour } => self.pick(state, card, colour),
            Action::Throw => self.throw(state, log),
            Action::Pass => self.pass(state, card, log),
            Action::Switch => state.cook.order = 1 - at,
            _ => {
                state.chef.rail[at].is_asked = true;
                state.note(ROLE, Tone::Plain, "Again, Chef?");
                log.tell(Event::Asked { card });
            }
        }
    }

    fn pick(&self, state: &mut State, card: Card, colour: Colour) {
        if state.cook.hand.is_empty() {
            // D8: the aim starts from somewhere new, so that no rhythm carries over.
            state.cook.aim.at = state.luck[ROLE as usize].below(RANGE_WIDTH as usize) as i32;
        }
        let (picking, cook) = (self.picking(state, card, colour), &mut state.cook);
        match picking {
            Ok(Picking::Again(at)) => cook.put_back(Place::Grill(at)),
            Ok(Picking::New(Some(place))) => cook.put_back(place),
            _ => {}
        }
        if let Some(place) = cook.spare(colour, card).filter(|_| cook.pantry[colour as usize] == 0)
        {
            cook.put_back(place);
        }
        cook.pantry[colour as usize] -= 1;
        cook.hand.push(Raw { colour, card });
    }

    /// D10: passes an order's dice to the Sous-Chef, unsorted and unchecked.
    fn pass(&self, state: &mut State, card: Card, log: &mut impl Log<Event>) {
        let mut tray = state.cook.dice_for(card);
        tray.sort_unstable();
        state.cook.cooked.retain(|cooked| cooked.card != card);
        let (stack, offsets, well_cooked) =
            (Dice::new(), ArrayVec::new(), makes(self.ordered(state, card), &tray));
        state.sous.queue.push(Dish { card, stack, offsets, tray, well_cooked });
        Self::take_off_the_rail(state, card);
        state.note(ROLE, Tone::Plain, "Passed!");
        log.tell(Event::Passed { card });
    }

    pub(super) fn tick_line_cook(&self, state: &mut State, log: &mut impl Log<Event>) {
        self.tick_grills(state, log);
        while let Some(&action) = state.cook.kept.first()
            && !self.must_wait(state, action)
        {
            state.cook.kept.remove(0);
            match self.check_cooking(state, action) {
                Ok(()) => self.cook(state, action, log),
                Err(refusal) => state.note(ROLE, Tone::Plain, refusal.why),
            }
        }
    }
}
