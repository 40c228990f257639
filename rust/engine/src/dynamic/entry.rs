//! A game's place in a catalogue, and the way from an edition to the module that plays it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde_json::json;

use super::{AnySession, AnySetup, Live};
use crate::simulation::tally::Measure;
use crate::{Result, Session, Setup, game::house_rules, pack::label, save};

type Chosen = BTreeMap<String, String>;
type Prepare = fn(&str, &Chosen, usize) -> Result<Box<dyn AnySetup>>;

/// One implementation of [`Game`](crate::Game), which plays one or more editions.
pub struct Module {
    name: &'static str,
    editions: RangeInclusive<u32>,
    facts: fn() -> String,
    preview: fn(&str) -> Result<String>,
    prepare: Prepare,
    load: fn(&str) -> Result<Box<dyn AnySession>>,
}

impl Module {
    /// The module for a game's type.
    pub const fn of<G: Measure>() -> Self {
        Self {
            name: G::NAME,
            editions: G::EDITIONS,
            facts: || {
                let (least, most) = G::SEATS.into_inner();
                json!({"least": least, "most": most, "real_time": G::REAL_TIME, "house_rules": G::HOUSE_RULES}).to_string()
            },
            preview: |text| {
                let (label, pack) = label::read::<G>(text, true)?;
                let (lines, contents) = (G::preview(&pack), G::contents(&pack));
                Ok(json!({"label": label, "preview": lines, "contents": contents}).to_string())
            },
            prepare: |pack, rules, seats| {
                Ok(Box::new(Arc::new(Setup::<G>::new(pack, rules, seats)?)))
            },
            load: |text| Ok(Live::boxed(Session::<G>::from_json(text)?)),
        }
    }
}

/// One game, as its modules from the oldest edition to the newest. They all read the same packs.
pub struct Entry(pub &'static [Module]);

impl Entry {
    /// The name in commands, packs and saves.
    pub fn name(&self) -> &'static str {
        self.0[0].name
    }

    /// The edition that these house rules ask for.
    pub fn edition(&self, rules: &Chosen) -> Result<u32> {
        house_rules::edition(rules, 1..=*self.0[self.0.len() - 1].editions.end())
    }

    fn module(&self, rules: &Chosen) -> Result<&Module> {
        let edition = self.edition(rules)?;
        Ok(&self.0[self.0.partition_point(|module| *module.editions.end() < edition)])
    }

    /// The seats and house rules of the edition that `rules` asks for, as JSON.
    pub fn facts(&self, rules: &Chosen) -> Result<String> {
        Ok((self.module(rules)?.facts)())
    }

    /// Checks a pack, and gives its label, a preview and its contents as JSON.
    pub fn preview(&self, pack: &str) -> Result<String> {
        (self.0[self.0.len() - 1].preview)(pack)
    }

    /// Makes a pack, house rules and a number of seats ready to play.
    pub fn prepare(&self, pack: &str, rules: &Chosen, seats: usize) -> Result<Box<dyn AnySetup>> {
        (self.module(rules)?.prepare)(pack, rules, seats)
    }

    /// Opens a save, with the edition that it was played with.
    pub fn load(&self, text: &str) -> Result<Box<dyn AnySession>> {
        let module =
            self.module(&save::rules_of_save(text)?).map_err(|_| save::unknown_edition())?;
        (module.load)(text)
    }
}
