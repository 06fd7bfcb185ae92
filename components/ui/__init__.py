"""The page. Each part has a `layout()`, and `updates(frame)` to fill it for a view."""
