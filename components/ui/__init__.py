"""The page, in Dash. Each part has `layout(view)`, and `register(app)` for its own callbacks.

A part that follows the view also lists its `OUTPUTS`, and gives their values in `update(change)`.
`page.py` joins those into one callback, so that a step of a drag is one request.
"""
