"""The app, with the widgets and screens that all the games share."""
