mod coach;
mod expert;
mod properties;
mod rules;
mod table;

const DECK: &str =
    include_str!("../../../../../python/kitchen/games/takeout/packs/night-market.toml");
