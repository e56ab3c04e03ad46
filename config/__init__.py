"""Settings, routes and the two entry points: the ASGI application and the command."""
