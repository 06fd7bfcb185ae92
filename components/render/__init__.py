"""A scene in a format: page markup, Plotly figures, pictures, the stand-alone tables."""
