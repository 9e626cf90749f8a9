"""Standing orders in words: `WHO [if CONDITION]: QUESTION ANSWER`."""

from plotroom.orders.books import Mixture, book_of, orders_from
from plotroom.orders.glossary import Glossary
from plotroom.orders.topics import Topic, topics_of

__all__ = ["Glossary", "Mixture", "Topic", "book_of", "orders_from", "topics_of"]
