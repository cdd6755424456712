"""The study board: a game with tried moves and comments, and what the engine may say of it."""
