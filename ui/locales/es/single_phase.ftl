phase10-single-goal = **Tu fase:** { $needs }
phase10-single-you-are-down = **Ya bajaste tu fase.**
phase10-single-laid-down = { $name } bajó la fase ({ $needs }).
phase10-single-laid = ✓ completó: { $needs }
phase10-single-missed = no logró: { $needs }
