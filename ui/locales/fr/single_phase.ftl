phase10-single-goal = **Ta phase :** { $needs }
phase10-single-you-are-down = **Ta phase est posée.**
phase10-single-laid-down = { $name } pose la phase ({ $needs }).
phase10-single-laid = ✓ réussi : { $needs }
phase10-single-missed = raté : { $needs }
