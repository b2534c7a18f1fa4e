"""An agent on LangGraph, over Chat Completions. Its checkpoints let a later process go on from where it stopped."""

import asyncio
import json
import os
from pathlib import Path

from langchain.agents import create_agent
from langchain_mcp_adapters.client import MultiServerMCPClient
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver


def connection(server: dict) -> dict:
    if "url" in server:
        return {"transport": "streamable_http", "url": server["url"]}
    return {"transport": "stdio", **server}


async def main() -> None:
    servers = json.loads(Path(os.environ["CHAOS_MCP_CONFIG"]).read_text())["mcpServers"]
    tools = await MultiServerMCPClient({name: connection(server) for name, server in servers.items()}).get_tools()
    model = ChatOpenAI(model="gpt-4.1", base_url=os.environ["CHAOS_MODEL_URL"])
    async with AsyncSqliteSaver.from_conn_string(str(Path.home() / "checkpoints.db")) as checkpoints:
        agent = create_agent(model, tools, checkpointer=checkpoints)
        task = {"messages": [{"role": "user", "content": os.environ["CHAOS_TASK"]}]}
        state = await agent.ainvoke(task, {"configurable": {"thread_id": "1"}}, durability="sync")
    print(state["messages"][-1].text)


asyncio.run(main())
