"""The bots, in three rooms: `play` chooses steps, `study` judges games, `arena` holds matches."""
