"""Games by post: a side gets a digest with a form, and sends the form back as its turn."""
