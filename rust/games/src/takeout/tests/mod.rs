mod coach;
mod effects;
mod expert;
mod grammar;
mod knowledge;
mod properties;
mod rules;
mod table;

const DECK: &str =
    include_str!("../../../../../python/kitchen/games/takeout/packs/night-market.toml");
