"""The app's screens. The base classes are here, and the subpackages group the rest."""
