phase10-single-goal = **Fasemu:** { $needs }
phase10-single-you-are-down = **Fasemu sudah turun.**
phase10-single-laid-down = { $name } menurunkan fase ({ $needs }).
phase10-single-laid = ✓ lolos: { $needs }
phase10-single-missed = gagal: { $needs }
