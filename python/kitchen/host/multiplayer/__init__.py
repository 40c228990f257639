"""Multiplayer rooms: seating, joining and votes. There is no network code here."""
