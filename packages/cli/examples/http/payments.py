"""A payment service that keeps its refunds in SQLite. It honours Idempotency-Key, as Stripe does."""

import json
import sqlite3
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

DATABASE = "payments.db"


class Refunds(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        fields = json.loads(body) if body.startswith("{") else dict(parse_qsl(body))
        with sqlite3.connect(DATABASE) as database:
            row = (fields["charge"], self.headers["Idempotency-Key"])
            database.execute("insert or ignore into refunds values (?, ?)", row)
        reply = json.dumps({"object": "refund", "id": f"re_{fields['charge']}", "status": "succeeded"}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)


sqlite3.connect(DATABASE).execute("create table if not exists refunds (charge, idempotency_key unique)")
ThreadingHTTPServer(("127.0.0.1", 8801), Refunds).serve_forever()
