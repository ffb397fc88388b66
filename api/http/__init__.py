"""The Litestar application, and the uvicorn server that runs it."""
