# Keeps every result whole in the conversation. Stock DSH moves a large one to a file.
- { id: spill-policy, disabled: true }
- { id: tool-result-pruner, disabled: true }
