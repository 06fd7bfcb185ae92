"""Figures for notebooks and scripts, drawn from the same scenes as the page."""

from .fields import field, landscape

__all__ = ["field", "landscape"]
