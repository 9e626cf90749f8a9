"""The web application."""

import contextlib
import mimetypes
import os
from collections.abc import AsyncIterator, Collection
from http import HTTPStatus

from fastapi import Depends, FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException as Refusal

from plotroom.kernel.errors import InputError, PlotroomError
from plotroom.web import editor, home, lab, seats
from plotroom.web.consent import Question
from plotroom.web.guard import Guard
from plotroom.web.pages import for_the_browser, render
from plotroom.web.room import Room, TheRoom, require_host

_COOKIE_SECONDS = 30 * 24 * 3600


def create_app(room: Room, names: Collection[str] = ()) -> FastAPI:
    """`names` are the host names, besides `localhost`, under which it may be reached."""

    @contextlib.asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        yield
        room.studies.close()
        room.games.close()

    app = FastAPI(openapi_url=None, lifespan=lifespan)
    app.state.room = room
    app.add_middleware(Guard, names=names)
    # Windows' registry may call scripts plain text, and a browser then refuses to run them.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(packages=[("plotroom.web", "static")]))
    app.get("/host/{key}")(_admit_host)
    app.include_router(seats.routes)
    for pages in (home, editor, lab):
        app.include_router(pages.routes, dependencies=[Depends(require_host)])
    for kind in (PlotroomError, Refusal, RequestValidationError):
        app.add_exception_handler(kind, _explain)
    app.exception_handler(Question)(_ask)
    return app


def _admit_host(room: TheRoom, key: str) -> Response:
    """The key moves to a cookie, so that no screenshot shows it."""
    if not room.keys.is_host(key):
        raise HTTPException(403, "That is not this table's link. `plotroom serve` prints it.")
    response = RedirectResponse("/", 303)
    response.set_cookie(room.cookie, key, _COOKIE_SECONDS, httponly=True, samesite="lax")
    return response


def _ask(request: Request, question: Question) -> Response:
    return JSONResponse(question.parts, HTTPStatus.PRECONDITION_REQUIRED)


def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        status, message = error.status_code, error.detail
    elif isinstance(error, RequestValidationError):
        faults = (f"{fault['loc'][-1]}: {fault['msg']}." for fault in error.errors()[:5])
        status, message = 422, "\n".join(faults)
    else:
        status = 400 if isinstance(error, InputError) else 500
        folder = f"{request.app.state.room.folder.path}{os.sep}"
        message = for_the_browser(error).replace(folder, "")
    if "text/html" in request.headers.get("accept", ""):
        return HTMLResponse(render("error", message=message), status)
    return JSONResponse({"error": message}, status)
