"""A stock of items in SQLite, over streamable HTTP, on the official Python SDK: sqlite-server.py PORT [racy]"""

import asyncio
import json
import sqlite3
import sys

from mcp.server.mcpserver import MCPServer
from mcp.types import ToolAnnotations

racy = "racy" in sys.argv
database = sqlite3.connect("stock.db", isolation_level=None)
database.execute("create table if not exists stock (item text primary key, count integer)")
server = MCPServer("stock", log_level="ERROR")


@server.tool()
async def add(item: str, count: int) -> str:
    database.execute("insert or ignore into stock values (?, 0)", (item,))
    (old,) = database.execute("select count from stock where item = ?", (item,)).fetchone()
    await asyncio.sleep(0.1)
    if racy:
        database.execute("update stock set count = ? where item = ?", (old + count, item))
    else:
        database.execute("update stock set count = count + ? where item = ?", (count, item))
    return "added"


@server.tool(annotations=ToolAnnotations(read_only_hint=True))
async def counts() -> str:
    return json.dumps(database.execute("select * from stock where count > 0 order by item").fetchall())


server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[1]))
