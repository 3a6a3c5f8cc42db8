# What a page says at its top when its address has ?done=KEY.
saved: Saved.
signed-out: You are signed out.
signed-out-everywhere: You are signed out on every device.
mailed: If that account has an email address, a link is on its way. It works for an hour.
password: Your password is changed, and every other device is signed out.
linked: Discord is linked. You can sign in with it from now on.
unlinked: Discord is unlinked.
discord-refused: Discord sign-in was cancelled. Nothing has changed.
webhook: Saved. We have sent a first message to that channel.
revoked: That token no longer works.
deleted: Your account is deleted. Thank you for playing.
reported: Thank you. This server's admins will read your report.
acted: Done, and written in the log.
rated: Rated matches need an account, so that your rating has somewhere to live.
room-closed: That room has closed.
