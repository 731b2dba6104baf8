"""`sushi-score serve`: uvicorn, the greeting, and the layer in which phones wait."""
