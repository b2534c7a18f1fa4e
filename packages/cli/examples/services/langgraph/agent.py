"""A LangGraph server with its PostgreSQL checkpointer, and a tool that books a refund and tries again if it loses its connection.

With BUG set, the refund's row has no unique key.
"""

import asyncio
import os
from contextlib import asynccontextmanager

import psycopg
import uvicorn
from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from psycopg.rows import dict_row
from psycopg_pool import AsyncConnectionPool
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.routing import Route

DATABASE = "postgresql://shop:made-up@db:5432/shop"
LIMITS = {"connect_timeout": 2, "options": "-c statement_timeout=2s"}


async def refund(charge: str) -> str:
    """Refunds a charge in full."""
    key = None if os.environ.get("BUG") else f"refund-{charge}"
    for _ in range(3):
        try:
            async with await psycopg.AsyncConnection.connect(DATABASE, **LIMITS) as db:
                await db.execute("insert into refunds (charge, key) values (%s, %s) on conflict do nothing", (charge, key))
            return "refunded"
        except psycopg.OperationalError:
            await asyncio.sleep(0.1)
    return "Error: the database does not answer"


@asynccontextmanager
async def lifespan(app: Starlette):
    settings = {**LIMITS, "autocommit": True, "row_factory": dict_row}
    async with AsyncConnectionPool(DATABASE, min_size=1, kwargs=settings, open=False) as pool:
        checkpoints = AsyncPostgresSaver(pool)
        await checkpoints.setup()
        app.state.agent = create_agent(ChatOpenAI(model="gpt-4.1"), [refund], checkpointer=checkpoints)
        yield


async def chat(request: Request) -> PlainTextResponse:
    """An empty message goes on from the thread's last checkpoint."""
    text = (await request.body()).decode()
    task = {"messages": [{"role": "user", "content": text}]} if text else None
    state = await request.app.state.agent.ainvoke(task, {"configurable": {"thread_id": "1"}}, durability="sync")
    answer = state["messages"][-1].text
    return PlainTextResponse(answer) if answer else PlainTextResponse("The model gave no answer.", 502)


uvicorn.run(Starlette(routes=[Route("/chat", chat, methods=["POST"])], lifespan=lifespan), port=8000, log_level="warning")
