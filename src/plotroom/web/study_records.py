"""What the server and a study's process tell each other, and what is kept of a study."""

import datetime
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from plotroom.formats.workbook_writer import Sheet
from plotroom.kernel.files import write_text
from plotroom.lab.queries import Query
from plotroom.lab.samples import Sample, SampleTwins


class StudyRequest(BaseModel):
    scenario: dict[str, Any]
    query: Query
    plugins: list[str]  # the server's own
    evidence: str = ""  # to rerun, in place of the query


class News(BaseModel):
    status: str
    done: float = 0
    html: str = ""
    error: str = ""
    is_over: bool = False
    samples: list[Sample] = []
    twins: list[SampleTwins] = []
    files: dict[str, str] = {}  # by suffix
    sheets: dict[str, Sheet] = {}  # of its workbook
    posts: dict[str, str] = {}  # by format


class StudyRecord(BaseModel):
    name: str  # of its scenario
    order: StudyRequest
    news: News
    began: datetime.datetime | None = None

    def keep(self, file: Path) -> None:
        write_text(file, self.model_dump_json(), overwrite=True, private=True)
