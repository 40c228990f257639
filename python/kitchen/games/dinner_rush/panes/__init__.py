"""One pane for each role of the first edition. Each module is a `room.Painter`."""
