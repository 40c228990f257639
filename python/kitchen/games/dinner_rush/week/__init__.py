"""Restaurant Week, our own campaign of five short shifts. Its rules are in Rust."""
