"""Speed, memory and accuracy, each measured against a peer or baseline in the same run."""
