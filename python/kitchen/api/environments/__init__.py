"""The environments that `kitchen.pettingzoo` offers."""
