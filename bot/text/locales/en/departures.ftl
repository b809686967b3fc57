told-left-player = 🚪 The player of { $who } has left the server: standing orders now play at once. The GM has `/gm player` and `/init remove`.
told-left-duellist = 🚪 One of the duellists has left the server.
told-left-gm = 🚪 The GM has left the server. Their fighters now follow their standing orders.
told-gm-departed = 🚪 One of the GMs has left the server.
told-gm-succeeded = 🎩 The fight has a new GM.
prompt-no-gm = This fight has no GM. Anyone who may run a fight here can take it over.
button-take-over = Take over as GM
