//! A seat's view as numbers: what all can see, then each pane, or zeros for another's. Words fade
//! here as they do on screen, so a Line Cook needs a memory, or the house rule `notes=on`.

use kitchen_engine::{Learning, Numbers, Seat, Viewer};

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::pack::{Ingredient, MAX_STACK, Recipe};
use crate::dinner_rush::pieces::{Die, GRILLS, Swing};
use crate::dinner_rush::state::{HANDFUL, MOST_COOKING, RAIL, STRETCHES, State};
use crate::dinner_rush::view::{
    DishView, HeadChefPane, LineCookPane, OrderView, ServerPane, SousChefPane, StationView, View,
};

/// How many numbers each of the functions below writes.
const DIE: usize = 4;
const DICE: usize = MAX_STACK * (1 + DIE);
const INGREDIENT: usize = 9;
const RECIPE: usize = MAX_STACK * (1 + INGREDIENT) + 2;
const SWING: usize = 2;
/// How many of the Head Chef's tickets are given, from the first on.
const TICKETS: usize = 4;
const DISH: usize = 2 + RECIPE + 2 * DICE;
const CHEF: usize = TICKETS * (RECIPE + 3) + RAIL * 4 + 1 + DISH;
const ORDER: usize = 6 + MAX_STACK * (1 + INGREDIENT);
const COOK: usize =
    RAIL * (1 + ORDER) + MOST_COOKING * (DIE + 3) + HANDFUL * 5 + GRILLS + SWING + 5;
const SOUS: usize = DISH + 1 + SWING + MAX_STACK + 3;
const SERVER: usize = DISH + STRETCHES as usize + 3 * MAX_STACK + 5;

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

fn dish(out: &mut Numbers, dish: Option<&DishView>) {
    out.slots(1, DISH - 1, dish, |out, dish| {
        out.slots(1, RECIPE, dish.card, recipe);
        dice(out, &dish.stack);
        dice(out, &dish.tray);
    });
}

fn head_chef(out: &mut Numbers, pane: &HeadChefPane) {
    out.slots(TICKETS, RECIPE + 2, &pane.tickets, |out, ticket| {
        recipe(out, ticket.recipe);
        out.all([ticket.in_stock.into(), ticket.patience.unwrap_or(0)]);
    });
    out.slots(RAIL, 3, &pane.called, |out, order| {
        out.all([order.is_asked, order.is_being_read, order.is_down]);
    });
    out.put(pane.is_doubting);
    dish(out, pane.checking.as_ref());
}

fn order(out: &mut Numbers, order: &OrderView) {
    out.all([order.card, order.stack.len() as u8, order.quality.unwrap_or(0)]);
    out.all([order.is_special, order.is_asked, order.is_full]);
    for part in 0..MAX_STACK {
        out.slots(1, INGREDIENT, order.stack.get(part).copied().flatten(), ingredient);
    }
}

fn line_cook(out: &mut Numbers, pane: &LineCookPane) {
    let is_chosen = |card| pane.orders[pane.chosen].card == card;
    out.slots(RAIL, ORDER, &pane.orders, order);
    out.slots(MOST_COOKING, DIE + 2, &pane.cooked, |out, cooked| {
        die(out, cooked.die);
        out.all([cooked.grill, is_chosen(cooked.card).into()]);
    });
    out.slots(HANDFUL, 4, &pane.hand, |out, die| {
        out.one_of(3, Some(die.colour as usize));
        out.put(is_chosen(die.card));
    });
    out.all(pane.room);
    swing(out, pane.aim);
    out.all(pane.pantry);
    out.all([pane.chosen, pane.flying.len()]);
}

fn station(out: &mut Numbers, station: &StationView) {
    out.all([station.held, station.has_work, station.is_behind]);
    out.all([station.favours, station.hits]);
    out.one_of(4, station.helps.map(|role| role as usize));
    out.slots(1, 5, &station.chore, |out, chore| {
        out.all([chore.marker, chore.zone.0, chore.zone.1, chore.side.into(), chore.due_in]);
    });
}

fn sous_chef(out: &mut Numbers, pane: &SousChefPane) {
    dish(out, pane.dish.as_ref());
    out.slots(1, SWING, pane.tongs, swing);
    out.one_of(MAX_STACK, Some(pane.chosen));
    out.all([pane.safe.0, pane.safe.1, pane.is_calm.into()]);
}

fn server(out: &mut Numbers, pane: &ServerPane) {
    dish(out, pane.dish.as_ref());
    out.all(pane.crowds);
    out.slots(MAX_STACK, 2, &pane.prices, |out, price| out.all([price.left, price.kills]));
    out.all([pane.ready.len(), pane.pace, pane.kept]);
    out.all([pane.lean, pane.may_leave.into()]);
}

fn encode(view: &View, out: &mut Numbers) {
    out.part("started").put(view.started);
    out.part("timed").put(view.timed);
    out.part("is_plating").put(view.is_plating);
    out.part("sand").all([view.sand, view.full_sand]);
    out.part("half_dollars").put(view.earned_cents / 50);
    out.part("progress").put(view.progress);
    out.part("undrawn").put(view.undrawn);
    out.part("flips_left").put(view.flips_left);
    out.part("queued").put(view.queued);
    out.part("on_the_pass").put(view.on_the_pass);
    out.part("dice_left").all(view.dice_left);
    out.part("alarm").one_of(6, Some(view.alarm as usize));
    out.part("errand").one_of(5, Some(view.errand as usize));
    out.part("uncalled").put(view.uncalled);
    out.part("diners").put(view.diners.len());
    out.part("streak").put(view.streak);
    out.part("least_patience").put(view.diners.iter().map(|it| it.patience).min().unwrap_or(0));
    out.part("stations");
    view.stations.iter().for_each(|own| station(out, own));
    out.part("head_chef").slots(1, CHEF, &view.head_chef, head_chef);
    out.part("line_cook").slots(1, COOK, &view.line_cook, line_cook);
    out.part("sous_chef").slots(1, SOUS, &view.sous_chef, sous_chef);
    out.part("server").slots(1, SERVER, &view.server, server);
}

impl Learning for DinnerRush {
    fn observe(&self, state: &State, seat: Seat, out: &mut Numbers) {
        encode(&self.show(state, Viewer::Seat(seat)), out);
    }

    fn has_begun(&self, state: &State) -> bool {
        state.started
    }

    /// In dollars.
    fn team_reward(&self, state: &State) -> f32 {
        self.takings(state) as f32 / 2.0
    }
}
