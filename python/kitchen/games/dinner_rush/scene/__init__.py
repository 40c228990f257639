"""The kitchen in pixels. Both editions stage their stations with these parts."""
