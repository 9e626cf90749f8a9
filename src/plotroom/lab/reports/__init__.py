"""How a study is shown: one `Page`, for the terminal and for HTML, and rows for CSV."""
