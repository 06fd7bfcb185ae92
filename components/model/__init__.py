"""What the reader asked for: the view, its link, typed input and lessons."""
