"""From a key and a response to a verdict: value first, then precision and form."""
