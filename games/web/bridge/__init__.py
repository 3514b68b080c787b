"""The browser, as Python sees it. It keeps Pyodide's quirks in one place, and knows no game."""
