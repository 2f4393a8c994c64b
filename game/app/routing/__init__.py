"""Routes, their addresses, the browser's history, and the way from a route to its screen."""
