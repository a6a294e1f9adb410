"""The application in a browser's worker, under Pyodide. `page/site` is its JavaScript half."""
