//! What may be played: as a list, and as a reason for each refusal.

use kitchen_engine::{Refusal, Seat};

use super::Takeout;
use super::action::Action;
use super::pack::Effect;
use super::pile::{Card, Pile};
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
        let (hand, listed) = (state.player(state.mover).hand & self.deck.kinds, out.len());
        if !state.played_food {
            (hand & self.deck.foods).bits().for_each(|card| out.push(Action::Serve { card }));
        }
        if !state.played_action {
            (hand & !self.deck.foods).bits().for_each(|card| self.list_targets(state, card, out));
        }
        if state.has_played() {
            hand.bits().for_each(|card| out.push(Action::Discard { card }));
        } else if out.len() == listed {
            out.extend(hand.bits().map(|card| Action::Waste { card }));
        }
    }

    #[inline]
    pub(super) fn list_targets(&self, state: &State, card: Card, out: &mut Vec<Action>) {
        let dishes = |seat| (state.player(seat).meal & self.deck.kinds).bits();
        let targets =
            self.rivals(state.mover).flat_map(|seat| dishes(seat).map(move |dish| (seat, dish)));
        match self.deck.face(card).effect {
            Some(Effect::Fuwuyuan) => out.push(Action::Fuwuyuan { card }),
            Some(Effect::Chopsticks) => {
                targets.for_each(|(seat, dish)| out.push(Action::Chopsticks { card, seat, dish }));
            }
            Some(Effect::Dabao) => {
                targets.for_each(|(seat, dish)| out.push(Action::Dabao { card, seat, dish }));
            }
            Some(Effect::Ganbei) => targets.for_each(|(seat, dish)| {
                dishes(state.mover)
                    .for_each(|give| out.push(Action::Ganbei { card, seat, dish, give }));
            }),
            Some(Effect::Phrasebook) => self
                .on_table(state)
                .bits()
                .for_each(|dish| out.push(Action::Phrasebook { card, dish })),
            None => {}
        }
    }

    /// The kinds in the Table pile.
    #[inline]
    pub(super) fn on_table(&self, state: &State) -> Pile {
        state.table.iter().fold(Pile::EMPTY, |pile, &card| pile | self.deck.run(card))
            & self.deck.kinds
    }

    pub(super) fn refuse(&self, state: &State, action: Action) -> Result<(), Refusal> {
        let me = state.player(state.mover);
        let holds = |card| {
            Refusal::unless(state.has_drawn, "T5", "Draw a card first")?;
            Refusal::unless(me.hand.has(card), "T6", "That card is not in your hand")
        };
        let may_act = |card| {
            holds(card).and(Refusal::unless(
                !state.played_action,
                "T6",
                "You have played an action this turn",
            ))
        };
        let serves = |seat, dish, rule| {
            Refusal::unless(seat != state.mover, rule, "Choose another player's meal")?;
            Refusal::unless(
                state.player(seat).meal.has(dish),
                rule,
                "That dish is not in that meal",
            )
        };
        match action {
            Action::DrawKitchen | Action::DrawTable if state.has_drawn => {
                Err(Refusal { rule: "T5", why: "You have drawn this turn" })
            }
            Action::DrawKitchen => {
                Refusal::unless(state.kitchen_can_deal(), "T18", "The Kitchen is empty")
            }
            Action::DrawTable => {
                Refusal::unless(!state.table.is_empty(), "T5", "The Table is empty")
            }
            Action::Serve { card } => holds(card).and(Refusal::unless(
                !state.played_food,
                "T6",
                "You have played a food this turn",
            )),
            Action::Fuwuyuan { card } => may_act(card),
            Action::Chopsticks { card, seat, dish } => may_act(card).and(serves(seat, dish, "T10")),
            Action::Dabao { card, seat, dish } => may_act(card).and(serves(seat, dish, "T11")),
            Action::Ganbei { card, seat, dish, give } => may_act(card)
                .and(serves(seat, dish, "T12"))
                .and(Refusal::unless(me.meal.has(give), "T12", "That dish is not in your meal")),
            Action::Phrasebook { card, dish } => may_act(card).and(Refusal::unless(
                state.table.contains(&dish),
                "T13",
                "That dish is not on the Table",
            )),
            Action::Waste { card } => {
                may_act(card)?;
                let mut legal = Vec::new();
                self.list_legal(state, &mut legal);
                let aimed = legal.iter().any(|play| {
                    play.card() == Some(card)
                        && !matches!(play, Action::Discard { .. } | Action::Waste { .. })
                });
                Refusal::unless(!aimed, "T17", "That action has a target, so choose one")?;
                Refusal::unless(legal.contains(&action), "T17", "That action has no target")
            }
            Action::Discard { card } => holds(card).and(Refusal::unless(
                state.has_played(),
                "T6",
                "Play a food or an action first",
            )),
        }
    }
}
