told-left-player = 🚪 The player of { $who } has left the server.
    -# Standing orders now play at once. The GM can take over with `/gm player`, or use `/init remove`.
told-left-duellist = 🚪 One of the duellists has left the server.
told-left-gm = 🚪 The GM has left the server. Their fighters now follow their standing orders.
told-gm-departed = 🚪 One of the GMs has left the server.
prompt-no-gm = This fight has no GM. Anyone who may run a fight here can take it over.
button-take-over = Take over as GM
