//! A seat's view as numbers: what all can see, then each pane, or zeros for another's. Words fade
//! here as they do on screen, so a Line Cook needs a memory, or the house rule `notes=on`.

use kitchen_engine::{Learning, Numbers, Seat, Viewer};

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::pack::{Ingredient, MAX_STACK, Recipe};
use crate::dinner_rush::pieces::{Die, GRILLS, Swing};
use crate::dinner_rush::state::{Finger, HANDFUL, MOST_COOKING, STRETCHES, State};
use crate::dinner_rush::view::{
    DishView, HeadChefPane, LineCookPane, ServerPane, SousChefPane, View,
};

/// How many numbers each of the functions below writes.
const DIE: usize = 4;
const DICE: usize = MAX_STACK * (1 + DIE);
const INGREDIENT: usize = 9;
const RECIPE: usize = MAX_STACK * (1 + INGREDIENT) + 2;
const SWING: usize = 2;
/// How many of the Head Chef's tickets are given, from the chosen one on.
const TICKETS: usize = 4;
const DISH: usize = 2 + RECIPE + 2 * DICE;
const CHEF: usize = TICKETS * (RECIPE + 5) + 6 + DISH;
const HEARD: usize = 2 + MAX_STACK * (1 + INGREDIENT);
const COOK: usize = HEARD + MOST_COOKING * (DIE + 3) + 2 * HANDFUL * 4 + GRILLS + SWING + 12;
const SOUS: usize = DISH + 1 + SWING + MAX_STACK + 4;
const SERVER: usize = DISH + STRETCHES as usize + 3 * MAX_STACK + 7;

fn die(out: &mut Numbers, die: Die) {
    out.one_of(3, Some(die.colour as usize));
    out.put(die.face);
}

fn dice(out: &mut Numbers, dice: &[Die]) {
    out.slots(MAX_STACK, DIE, dice.iter().copied(), die);
}

fn ingredient(out: &mut Numbers, wanted: &Ingredient) {
    out.one_of(3, Some(wanted.colour as usize));
    out.all((1..=6).map(|face| wanted.allows(face)));
}

fn recipe(out: &mut Numbers, recipe: &Recipe) {
    out.slots(MAX_STACK, INGREDIENT, &recipe.stack, ingredient);
    out.all([recipe.card, recipe.quality]);
}

fn swing(out: &mut Numbers, swing: Swing) {
    out.all([swing.at, swing.speed]);
}

/// All of `items`, starting with the chosen one.
fn from_chosen<T>(items: &[T], chosen: usize) -> impl Iterator<Item = &T> {
    items.iter().cycle().skip(chosen).take(items.len())
}

fn dish(out: &mut Numbers, dish: Option<&DishView>) {
    out.slots(1, DISH - 1, dish, |out, dish| {
        out.slots(1, RECIPE, dish.card, recipe);
        dice(out, &dish.stack);
        dice(out, &dish.tray);
    });
}

fn head_chef(out: &mut Numbers, pane: &HeadChefPane) {
    out.slots(TICKETS, RECIPE + 4, from_chosen(&pane.tickets, pane.chosen), |out, ticket| {
        recipe(out, ticket.recipe);
        let is_asked = pane.asked == Some(ticket.recipe.card);
        out.all([ticket.called, ticket.told, ticket.in_stock, is_asked]);
    });
    out.all([pane.tickets.len(), pane.next_part.into()]);
    out.all([pane.speaking, pane.covered]);
    out.all([pane.is_reading, pane.is_doubting]);
    dish(out, pane.checking.as_ref());
}

fn line_cook(out: &mut Numbers, pane: &LineCookPane) {
    let heard =
        pane.notes.iter().chain(&pane.heard).filter(|words| Some(words.card) == pane.ticket);
    out.put(heard.clone().next().map_or(0, |words| words.dice));
    out.put(heard.clone().find_map(|words| words.quality).unwrap_or(0));
    for part in 1..=MAX_STACK as u8 {
        let words = heard.clone().find(|words| words.part == part);
        out.slots(1, INGREDIENT, words.and_then(|words| words.ingredient), ingredient);
    }
    out.slots(MOST_COOKING, DIE + 2, pane.cooked.iter().enumerate(), |out, (at, cooked)| {
        die(out, cooked.die);
        out.all([cooked.grill, (pane.finger == Finger::Die { at }).into()]);
    });
    let colour = |out: &mut Numbers, colour| out.one_of(3, Some(colour));
    out.slots(HANDFUL, 3, pane.hand.iter().map(|&die| die as usize), colour);
    out.slots(HANDFUL, 3, pane.flying.iter().map(|flight| flight.colour as usize), colour);
    out.all(pane.room);
    swing(out, pane.aim);
    let finger = match pane.finger {
        Finger::Pantry { colour } => colour as usize,
        Finger::Die { .. } => 3,
        Finger::Hand => 4,
        Finger::Rail => 5,
    };
    out.one_of(6, Some(finger));
    out.all(pane.pantry);
    out.all([pane.ticket.map_or(0, |card| card + 1), pane.rail.len() as u8, pane.has_asked.into()]);
}

fn sous_chef(out: &mut Numbers, pane: &SousChefPane) {
    dish(out, pane.dish.as_ref());
    out.slots(1, SWING, pane.tongs, swing);
    out.one_of(MAX_STACK, Some(pane.chosen));
    out.all([pane.safe.0, pane.safe.1, pane.is_calm.into()]);
    out.put(pane.busy);
}

fn server(out: &mut Numbers, pane: &ServerPane) {
    dish(out, pane.dish.as_ref());
    out.all(pane.crowds);
    out.slots(MAX_STACK, 2, &pane.prices, |out, price| out.all([price.left, price.kills]));
    out.all([pane.ready.len(), pane.chosen, pane.pace, pane.kept]);
    out.all([pane.lean, pane.may_leave.into(), pane.is_halted.into()]);
}

fn encode(view: &View, out: &mut Numbers) {
    out.all([view.started, view.timed, view.is_plating]);
    out.all([view.sand, view.full_sand, view.earned_cents / 50, view.progress]);
    out.all([view.undrawn, view.flips_left, view.queued, view.on_the_pass]);
    out.all(view.dice_left);
    out.one_of(6, Some(view.alarm as usize));
    out.one_of(5, Some(view.errand as usize));
    out.all(view.stations.iter().map(|station| station.held));
    out.slots(1, CHEF, &view.head_chef, head_chef);
    out.slots(1, COOK, &view.line_cook, line_cook);
    out.slots(1, SOUS, &view.sous_chef, sous_chef);
    out.slots(1, SERVER, &view.server, server);
}

impl Learning for DinnerRush {
    fn observe(&self, state: &State, seat: Seat, out: &mut Numbers) {
        encode(&self.show(state, Viewer::Seat(seat)), out);
    }

    /// In dollars.
    fn team_reward(&self, state: &State) -> f32 {
        self.takings(state) as f32 / 2.0
    }
}
