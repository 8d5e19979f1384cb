"""A class: its records, sign-in codes, assignments and the figures of its report. Nothing here draws."""
