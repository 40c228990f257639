"""A room with guests: who sits where, and what needs everyone's yes. It knows no network."""
