"""The games and the bot that `kitchen.openspiel` offers."""
