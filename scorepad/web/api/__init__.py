"""The documented JSON interface, `/api/v1`. `static/openapi.json` describes it."""
