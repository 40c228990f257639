//! What a crew is shown of its week.

use kitchen_engine::pack::with_root;
use serde_json::{Value, json};

use super::card::Card;
use super::play::MOST_UPGRADES;
use super::{Choice, Deeds, Phase, Progress, Week};

impl Progress {
    /// The name that today's menu gives itself.
    fn menu_name(&self) -> String {
        let menu = &self.rules.menus[&self.today().menu];
        with_root(menu, |root| root.get("name")?.name()).unwrap_or_else(|_| "Unnamed".into())
    }

    fn shown<'a>(&self, cards: impl IntoIterator<Item = &'a Card>) -> Vec<Value> {
        let shown = |card: &Card| {
            let mut shown = card.shown();
            shown["growth"] = self.growth(card).into();
            shown["is_open"] = self.allows(&Choice::Take(card.name.clone())).into();
            shown
        };
        cards.into_iter().map(shown).collect()
    }

    fn deeds(&self) -> Deeds {
        Deeds {
            shifts: self.days.iter().filter_map(|day| day.report.clone()).collect(),
            rents: self.days_paid() as u32,
            is_over: self.is_over() || self.is_won(),
            is_won: self.is_won(),
            bought: self.bought().count() as u32,
            resold: self.sold().count() as u32,
            overtime: self.days_paid().saturating_sub(self.length()) as u32,
        }
    }
}

impl Week {
    /// All that the lists and the screens between shifts need, as JSON.
    pub fn view(&self) -> String {
        let week = &self.progress;
        let (pack, (score, overtime_score)) = (&week.rules.pack, week.scores());
        let known = week.length().max(week.days.len() + usize::from(week.phase == Phase::Shop));
        let days = (0..known).map(|at| {
            let (day, log) = (week.day(at), week.days.get(at));
            let (ledger, report) = (log.map(|log| log.ledger), log.map(|log| &log.report));
            json!({"name": day.name, "rent": day.rent, "ledger": ledger, "report": report})
        });
        let offers = match week.phase {
            Phase::Venue => week.shown(week.open_venues()),
            Phase::Morning => week.shown(week.cards(&week.log().offered)),
            Phase::Shop => week.shown(week.cards(&week.log().shop)),
            _ => Vec::new(),
        };
        json!({
            "id": self.identity.id, "played": self.played, "terms": week.terms,
            "pack_name": pack.name, "pack_digest": self.pack_digest,
            "grades": pack.grades.iter().map(|grade| &grade.name).collect::<Vec<_>>(),
            "phase": week.phase, "days": days.collect::<Vec<_>>(), "length": week.length(),
            "menu_name": week.menu_name(), "cash": week.cash(), "score": score,
            "overtime_score": overtime_score, "days_paid": week.days_paid(), "deeds": week.deeds(),
            "offers": offers, "venue": week.shown(week.venue()).pop(),
            "faced": week.shown(week.faced()), "in_force": week.shown(week.in_force()),
            "owned": week.shown(week.owned()), "sold": week.log().sold,
            "most_upgrades": MOST_UPGRADES, "reroll_price": week.reroll_price(),
            "can_reroll": week.allows(&Choice::Reroll), "can_go_on": week.allows(&Choice::Overtime),
        })
        .to_string()
    }
}
