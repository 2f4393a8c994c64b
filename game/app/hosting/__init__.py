"""Life inside another site's frame: its commands, its messages and its saves."""
