refused-too-fast = You are sending requests too fast, so I am ignoring some, starting with this one. Wait a few seconds, then try again.
