"""pydantic-ai behind FastAPI, with Stripe's client.

With BUG set, it leaves the idempotency key to that client. Its retries then share one, but a task that is sent again
after a restart gets another.
"""

import os

import stripe
import uvicorn
from fastapi import FastAPI, Request
from fastapi.responses import PlainTextResponse
from pydantic_ai import Agent

payments = stripe.StripeClient(
    "sk_test_made_up",
    base_addresses={"api": "https://api.stripe.test"},
    max_network_retries=2,
    http_client=stripe.RequestsClient(timeout=3),
)
agent = Agent("openai-chat:gpt-5")
app = FastAPI()


@agent.tool_plain
def refund(charge: str) -> str:
    """Refunds a charge in full."""
    options = {} if os.environ.get("BUG") else {"idempotency_key": f"refund-{charge}"}
    try:
        return payments.v1.refunds.create({"charge": charge}, options).status
    except stripe.StripeError as error:
        return f"Error: {error.user_message}"


@app.post("/tasks", response_class=PlainTextResponse)
async def run_task(request: Request) -> str:
    return (await agent.run((await request.body()).decode())).output


uvicorn.run(app, port=8802)
