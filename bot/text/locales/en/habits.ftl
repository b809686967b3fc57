command-orders = Play by post: standing orders, acting early, absence, catching up
command-orders-settings = Your time zone, quiet hours and reminders, on every server
option-orders-settings-time_zone = A large city that keeps your time
option-orders-settings-quiet_hours = Hours that do not count against your deadlines, such as 23-8; or “none”
option-orders-settings-dm_reminders = Also remind you of a deadline by direct message
option-orders-settings-wait_and_see = Be asked at your turn, rather than when the round opens

habits =
    ⚙️ **Your settings**, on every server
    Time zone: { $zone }
    Quiet hours: { $quiet }
    Reminders by direct message: { $reminders }
    Wait and see before acting: { $wait }
    -# Change them with the options of `/orders settings`.
habits-zone = { $zone }, where it is { $time }
habits-unset = not set
habits-yes = yes
habits-no = no
refused-quiet-needs-zone = Quiet hours need your time zone. Give `time_zone` as well.
