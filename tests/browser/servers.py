"""A stand-in for a static host, whose files and habits a test can change."""

import threading

from tools.site.serve import LOOPBACK, Handler, Server, running

PAGES_HEADERS = {"Access-Control-Allow-Origin": "*", "Cache-Control": "max-age=600"}


def missing(handler, data):
    handler.send_error(404)


def cut_halfway(handler, data):
    handler.send_response(200)
    handler.send_header("Content-Length", str(len(data)))
    handler.end_headers()
    handler.wfile.write(data[: len(data) // 2])
    handler.close_connection = True


def stall(handler, data):
    handler.server.host.closing.wait()
    handler.close_connection = True


def answer_with_a_page(handler, data):
    handler.send_file("portal.html", b"<!doctype html>\n<title>Sign in to the Wi-Fi</title>")


def once(fault):
    """Only the first request meets the fault."""
    left = [fault]
    return lambda handler, data: left.pop()(handler, data) if left else Handler.do_GET(handler)


class FaultyHandler(Handler):
    def do_GET(self):  # noqa: N802
        host = self.server.host
        path = self.path.partition("?")[0].removeprefix("/")
        host.requests.append(path)
        if host.is_down:
            self.close_connection = True
        elif host.forbids_folders and path.endswith("/"):
            self.send_error(403)
        elif fault := host.faults.get(path.rpartition("/")[2]):
            fault(self, host.find(path))
        else:
            super().do_GET()

    def content_type(self, suffix):
        types = self.server.host.types
        return (
            types.get(suffix, "application/octet-stream") if types else super().content_type(suffix)
        )


class Host:
    """Serves sites under sub-paths. `faults` says by file name what to do in place of answering."""

    def __init__(self, headers=None):
        self.files, self.requests, self.faults, self.types = {}, [], {}, {}
        self.is_down = self.forbids_folders = False
        self.closing = threading.Event()
        server = Server(LOOPBACK, 0, self.find, FaultyHandler)
        server.host = self
        self.headers = server.headers = dict(headers or {})
        self._running = running(server)

    def __enter__(self):
        self.origin = self._running.__enter__()
        return self

    def __exit__(self, *error):
        self.is_down = True
        self.closing.set()
        self._running.__exit__(*error)

    def find(self, path):
        return self.files.get(path + "index.html" if path.endswith("/") else path)

    def deploy(self, site, folder="games/dots/"):
        kept = {path: data for path, data in self.files.items() if not path.startswith(folder)}
        self.files = kept | {folder + path: data for path, data in site.items()}
        return self.origin + folder
