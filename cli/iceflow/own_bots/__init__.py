"""Bots of one's own. Each runs in a process apart, so that its faults harm nothing but its game.

This is part of the command, which the server cannot import: no server ever loads such code.
"""
