"""The browser table, the API's page and the offline viewer."""
