"""One pane for each role. Each module is a `room.Painter`."""
