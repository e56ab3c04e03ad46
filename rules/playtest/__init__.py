"""Bots play a variant many times, to say how hard its phases are and how long it takes."""
