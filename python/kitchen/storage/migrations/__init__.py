"""Upgrades files from earlier releases. The Rust core converts saves and weeks."""
