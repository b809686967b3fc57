refused-too-fast = You are sending requests too fast, so I am ignoring some, starting with this one. Wait a few seconds, then try again.
refused-overloaded = I am busy, and nothing was played. Try again in a few seconds.
