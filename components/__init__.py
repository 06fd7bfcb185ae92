"""The app. Imports point one way: ui, web → render → scene → model → metrics."""

# `metrics` is top-level in a checkout, and a sibling of this package once installed.
if __name__ == "components":
    import metrics
else:
    from .. import metrics  # type: ignore[misc, no-redef]

__all__ = ["metrics"]
