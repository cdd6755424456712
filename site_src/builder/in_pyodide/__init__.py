"""Programs that run inside Pyodide. The builder only reads their source."""
