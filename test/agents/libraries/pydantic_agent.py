"""An agent on pydantic-ai whose tool is a plain function. Its argument chooses how the answer is shaped."""

import os
import sys

from pydantic import BaseModel
from pydantic_ai import Agent, ModelRetry, NativeOutput


class Receipt(BaseModel):
    charged: bool
    note: str


def charge(order: int) -> str:
    if order == 0:
        raise ModelRetry("There is no order 0.")
    if order == 1:
        return "Kein Glück"
    with open("ledger.txt", "a") as ledger:
        ledger.write(f"order-{order}\n")
    return f"Receipt {os.getpid()}"


shape = {"text": str, "tool": Receipt, "native": NativeOutput(Receipt)}[sys.argv[1]]
output = Agent("openai-chat:gpt-5", tools=[charge], output_type=shape).run_sync(os.environ["CHAOS_TASK"]).output
print(output if shape is str else "Charged." if output.charged else f"Not charged: {output.note}")
