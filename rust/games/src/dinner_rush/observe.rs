//! A seat's view as numbers: the timer and the till, then each pane, or zeros for another's.

use kitchen_engine::Numbers;

use super::numbers::{
    DICE, DIE, RECIPE, SWING, TICKETS, dice, die, from_chosen, recipe, stations, swing,
};
use super::pack::MAX_STACK;
use super::tuning::{GRILLS, PUDDLE_SPOTS};
use super::view::{DishView, HeadChefPane, LineCookPane, ServerPane, SousChefPane, View};

const DISH: usize = 1 + RECIPE + 2 * DICE;
const CHEF: usize = TICKETS * (RECIPE + 3) + 4 + DISH;
const COOK: usize = 1 + RECIPE + MAX_STACK * (DIE + 1) + MAX_STACK + GRILLS + SWING + 8;
const SOUS: usize = DISH + SWING + 7;
const SERVER: usize = DISH + 6 + 6 + 2 * PUDDLE_SPOTS as usize + 2 * MAX_STACK;

fn dish(out: &mut Numbers, dish: Option<&DishView>) {
    out.slots(1, DISH - 1, dish, |out, dish| {
        recipe(out, dish.recipe);
        dice(out, &dish.stack);
        dice(out, &dish.tray);
    });
}

fn head_chef(out: &mut Numbers, pane: &HeadChefPane) {
    out.slots(TICKETS, RECIPE + 2, from_chosen(&pane.tickets, pane.chosen), |out, ticket| {
        recipe(out, ticket.recipe);
        out.all([ticket.called, ticket.possible]);
    });
    out.put(pane.tickets.len());
    out.all([pane.rail_is_full, pane.may_urge, pane.may_close]);
    dish(out, pane.checking.as_ref());
}

fn line_cook(out: &mut Numbers, pane: &LineCookPane) {
    out.slots(1, RECIPE, pane.ticket, recipe);
    for slot in 0..MAX_STACK {
        out.slots(1, DIE, pane.set.get(slot).copied().flatten(), die);
    }
    out.one_of(MAX_STACK, Some(pane.slot.into()));
    let grills = out.block(GRILLS);
    pane.cooked.iter().for_each(|it| grills[usize::from(it.grill)] += 1);
    swing(out, pane.aim);
    out.all(pane.pantry);
    out.all([pane.rail.len(), pane.dice_per_grill]);
    out.all([pane.ready, pane.flight.is_some(), pane.urged]);
}

fn sous_chef(out: &mut Numbers, pane: &SousChefPane) {
    dish(out, pane.dish.as_ref());
    swing(out, pane.tongs);
    out.all([pane.safe.0, pane.safe.1]);
    out.all([pane.queued, pane.chosen, pane.plates.into(), pane.steady.into()]);
    out.put(pane.settling);
}

fn server(out: &mut Numbers, pane: &ServerPane) {
    dish(out, pane.dish.as_ref());
    out.one_of(6, Some(pane.errand as usize));
    out.all([pane.ready.len(), pane.chosen, pane.kept, pane.may_leave.into()]);
    out.put(pane.lean);
    out.put(pane.progress);
    out.slots(PUDDLE_SPOTS as usize, 1, &pane.puddles, |out, &at| out.put(at));
    out.slots(MAX_STACK, 1, &pane.spoils, |out, &count| out.put(count));
}

pub fn encode(view: &View, out: &mut Numbers) {
    out.all([view.started, view.timed]);
    out.all([view.sand, view.full_sand, (view.tips_cents + view.sales_cents) / 50]);
    out.all([view.undrawn, view.flips_left]);
    out.all(view.dice_left);
    stations(out, &view.stations);
    out.slots(1, CHEF, &view.head_chef, head_chef);
    out.slots(1, COOK, &view.line_cook, line_cook);
    out.slots(1, SOUS, &view.sous_chef, sous_chef);
    out.slots(1, SERVER, &view.server, server);
}
