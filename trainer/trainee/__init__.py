"""One trainee's menu, progress and what to practise next."""
