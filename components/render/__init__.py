"""A scene in a format: page markup, Plotly figures, pictures, the stand-alone tables."""

PICTURE_SIZE = (1200, 630)
"""Here, so that it can be read without importing matplotlib."""
