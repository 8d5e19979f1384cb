"""Pictures of the table, as plain functions from a scene to a grid of cells. No markup is ever parsed."""
