"""Serves the site from memory, so that nothing else can be reached."""

import errno
import functools
import gzip
import socket
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote

from .errors import ToolError
from .finish import Site, Source, finish

LOOPBACK = "127.0.0.1"
TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


@functools.lru_cache(maxsize=256)
def compressed(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "Server"

    def do_GET(self) -> None:
        path = unquote(self.path.partition("?")[0]).removeprefix("/")
        try:
            data = self.server.find(path)
        except Exception as error:  # An edit can break any step of the build.
            explanation = "".join(traceback.format_exception_only(error))
            self.send_error(500, "The site could not be built", explanation)
            return
        if data is None:
            self.send_error(404)
        else:
            self.send_file(path, data)

    do_HEAD = do_GET  # noqa: N815

    def send_file(self, path: str, data: bytes) -> None:
        suffix = ".html" if path[-1:] in ("", "/") else PurePosixPath(path).suffix
        self.send_response(200)
        if "gzip" in self.headers.get("Accept-Encoding", ""):
            data = compressed(data)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", self.content_type(suffix))
        self.send_header("Content-Length", str(len(data)))
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(data)

    def content_type(self, suffix: str) -> str:
        return TYPES.get(suffix, "text/plain; charset=utf-8")

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not logged."""


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(
        self,
        host: str,
        port: int,
        find: Callable[[str], bytes | None],
        handler: type[Handler] = Handler,
    ) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self.find = find
        # A sandboxed frame has no origin of its own, so it may load only what allows any.
        self.headers = {"Access-Control-Allow-Origin": "*", "Cache-Control": "no-cache"}
        # On Windows this would let a second server take a port that is in use.
        self.allow_reuse_address = sys.platform != "win32"
        super().__init__((host, port), handler)

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            sys.excepthook(*sys.exc_info())


@contextmanager
def running(server: Server) -> Iterator[str]:
    """Serve in the background. Yields the address."""
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    with server:
        try:
            yield f"http://{LOOPBACK}:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def serving(site: Site) -> Iterator[str]:
    files = dict(site)
    with running(Server(LOOPBACK, 0, lambda path: files.get(path or "index.html"))) as address:
        yield address
    files.clear()  # a connection that is kept alive outlasts the server


def live_site(source: Source) -> Callable[[str], bytes | None]:
    """Builds again for each page load. The build before stays, for a tab that is still open."""
    sites: list[Site] = [finish(source(), live=True)]

    def find(path: str) -> bytes | None:
        is_page = not path or path.endswith(".html")
        if is_page and (site := finish(source(), live=True)) != sites[0]:
            sites[:] = [site, sites[0]]
        return next((site[key] for site in sites if (key := path or "index.html") in site), None)

    return find


def serve(source: Source, host: str, port: int) -> None:
    find = live_site(source)
    try:
        server = Server(host, port, find)
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            advice = "Stop the program that is using it, or choose another with --port."
            raise ToolError(f"Port {port} is already in use. {advice}") from None
        raise ToolError(f"Cannot listen on {host}, port {port}: {error}") from None
    everywhere = host in ("0.0.0.0", "::", "")
    shown = LOOPBACK if everywhere else f"[{host}]" if ":" in host else host
    print(
        f"Dots and Boxes is at http://{shown}:{server.server_port}/ (Ctrl+C stops it)", flush=True
    )
    if everywhere:
        print(f"Others on this network can use this computer's address, port {server.server_port}.")
    with server:
        server.serve_forever()
