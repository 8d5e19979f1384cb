"""A trainee's answers, matched to a round's steps and judged."""
