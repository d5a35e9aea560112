phase10-single-goal = **Deine Phase:** { $needs }
phase10-single-you-are-down = **Deine Phase liegt aus.**
phase10-single-laid-down = { $name } legt die Phase aus ({ $needs }).
phase10-single-laid = ✓ geschafft: { $needs }
phase10-single-missed = verpasst: { $needs }
