"""A web host for the built site."""

import os
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

# Those of stock nginx that matter here. It has none for .mjs.
NGINX_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "application/javascript",
    "json": "application/json",
    "png": "image/png",
    "wasm": "application/wasm",
}


class Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        return NGINX_TYPES.get(path.rpartition(".")[2], "application/octet-stream")

    def copyfile(self, source, out):
        self.server.sent += os.fstat(source.fileno()).st_size
        super().copyfile(source, out)

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    """The site is ``web`` in that folder, so it is under a path, as a host of many sites would serve it."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        server.address, server.sent = f"http://127.0.0.1:{server.server_port}/web/", 0
        yield server
        server.shutdown()
