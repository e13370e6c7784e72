"""How well the model predicts answers that it has not seen."""
