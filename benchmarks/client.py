"""One reader's kept-alive connection."""

import http.client

import brotli
import orjson


class Client:
    def __init__(self, server):
        self.connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)

    def request(self, path, body=None):
        """The bytes as sent. Any status but 200 raises."""
        headers = {"Accept-Encoding": "br, gzip", "Content-Type": "application/json"}
        self.connection.request("POST" if body else "GET", path, body, headers)
        reply = self.connection.getresponse()
        content = reply.read()
        if reply.status != 200:
            raise http.client.HTTPException(f"{path}: {reply.status}")
        return content

    def call(self, body):
        return self.request("/_dash-update-component", orjson.dumps(body))

    def answer(self, body):
        return orjson.loads(brotli.decompress(self.call(body)))["response"]
