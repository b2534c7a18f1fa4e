"""An agent on LangGraph whose tool is a plain function."""

import os

from langchain.agents import create_agent
from langchain_core.tools import StructuredTool, ToolException
from langchain_openai import ChatOpenAI


def charge(order: int) -> str:
    """Charges an order."""
    if order == 0:
        raise ToolException("Error: there is no order 0.")
    if order == 1:
        return "Kein Glück"
    with open("ledger.txt", "a") as ledger:
        ledger.write(f"order-{order}\n")
    return f"Receipt {os.getpid()}"


agent = create_agent(ChatOpenAI(model="gpt-4.1"), [StructuredTool.from_function(charge, handle_tool_error=True)])
print(agent.invoke({"messages": [{"role": "user", "content": os.environ["CHAOS_TASK"]}]})["messages"][-1].text)
