"""The stored games in brief, and the ratings that come of them."""
