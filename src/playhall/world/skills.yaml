# How well a bot of each level handles mouse and keys.
easy: {reaction-s: 0.65, turn-deg-s: 200, aim-error-deg: 3.4, flick-error: 0.2, tracking: 0.55}
normal: {reaction-s: 0.42, turn-deg-s: 330, aim-error-deg: 2.0, flick-error: 0.13, tracking: 0.75}
hard: {reaction-s: 0.25, turn-deg-s: 520, aim-error-deg: 0.9, flick-error: 0.07, tracking: 0.92}
