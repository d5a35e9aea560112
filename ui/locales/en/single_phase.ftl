## A game of one phase, such as the daily deal, names the phase by its groups, and not by a number.

phase10-single-goal = **Your phase:** { $needs }
phase10-single-you-are-down = **Your phase is down.**
phase10-single-laid-down = { $name } laid down the phase ({ $needs }).
phase10-single-laid = ✓ finished { $needs }
phase10-single-missed = missed { $needs }
