"""The neural network that evaluates a position, and the tree search that it guides."""
