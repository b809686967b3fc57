"""`python -P launcher.py PORT [ARGUMENTS]`: the unchanged command line, talking to a stand-in.

It imports nothing from the tests, so it also runs a copy of the bot installed elsewhere.
"""

import sys

_LOOPBACK = ("127.0.0.1", "::1", "localhost")


def refuse_outside(event, arguments):
    """An audit hook: it runs before the look-up or connection, which then never happens."""
    if event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    else:
        return
    if host not in _LOOPBACK:
        raise RuntimeError(f"refused to reach {host}: tests stay on loopback")


def point_at(port):
    sys.addaudithook(refuse_outside)
    import discord
    import yarl

    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


def launch():
    point_at(int(sys.argv.pop(1)))
    from bot.cli import main

    main()


if __name__ == "__main__":
    launch()
