"""The bots, in four rooms.

`play` chooses steps, `study` judges games, `guide` offers turns, and `arena` holds matches.
"""
