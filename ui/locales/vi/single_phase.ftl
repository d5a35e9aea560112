phase10-single-goal = **Giai đoạn:** { $needs }
phase10-single-you-are-down = **Đã hạ giai đoạn.**
phase10-single-laid-down = { $name } hạ giai đoạn ({ $needs }).
phase10-single-laid = ✓ xong: { $needs }
phase10-single-missed = lỡ: { $needs }
