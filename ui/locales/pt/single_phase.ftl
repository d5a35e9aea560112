phase10-single-goal = **Sua fase:** { $needs }
phase10-single-you-are-down = **Sua fase foi baixada.**
phase10-single-laid-down = { $name } baixou a fase ({ $needs }).
phase10-single-laid = ✓ fez: { $needs }
phase10-single-missed = não fez: { $needs }
