"""Figures for notebooks and scripts, drawn from the same scenes as the page."""
