//! Who has work waiting, and the key that a beginner should press next.

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::action::Action;
use crate::dinner_rush::matching::makes;
use crate::dinner_rush::pack::Colour;
use crate::dinner_rush::pieces::{Dish, Role};
use crate::dinner_rush::state::{Errand, FALL, State};

impl DinnerRush {
    fn is_flip_due(&self, state: &State) -> bool {
        let is_stalled = self.untimed
            && !state.chef.deck.is_empty()
            && (self.is_out_of_orders(state) || self.awaits_a_delivery(state));
        !state.started
            || is_stalled
            || (self.must_flip(state) && state.sand <= self.tuning.timer.now)
    }

    /// Whether the kitchen is waiting for a tap of this role's.
    pub(in crate::dinner_rush) fn has_work(&self, state: &State, role: Role) -> bool {
        let State { chef, sous, server, .. } = state;
        match role {
            Role::HeadChef => {
                server.errand == Errand::Checking
                    || (chef.rail.is_empty() && !chef.hand.is_empty())
                    || chef.rail.iter().any(|order| order.is_asked)
                    || self.is_flip_due(state)
            }
            Role::LineCook => !chef.rail.is_empty() && self.has_room_at_the_tongs(state),
            Role::SousChef => sous.plating.is_some(),
            Role::Server => match server.errand {
                Errand::Free => !server.pass.is_empty() && self.party_lacks(state) == 0,
                Errand::Carrying => self.is_server_held(state),
                errand => errand == Errand::Tipping,
            },
        }
    }

    /// The next sensible key for a role's own work. It uses only what that role may know.
    pub(in crate::dinner_rush) fn hint(&self, state: &State, role: Role) -> Option<Action> {
        let action = match role {
            Role::HeadChef => Some(self.hint_for_the_chef(state)),
            _ if !state.started => None,
            Role::LineCook => self.hint_for_the_cook(state),
            Role::SousChef => self.hint_at_the_tongs(state, state.sous.plating.as_ref()?),
            Role::Server => Self::hint_for_the_server(state),
        };
        action.filter(|&action| self.is_allowed(state, role, action))
    }

    fn is_allowed(&self, state: &State, role: Role, action: Action) -> bool {
        self.check_tap(state, state.seat_of(role), action).is_ok()
    }

    fn hint_for_the_chef(&self, state: &State) -> Action {
        let (chef, server) = (&state.chef, &state.server);
        if self.is_flip_due(state) && (state.started || !self.auto_flip) {
            return Action::Flip;
        }
        if let (Errand::Checking, Some(dish)) = (server.errand, &server.dish) {
            let is_right = self.ordered(state, dish.card).fault(&dish.stack).is_none();
            return if is_right { Action::Approve } else { Action::Reject };
        }
        if chef.rail.iter().any(|order| order.is_asked) {
            return Action::Say;
        }
        Action::Call { ticket: 0 }
    }

    pub(in crate::dinner_rush) fn hint_for_the_cook(&self, state: &State) -> Option<Action> {
        let (order, cook) = (state.order()?, &state.cook);
        let (recipe, mut colours) = (self.ordered(state, order.card), cook.colours_for(order.card));
        let heard = recipe.stack.iter().take(usize::from(order.told).saturating_sub(1));
        let lacking = heard.map(|wanted| wanted.colour).filter(|colour: &Colour| {
            colours.iter().position(|own| own == colour).map(|at| colours.remove(at)).is_none()
        });
        let picks: Vec<_> = lacking.map(|colour| Action::Pick { colour }).collect();
        if let Some(&pick) =
            picks.iter().find(|&&pick| self.is_allowed(state, Role::LineCook, pick))
        {
            return Some(pick);
        }
        if !cook.hand.is_empty() {
            return Some(Action::Throw);
        }
        if !picks.is_empty() || !cook.flights.is_empty() || !self.is_all_told(order) {
            return None;
        }
        if makes(recipe, &cook.dice_for(order.card)) {
            return Some(Action::Pass);
        }
        let (worst, _) = cook.shortfalls(recipe).into_iter().max_by_key(|&(_, short)| short)?;
        Some(Action::Pick { colour: cook.cooked[worst].die.colour })
    }

    fn hint_at_the_tongs(&self, state: &State, dish: &Dish) -> Option<Action> {
        let wanted = &self.ordered(state, dish.card).stack;
        let is_in_order = dish.stack.iter().zip(wanted).all(|(die, own)| die.colour == own.colour);
        if !dish.well_cooked || !is_in_order {
            return Some(Action::SendBack);
        }
        let colour = wanted.get(dish.stack.len())?.colour;
        let is_held = state.sous.tongs.is_some() && dish.tray[state.sous.chosen].colour == colour;
        Some(if is_held { Action::Tongs } else { Action::Grip { colour } })
    }

    fn hint_for_the_server(state: &State) -> Option<Action> {
        // A dish stands still until a player who left it for another role presses one of its keys.
        let (server, is_there) = (&state.server, state.player(Role::Server).at == Role::Server);
        match server.errand {
            Errand::Carrying if is_there && server.lean.abs() < FALL / 4 => None,
            Errand::Carrying => Some(if server.lean > 0 { Action::Left } else { Action::Right }),
            _ => Some(Action::Up),
        }
    }
}
