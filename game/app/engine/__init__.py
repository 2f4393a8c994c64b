"""The computer's thinking: the worker, and the jobs that screens wait for."""
