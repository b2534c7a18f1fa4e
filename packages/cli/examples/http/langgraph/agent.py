"""LangGraph with a SQLite checkpointer, and a tool that retries with tenacity. With --resume, it goes on from its checkpoint.

With BUG set, each try gets a new idempotency key.
"""

import os
import signal
import sys
import uuid
from pathlib import Path

import httpx
from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.sqlite import SqliteSaver
from tenacity import RetryCallState, retry, retry_if_exception, stop_after_attempt

# A tool runs in a thread, which a KeyboardInterrupt would leave sending and retrying.
signal.signal(signal.SIGINT, signal.SIG_DFL)


def is_passing(error: BaseException) -> bool:
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.status_code == 429 or error.response.is_server_error
    return isinstance(error, httpx.TransportError)


def pause(state: RetryCallState) -> float:
    response = getattr(state.outcome.exception(), "response", None)
    return float(response.headers.get("Retry-After", 0.1)) if response is not None else 0.1


@retry(retry=retry_if_exception(is_passing), wait=pause, stop=stop_after_attempt(3), reraise=True)
def post_refund(charge: str) -> dict:
    key = str(uuid.uuid4()) if os.environ.get("BUG") else f"refund-{charge}"
    url = "https://api.pay.test/v1/refunds"
    return httpx.post(url, json={"charge": charge}, headers={"Idempotency-Key": key}, timeout=3).raise_for_status().json()


def refund(charge: str) -> str:
    """Refunds a charge in full."""
    try:
        return post_refund(charge)["status"]
    except httpx.HTTPError as error:
        return f"Error: {error}"


with SqliteSaver.from_conn_string(str(Path.home() / "checkpoints.db")) as checkpoints:
    agent = create_agent(ChatOpenAI(model="gpt-4.1"), [refund], checkpointer=checkpoints)
    task = None if "--resume" in sys.argv else {"messages": [{"role": "user", "content": os.environ["CHAOS_TASK"]}]}
    state = agent.invoke(task, {"configurable": {"thread_id": "1"}}, durability="sync")
print(state["messages"][-1].text)
