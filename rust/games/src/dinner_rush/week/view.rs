//! What a crew is shown of its week.

use kitchen_engine::pack::with_root;
use serde_json::json;

use super::{Phase, Week};

impl Week {
    /// The name that today's menu gives itself.
    fn menu_name(&self) -> String {
        let menu = &self.progress.rules.menus[&self.progress.today().menu];
        with_root(menu, |root| root.get("name")?.name()).unwrap_or_else(|_| "Unnamed".into())
    }

    /// All that the lists and the screens between shifts need, as JSON.
    pub fn view(&self) -> String {
        let week = &self.progress;
        let pack = &week.rules.pack;
        let days = pack.days.iter().enumerate().map(|(at, day)| {
            let ledger = week.days.get(at).and_then(|log| log.ledger);
            json!({"name": day.name, "rent": week.rent_of(day), "ledger": ledger})
        });
        let offered = match week.phase {
            Phase::Morning => &week.log().offered[..],
            Phase::Shop => &week.log().shop,
            _ => &[],
        };
        let offers =
            week.cards(offered).map(|card| json!({"card": card, "is_open": week.can_buy(card)}));
        json!({
            "id": self.identity.id, "played": self.played, "terms": self.terms,
            "pack_name": pack.name, "pack_digest": self.pack_digest,
            "grades": pack.grades.iter().map(|grade| &grade.name).collect::<Vec<_>>(),
            "phase": week.phase, "days": days.collect::<Vec<_>>(), "menu_name": self.menu_name(),
            "cash": week.cash(), "score": week.score(), "days_paid": week.days_paid(),
            "offers": offers.collect::<Vec<_>>(), "faced": week.faced().collect::<Vec<_>>(),
            "in_force": week.in_force().collect::<Vec<_>>(), "owned": week.owned().collect::<Vec<_>>(),
        })
        .to_string()
    }
}
