"""HTTP: the application, exports, previews, limits and caching."""
