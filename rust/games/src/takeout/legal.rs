//! What may be played: as a list, and as a reason for each refusal.

use kitchen_engine::{Refusal, Seat};

use super::Takeout;
use super::action::Action;
use super::effects::Printed;
use super::pile::Card;
use super::state::State;

impl Takeout {
    /// The other seats, in the order of play.
    #[inline]
    pub(super) fn rivals(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        let seats = self.seats;
        (seat + 1..seat + seats)
            .map(move |other| if other >= seats { other - seats } else { other })
    }

    #[inline]
    pub(super) fn list_legal(&self, state: &State, out: &mut Vec<Action>) {
        if !state.has_drawn {
            out.extend(state.kitchen_can_deal().then_some(Action::DrawKitchen));
            out.extend((!state.table.is_empty()).then_some(Action::DrawTable));
            return;
        }
        if let Some(question) = self.question(state) {
            let kinds = question.choices & self.deck.kinds;
            return out.extend(kinds.bits().map(|card| Action::Pick { card }));
        }
        let (hand, listed) = (state.player(state.mover).hand & self.deck.kinds, out.len());
        if state.may_serve() {
            (hand & self.deck.foods).bits().for_each(|card| out.push(Action::Serve { card }));
        }
        if state.may_act() {
            (hand & !self.deck.foods).bits().for_each(|card| self.list_plays(state, card, out));
        }
        if state.has_played() {
            hand.bits().for_each(|card| out.push(Action::Discard { card }));
        } else if out.len() == listed {
            out.extend(hand.bits().map(|card| Action::Waste { card }));
        }
    }

    /// Each way to play an action card.
    pub(super) fn list_plays(&self, state: &State, card: Card, out: &mut Vec<Action>) {
        let effect = self.deck.effect(card);
        let mut against = |seat: Option<Seat>| {
            let rival = seat.unwrap_or(state.mover);
            if let Some(printed) = effect.printed {
                let [dishes, gives] = self.printed_targets(state, printed, rival);
                for dish in dishes.bits() {
                    let each = gives.bits().map(|give| [dish, give]);
                    out.extend(each.map(|targets| Action::printed(printed, card, rival, targets)));
                }
            } else if self.has_target(state, effect.steps[0], rival, card) {
                out.push(Action::Use { card, seat });
            }
        };
        if effect.needs_a_rival {
            self.rivals(state.mover).map(Some).for_each(against);
        } else {
            against(None);
        }
    }

    /// Why an action card that the mover holds can't be played against these targets.
    fn refuse_targets(&self, state: &State, card: Card, action: Action) -> Result<(), Refusal> {
        let (effect, (seat, [dish, give])) = (self.deck.effect(card), action.targets());
        let (rival, is_another) = (seat.unwrap_or(state.mover), seat != Some(state.mover));
        let Some(printed) = effect.printed else {
            Refusal::unless(is_another, "T20", "Choose another player")?;
            let has_target = self.has_target(state, effect.steps[0], rival, card);
            return Refusal::unless(has_target, "T17", "That action has no target");
        };
        let rule = ["T9", "T10", "T11", "T12", "T13"][printed as usize];
        let absent = match printed {
            Printed::Phrasebook => "That dish is not on the Table",
            _ => "That dish is not in that meal",
        };
        let [dishes, gives] = self.printed_targets(state, printed, rival);
        Refusal::unless(is_another, rule, "Choose another player's meal")?;
        Refusal::unless(dish.is_none_or(|dish| dishes.has(dish)), rule, absent)?;
        Refusal::unless(give.is_none_or(|it| gives.has(it)), rule, "That dish is not in your meal")
    }

    fn refuse_waste(&self, state: &State, card: Card) -> Result<(), Refusal> {
        let mut plays = Vec::new();
        self.list_plays(state, card, &mut plays);
        Refusal::unless(plays.is_empty(), "T17", "That action has a target, so choose one")?;
        self.list_legal(state, &mut plays);
        Refusal::unless(plays.contains(&Action::Waste { card }), "T17", "That action has no target")
    }

    pub(super) fn refuse(&self, state: &State, action: Action) -> Result<(), Refusal> {
        match (action, self.question(state)) {
            (Action::Pick { card }, Some(question)) => {
                return Refusal::unless(question.choices.has(card), "T20", "That can't be picked");
            }
            (Action::Pick { .. }, None) => {
                return Err(Refusal { rule: "T20", why: "There is nothing to pick" });
            }
            (_, Some(_)) => return Err(Refusal { rule: "T20", why: "Finish your action first" }),
            _ => {}
        }
        let Some(card) = action.card() else {
            Refusal::unless(!state.has_drawn, "T5", "You have drawn this turn")?;
            return if action == Action::DrawKitchen {
                Refusal::unless(state.kitchen_can_deal(), "T18", "The Kitchen is empty")
            } else {
                Refusal::unless(!state.table.is_empty(), "T5", "The Table is empty")
            };
        };
        Refusal::unless(state.has_drawn, "T5", "Draw a card first")?;
        let is_held = state.player(state.mover).hand.has(card);
        Refusal::unless(is_held, "T6", "That card is not in your hand")?;
        let may_act = Refusal::unless(state.may_act(), "T6", "You have played an action this turn");
        match action {
            Action::Serve { .. } => {
                Refusal::unless(state.may_serve(), "T6", "You have played a food this turn")
            }
            Action::Discard { .. } => {
                Refusal::unless(state.has_played(), "T6", "Play a food or an action first")
            }
            Action::Waste { .. } => may_act.and_then(|()| self.refuse_waste(state, card)),
            _ => may_act.and_then(|()| self.refuse_targets(state, card, action)),
        }
    }
}
