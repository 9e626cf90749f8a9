"""Asking first. The page shows the question, and on a yes sends its request again."""

from pydantic import BaseModel


class Question(Exception):
    def __init__(self, question: str, verb: str, details: tuple[str, ...], html: str) -> None:
        super().__init__(question)
        self.parts = {"question": question, "verb": verb, "details": details, "html": html}


class Consent(BaseModel):
    """Part of any request that may cost the user something."""

    is_agreed: bool = False

    def require(self, question: str, verb: str, *details: str, html: str = "") -> None:
        """`verb` is the word on the button that agrees. `html` is shown below the details."""
        if not self.is_agreed:
            raise Question(question, verb, details, html)
