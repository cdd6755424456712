"""The records in the browser, and how they are checked. It knows no match and no ladder."""
