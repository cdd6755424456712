"""Batters the site with seeded random input: python -m tools.monkey [--actions N] [--seed N]

It fails on a console error, a stuck board, a lost game or study, or an award that was not earned.
"""
