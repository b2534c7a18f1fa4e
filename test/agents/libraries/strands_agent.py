"""Strands on its default model, Bedrock, and a tokenizer that is fetched at the start. With BUG set, its tool sends no idempotency key."""

import json
import os
import urllib.request

import tiktoken
from strands import Agent, tool

TASK = os.environ["CHAOS_TASK"]
assert tiktoken.get_encoding("cl100k_base").encode("hello") == [15339]


@tool
def book_table(name: str) -> str:
    """Books a table for this guest."""
    headers = {} if os.environ.get("BUG") else {"Idempotency-Key": name}
    request = urllib.request.Request("https://api.tables.test/bookings", json.dumps({"name": name}).encode(), headers)
    return f"Booked: {json.load(urllib.request.urlopen(request, timeout=3))['reference']}"


print(Agent(tools=[book_table], callback_handler=None)(TASK))
