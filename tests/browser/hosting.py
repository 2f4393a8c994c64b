"""A stand-in for a static host, whose files a test can change or cut off."""

from tools.serve import LOOPBACK, Handler, Server, running


class CuttingHandler(Handler):
    def do_GET(self):  # noqa: N802
        host = self.server.host
        path = self.path.partition("?")[0].removeprefix("/")
        host.requests.append(path)
        if host.is_down:
            self.close_connection = True
        elif host.forbids_folders and path.endswith("/"):
            self.send_error(403)
        elif host.cut and path.endswith(host.cut):
            data = host.find(path)
            self.send_response(200)
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data[: len(data) // 2])
            self.close_connection = True
        else:
            super().do_GET()


class Host:
    """Serves sites under sub-paths. With `cors`, it sends what GitHub Pages sends."""

    def __init__(self, cors=False):
        self.files, self.requests = {}, []
        self.is_down = self.forbids_folders = False
        self.cut = None
        server = Server(LOOPBACK, 0, self.find, CuttingHandler)
        server.host = self
        server.headers = (
            {"Access-Control-Allow-Origin": "*", "Cache-Control": "max-age=600"} if cors else {}
        )
        self._running = running(server)

    def __enter__(self):
        self.origin = self._running.__enter__()
        return self

    def __exit__(self, *error):
        self.is_down = True
        self._running.__exit__(*error)

    def find(self, path):
        return self.files.get(path + "index.html" if path.endswith("/") else path)

    def deploy(self, site, folder="games/dots/"):
        kept = {path: data for path, data in self.files.items() if not path.startswith(folder)}
        self.files = kept | {folder + path: data for path, data in site.items()}
        return self.origin + folder
