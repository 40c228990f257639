"""Widgets and screens that all the games share."""
