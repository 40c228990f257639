"""The lab: bots play many games, and reports say what happened and how sure that is."""
