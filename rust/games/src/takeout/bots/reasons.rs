//! Why a move is good or bad, in facts that the mover can see.

use kitchen_engine::{Outcome, Seat};

use super::plan::Planner;
use crate::takeout::action::Action;
use crate::takeout::pile::{Card, Pile};
use crate::takeout::state::State;
use crate::takeout::tastes::Tastes;

pub struct Reasons<'a> {
    planner: &'a Planner<'a>,
    before: &'a State,
    names: &'a [String],
}

fn listed(tastes: Tastes) -> String {
    let mut names: Vec<_> = tastes.names().collect();
    let last = names.pop().unwrap_or("nothing");
    if names.is_empty() { last.into() } else { format!("{} and {last}", names.join(", ")) }
}

fn shared(one: Tastes, other: Tastes) -> Option<Tastes> {
    (one.0 & other.0 != 0).then_some(Tastes(one.0 & other.0))
}

impl<'a> Reasons<'a> {
    pub fn new(planner: &'a Planner<'a>, before: &'a State, names: &'a [String]) -> Self {
        Self { planner, before, names }
    }

    fn name(&self, seat: Seat) -> &str {
        &self.names[usize::from(seat)]
    }

    fn draw(&self, action: Action) -> String {
        let (deck, me) = (&self.planner.game.deck, self.before.player(self.before.mover));
        let wanted = me.tastes.missing();
        let uncovered = Tastes(wanted.0 & !deck.tastes_of(me.hand).0);
        if let Some(&top) = self.before.table.last().filter(|_| action == Action::DrawTable) {
            let (name, tastes) = (&deck.face(top).name, deck.tastes(top));
            return match (shared(tastes, uncovered), shared(tastes, wanted)) {
                (_, Some(all)) if all == wanted => format!("{name} completes the meal."),
                (Some(new), _) => format!("{name} has {}, which meal and hand lack.", listed(new)),
                (_, Some(held)) => format!("{name} has {}, but so has the hand.", listed(held)),
                _ => format!("{name} has no taste that the meal lacks."),
            };
        }
        let unseen = self.planner.unseen.cards;
        let count = |kinds: Pile| deck.cards(unseen).filter(|&card| kinds.has(card)).count();
        let (useful, actions) =
            (count(deck.offering(uncovered)[0]), count(deck.kinds & !deck.foods));
        match self.before.kitchen.last().filter(|top| top.seen.by(self.before.mover)) {
            Some(top) => format!("The next card is known to be {}.", deck.face(top.card).name),
            None => format!(
                "Of {} unseen cards, {useful} would add a taste that meal and hand lack, and {}.",
                unseen.len(),
                match actions {
                    0 => "none is an action".into(),
                    1 => "one is an action".into(),
                    _ => format!("{actions} are actions"),
                }
            ),
        }
    }

    /// What the plays do to the meals.
    fn deed(&self, after: &State) -> String {
        let (game, seat) = (self.planner.game, self.before.mover);
        let gained =
            |seat| shared(after.player(seat).tastes, self.before.player(seat).tastes.missing());
        let lost =
            |seat| shared(self.before.player(seat).tastes, after.player(seat).tastes.missing());
        let mut parts: Vec<_> =
            gained(seat).map(|tastes| format!("adds {}", listed(tastes))).into_iter().collect();
        parts.extend(lost(seat).map(|tastes| format!("gives up {}", listed(tastes))));
        for rival in game.rivals(seat) {
            parts.extend(
                lost(rival).map(|tastes| format!("costs {} {}", self.name(rival), listed(tastes))),
            );
            parts.extend(
                gained(rival)
                    .map(|tastes| format!("hands {} {}", self.name(rival), listed(tastes))),
            );
        }
        match parts.pop() {
            None if self.before.has_played() => String::new(),
            None => "It adds no taste.".into(),
            Some(only) if parts.is_empty() => format!("It {only}."),
            Some(end) => format!("It {}, and {end}.", parts.join(", ")),
        }
    }

    /// What the discard, or what is left in the hand, means for the next turns.
    fn outlook(&self, after: &State, discard: Option<Card>) -> String {
        let (game, seat) = (self.planner.game, self.before.mover);
        let (deck, me) = (&game.deck, after.player(seat));
        let next = game.rivals(seat).next().unwrap_or(seat);
        let (rival, wants) = (self.name(next), after.player(next).tastes.missing());
        let thrown = discard.map_or(Tastes(0), |card| deck.tastes(card));
        let top = after.table.last().map_or(Tastes(0), |&card| deck.tastes(card));
        let needs = Tastes(me.tastes.missing().0 & !deck.tastes_of(me.hand).0);
        let kept_action = (me.hand & deck.kinds & !deck.foods).first();
        let exposed = game.deck.most_of(me.meal, wants) == wants.count();
        let thieves =
            self.planner.unseen.cards & game.repertoire.attacks & game.repertoire.fetchers;
        if shared(top, wants) == Some(wants) {
            let it = if wants.count() == 1 { "it" } else { "both" };
            let source = if thrown.0 == 0 { "the Table's top card" } else { "this discard" };
            format!("{rival} lacks only {}, and {source} gives {it}.", listed(wants))
        } else if me.hand.any()
            && game.deck.most_of(me.hand, me.tastes.missing()) == me.tastes.missing().count()
        {
            format!("The hand keeps the {} that would win.", listed(me.tastes.missing()))
        } else if let Some(gift) = shared(thrown, wants).filter(|_| wants.count() <= 3) {
            format!("The discard offers {rival} {}.", listed(gift))
        } else if let Some(needed) = shared(thrown, needs) {
            format!("The discard throws away {}, which the meal lacks.", listed(needed))
        } else if exposed && thieves.any() {
            format!("{rival} lacks only {}, and could steal that from this meal.", listed(wants))
        } else if !me.hand.any() {
            "It empties the hand, so next turn brings two cards.".into()
        } else if let Some(card) = kept_action {
            format!("{} stays in hand.", deck.face(card).name)
        } else if let Some(held) = shared(deck.tastes_of(me.hand), me.tastes.missing()) {
            format!("The hand keeps {} for later.", listed(held))
        } else {
            format!(
                "The Table offers {rival} {}.",
                shared(top, wants).map_or("nothing".into(), listed)
            )
        }
    }

    pub fn of(&self, actions: &[Action]) -> String {
        let (after, seat) = (self.planner.after(self.before, actions), self.before.mover);
        match (actions[actions.len() - 1], after.outcome.and_then(Outcome::sole_winner)) {
            (_, Some(winner)) if winner == seat => "It completes the meal, and wins.".into(),
            (_, Some(winner)) => format!("It completes {}'s meal.", self.name(winner)),
            (draw @ (Action::DrawKitchen | Action::DrawTable), _) => self.draw(draw),
            _ if after.playing.is_some() => {
                "The rest of the turn depends on what it brings.".into()
            }
            (last, _) => {
                let discard = if let Action::Discard { card } = last { Some(card) } else { None };
                format!("{} {}", self.deed(&after), self.outlook(&after, discard)).trim().into()
            }
        }
    }
}
