"""Turns a player's keys and clicks into moves."""
