"""What earlier releases stored, brought up to date. Rust converts saves and weeks themselves."""
