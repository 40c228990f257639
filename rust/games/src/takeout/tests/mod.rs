mod properties;
mod rules;

const DECK: &str =
    include_str!("../../../../../python/kitchen/games/takeout/packs/night-market.toml");
