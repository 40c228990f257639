"""Guests' connections. It carries bytes, and knows no screen."""
