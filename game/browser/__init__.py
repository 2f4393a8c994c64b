"""The page. Only this layer and the entry points touch JavaScript."""
