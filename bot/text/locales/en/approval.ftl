## The setting

command-config-approval = Manager: whether players' changes to their sheets wait for a GM
option-config-approval-changes = Players edit freely, or a GM approves each change
option-config-approval-channel = Where the GMs are told; leave it out to tell them where each request is made
choice-approval-free = Free (players edit as they like)
choice-approval-approved = Approved (a GM must agree)
config-approval-free = Players' changes: free
config-approval-approved = Players' changes: approved by { $gms }
config-approval-managers = those who can manage the server
config-approval-role = { $role } or a server manager
config-approval-channel = Requests go to { $channel }
config-approval-here = Requests are posted where they are made
config-approval-on = ✅ Players' edits, new characters, rests and XP now wait for a GM. Sheets stay as they are today.
config-approval-off = ✅ Players edit freely.
config-approval-no-role = Nobody is pinged, since there is no GM role: name one with `/config gm_role`.
config-approval-unmentionable = { $role } will not be pinged until its settings allow anyone to mention it.
config-requests-left = { $count ->
        [one] ⏳ One request still waits. It applies only if a GM approves it.
       *[other] ⏳ { $count } requests still wait. Each applies only if a GM approves it.
    }
refused-channel-needs-approval = A channel for requests goes with **Approved**: with free changes, there is no request.

## A request

request-about-edit = a change to a sheet
request-about-new = a new character
request-about-import = an import
request-about-copy = a copy of a character
request-about-hero = a ready-made hero
request-about-companion = a change of companion
request-about-revert = the revert of a change
request-about-rest = a rest
request-about-purchase = spending XP
request-about-fight = a fight's gains
requests-waiting = { $count ->
        [one] ⏳ One request waits for a GM.
       *[other] ⏳ { $count } requests wait for a GM.
    }
request-a-gm = a GM
request-waits = ⏳ Waiting for a GM's approval: { $about }
request-of-player = ⏳ { $player } asks for approval: { $about }
request-of-fight = ⏳ To approve: **the gains of a fight** in { $channel }, which the server's GMs did not run alone
request-applied = ✅ Approved by { $gm }: { $about }, for { $players }
request-refused = ❌ Refused by { $gm }: { $about }, for { $players }
request-withdrawn = ↩️ Withdrawn: { $about }, for { $players }
request-reverted = ↩️ Reverted since: { $about }, for { $players }
request-nothing-changed = Nothing has changed yet. You will be pinged with the answer.
request-then-join = You have not joined yet. Once a GM approves, you will be pinged with a button to join.
request-as-of-now = Compared with the sheet as it is now.
request-losses-counted = Wounds, and whatever was spent or handed over, counted when the fight ended.
request-obstacle = ⚠️ It cannot be approved for now. { $why }
request-left-out = ⚠️ Left out: { $why }
request-changed = ⚠️ **This has changed since you opened it.** Nothing was decided: read it again.
request-settled = It no longer waits, so this press did nothing.
request-player-not-told = ⚠️ I could not post where this was asked: tell the player yourself.
request-gms-not-told = ⚠️ Your request is kept, but I could not post a notice for the GMs. Tell one: it is in `/party history`.
request-in-editor = ⏳ **Waiting for a GM.** This is the sheet that you asked for; further edits join the same request.
request-more-lines = … and { $count } more changes
request-on-sheet = ⏳ A change to this sheet waits for a GM.
request-hero-first = On this server, a GM approves each new character. You can edit yours while you wait.
request-refusal-title = Refuse the request
request-reason = Why? (optional)
request-reason-about = The player's channel will read it.
request-reason-given = “{ $reason }”
request-notice = A request waits for a GM.
request-notice-role = { $role }, a request waits for you.
request-notice-closed = This request is closed.
request-answer = { $status ->
        [applied] { $players }, your request is approved.
       *[refused] { $players }, your request is refused.
    }
request-answer-gains = { $status ->
        [applied] { $players }, your gains from the fight are on your sheets.
       *[refused] { $players }, your gains from the fight are refused.
    }
button-ask-for-hero = Ask for this hero
button-review = Review
button-approve = Approve
button-refuse = Refuse…
button-withdraw-request = Withdraw
button-see-request = See the request
button-next-request = Next request ({ $count })

told-gains_held = ⏳ XP, loot and healing from this fight reach the sheets once a GM of the server approves. Wounds and whatever was spent count already.
ending-gains-wait = XP, loot and healing will wait for approval, since the server's GMs did not run this fight alone.

refused-too-many-requests = You already have { $limit } requests waiting for a GM. Wait for an answer, or withdraw one from `/party history`.
refused-one-fight-at-a-time = { $name } is already in the fight in <#{ $channel }>. On a server that approves changes, a character is in one fight at a time: leave that one or have it ended, or join with another character.
refused-not-your-request = That request is for its player and the server's GMs.
refused-request-gone = That request no longer exists.
refused-no-request-waits = No request is waiting.
refused-request-changes-nothing = The sheet is already as it asks.
