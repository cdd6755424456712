"""A teacher's classes: reading names and codes, keeping them, and adding them up."""
