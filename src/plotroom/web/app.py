"""The web application."""

import mimetypes
import os
from http import HTTPStatus

from fastapi import Depends, FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException as Refusal

from plotroom.kernel.errors import InputError, PlotroomError
from plotroom.web import (
    campaigns,
    editor,
    home,
    lab,
    library_pages,
    onward_routes,
    post,
    scenario_files,
    seats,
)
from plotroom.web.consent import Question
from plotroom.web.guard import Guard
from plotroom.web.pages import for_the_browser, render
from plotroom.web.practising import StillPractising
from plotroom.web.room import Room, TheRoom, require_host

_COOKIE_SECONDS = 30 * 24 * 3600
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def create_app(room: Room) -> FastAPI:
    # A redirect for a stray slash would lead from an HTTPS tunnel to plain HTTP, key and all.
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.room = room
    app.add_middleware(Guard, reach=room.reach)
    # Windows' registry may call any of these plain text, and a browser then refuses it.
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(packages=[("plotroom.web", "static")]))
    app.get("/host/{key}")(_admit_host)
    app.include_router(seats.routes)
    app.include_router(onward_routes.routes)
    app.include_router(post.routes)
    for pages in (home, campaigns, editor, scenario_files, library_pages, lab):
        app.include_router(pages.routes, dependencies=[Depends(require_host)])
    for kind in (PlotroomError, Refusal, RequestValidationError):
        app.add_exception_handler(kind, _explain)
    app.exception_handler(Question)(_ask)
    app.exception_handler(StillPractising)(_put_off)
    return app


def _admit_host(request: Request, room: TheRoom, key: str) -> Response:
    """The key moves to a cookie, so that no screenshot shows it."""
    if not room.keys.is_host(key):
        raise HTTPException(403, "That is not this table's link. `plotroom serve` prints it.")
    response = RedirectResponse("/", 303)
    is_secure = f"https://{request.headers['host']}" == room.reach.url
    response.set_cookie(
        room.cookie, key, _COOKIE_SECONDS, secure=is_secure, httponly=True, samesite="lax"
    )
    return response


def _ask(request: Request, question: Question) -> Response:
    return JSONResponse(question.parts, HTTPStatus.PRECONDITION_REQUIRED)


def _put_off(request: Request, wait: StillPractising) -> Response:
    return JSONResponse(wait.parts, HTTPStatus.TOO_EARLY)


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
