"""Summaries of saved games, and the ratings computed from them."""
