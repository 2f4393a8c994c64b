"""Every sentence that Python says.

`message` and `language` turn phrases into words, and `catalogues/` holds the translations. Each
other module holds the phrases of one feature or one subject. A module loads with the code that
imports it, so the first move's words stand apart from the rest.
"""
