//! A game made ready to play: pack read, house rules checked, actions numbered.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::pack::label::{self, Label};
use crate::save::Upgrade;
use crate::{
    Budget, Error, Game, Halt, HouseRule, Level, RealTime, Result, Rules, Seat, StoredRules, text,
};

const MAX_NAME: usize = 24;
/// The prefix of a user's own bot. A save holds only the bot's name, so it can't run code.
const SCRIPT: &str = "bot:py:";

/// A game's pack, rules and actions, which many sessions can share.
pub struct Setup<G: Game> {
    /// The rules in force.
    pub game: G,
    pub(crate) seats: Seat,
    pub(crate) rules: Rules,
    playouts: u32,
    pub(crate) pack_name: String,
    pub(crate) pack_text: String,
    /// A digest of the pack's contents, whatever its name or layout.
    pub pack_digest: String,
    /// Converts saves of a retired edition, if the game has one.
    pub(crate) upgrade: Option<Upgrade<G>>,
    pub(crate) actions: Vec<G::Action>,
    /// They are numbered after `actions`.
    pub(crate) host_actions: Vec<G::Action>,
    pub(crate) numbers: FxHashMap<G::Action, u32>,
}

impl<G: Game> Setup<G> {
    /// Checks the pack, the house rules and the number of seats. `rules` override the pack's own.
    pub fn new(pack_text: &str, rules: &BTreeMap<String, String>, seats: usize) -> Result<Self> {
        Self::with_rules(pack_text, seats, |mut chosen| {
            chosen.retain(|own, _| !rules.keys().any(|key| text::find(key, &[own]).is_some()));
            chosen.extend(rules.clone());
            Rules::parse::<G>(&chosen)
        })
    }

    /// The setup of a saved game.
    pub fn restore(pack_text: &str, rules: StoredRules, seats: usize) -> Result<Self> {
        Self::with_rules(pack_text, seats, |_| Rules::restore::<G>(rules))
    }

    /// `choose` is given the pack's own house rules.
    fn with_rules(
        pack_text: &str,
        seats: usize,
        choose: impl FnOnce(BTreeMap<String, String>) -> Result<Rules>,
    ) -> Result<Self> {
        let (least, most) = G::SEATS.into_inner();
        let seats =
            Seat::try_from(seats).ok().filter(|n| G::SEATS.contains(n)).ok_or_else(|| {
                let range =
                    if least == most { least.to_string() } else { format!("{least} to {most}") };
                Error::Request(format!("{} is for {range} players, not {seats}.", G::NAME))
            })?;
        let (Label { name: pack_name, rules, .. }, pack) = label::read::<G>(pack_text)?;
        let (rules, pack_digest) = (choose(rules)?, G::pack_digest(&pack));
        let game = G::new(pack, &rules, seats)?;
        let (actions, host_actions) = (game.every_action(), game.host_actions());
        let numbers = actions.iter().chain(&host_actions).copied().zip(0..).collect();
        let playouts = rules.get(&HouseRule::BOT_BUDGET);
        Ok(Self {
            game,
            seats,
            rules,
            playouts,
            pack_name,
            pack_text: pack_text.into(),
            pack_digest,
            upgrade: None,
            actions,
            host_actions,
            numbers,
        })
    }

    /// The action with this number.
    pub(crate) fn action(&self, number: u32) -> G::Action {
        let number = number as usize;
        *self.actions.get(number).unwrap_or_else(|| &self.host_actions[number - self.actions.len()])
    }

    /// What a bot may spend on a move.
    pub(crate) fn budget<'a>(&self, halt: &'a Halt) -> Budget<'a> {
        Budget::usual(halt).of(self.playouts)
    }
}

impl<G: RealTime> Setup<G> {
    /// Checks a player list, and tidies its spelling.
    pub(crate) fn seat_players(&self, names: &[String]) -> Result<Vec<Player>> {
        if names.len() != usize::from(self.seats) {
            return Err(Error::Request(format!(
                "{} names can't fill {} seats.",
                names.len(),
                self.seats
            )));
        }
        let mut players: Vec<Player> = Vec::with_capacity(names.len());
        for name in names {
            if let Some(own) = name.strip_prefix(SCRIPT).filter(|own| !own.trim().is_empty()) {
                let own: String = text::printable(own).chars().take(MAX_NAME - 2).collect();
                players.push(Player { name: format!("{SCRIPT}{own}"), level: None });
                continue;
            }
            let level = Level::of(name)?.map(Level::check::<G>).transpose()?;
            let name = level.map_or_else(|| text::printable(name), |level| level.name().into());
            if !(1..=MAX_NAME).contains(&name.chars().count()) {
                return Err(Error::Request(format!(
                    "A name needs 1 to {MAX_NAME} characters, and {} does not fit.",
                    text::quote(&name)
                )));
            }
            if level.is_none() && players.iter().any(|other| other.name == name) {
                return Err(Error::Request(format!(
                    "Two players are called {}. Give each a name of their own.",
                    text::quote(&name)
                )));
            }
            players.push(Player { name, level });
        }
        Ok(players)
    }
}

#[derive(Clone)]
pub(crate) struct Player {
    pub name: String,
    pub level: Option<Level>,
}

impl Player {
    /// The player of a name that has been checked already.
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), level: Level::of(name).ok().flatten() }
    }

    /// The name of the user's bot that plays here, if one does.
    pub fn script(&self) -> Option<&str> {
        self.name.strip_prefix(SCRIPT)
    }

    pub fn is_person(&self) -> bool {
        self.level.is_none() && self.script().is_none()
    }
}

/// Names for the screen. Bots of one name are told apart by their seats.
pub(crate) fn titles(players: &[Player]) -> Vec<String> {
    let title = |(seat, player): (usize, &Player)| {
        let title = player.level.map(Level::title).or(player.script()).unwrap_or(&player.name);
        let is_alone = players.iter().filter(|other| other.name == player.name).count() == 1;
        if is_alone { title.into() } else { format!("{title} {}", seat + 1) }
    };
    players.iter().enumerate().map(title).collect()
}
