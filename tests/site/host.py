"""A plain static host on loopback, which sends no special headers."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Host(ThreadingHTTPServer):
    """Serves `folders`, a folder for each path, which a test may change as it goes.

    `asked` lists every request's path. `meddle(request)` may answer one itself, and return True.
    Scripts whose names are in `emptied` are served with nothing in them.
    """

    request_queue_size = 128

    def __init__(self, folder, path="/family/games/"):
        super().__init__(("127.0.0.1", 0), _Files)
        self.folders, self.asked, self.meddle = {path: folder}, [], lambda request: False
        self.emptied = set()
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.link = self.origin + path

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def run_first_in_workers(self, script):
        def meddle(request):
            if not request.path.endswith(("app-worker.js", "search-worker.js")):
                return False
            source = Path(request.translate_path(request.path)).read_text()
            return request.answer(f"{script};\n{source}".encode())

        self.meddle = meddle

    def handle_error(self, request, address):
        """A closed page drops its downloads."""


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path.split("/")[-1] in self.server.emptied:
            self.answer(b"")
        elif not self.server.meddle(self):
            super().do_GET()

    def answer(self, content, kind="text/javascript"):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(content)
        return True

    def translate_path(self, path):
        for start in sorted(self.server.folders, key=len, reverse=True):
            if f"{path}/".startswith(start):
                self.directory = str(self.server.folders[start])
                return super().translate_path(path[len(start) - 1 :])
        return ""

    def log_message(self, *message):
        pass
