"""A table with guests: its screens, each guest's own app, and what runs them together."""
