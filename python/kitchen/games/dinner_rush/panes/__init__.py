"""One pane for each role. Each module has `BRIEFING`, `draw` and `jobs`, which names its keys."""
