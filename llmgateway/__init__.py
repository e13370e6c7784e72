"""Every call to a language model. Start at `llmgateway.asking`."""
