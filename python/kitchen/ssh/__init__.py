"""Guests' terminals, over SSH. It carries bytes, and knows no screen."""
