"""From marks to a score, a verdict and the results that a trainee is shown."""
