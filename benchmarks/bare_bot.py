"""The baseline: discord.py and aiosqlite alone. Its `/attack` durably writes one row and replies.

It is started by `benchmarks.speed`, and can reach nothing but the stand-in on the given port.
"""

import asyncio
import sys

import aiosqlite
import discord
from discord import app_commands

from tests.standin.launcher import point_at
from tests.standin.server import TOKEN


async def main() -> None:
    client = discord.Client(intents=discord.Intents(guilds=True))
    tree = app_commands.CommandTree(client)

    @tree.command()
    async def attack(interaction: discord.Interaction, target: str) -> None:
        await database.execute("INSERT INTO attacks VALUES (?, ?)", (interaction.id, target))
        await database.commit()
        await interaction.response.send_message(f"{interaction.user.mention} attacks {target}.")

    async with aiosqlite.connect("bare.sqlite3") as database, client:
        await database.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
            "CREATE TABLE attacks (id INTEGER PRIMARY KEY, target TEXT)"
        )
        await client.login(TOKEN)
        await tree.sync()
        await client.connect()


if __name__ == "__main__":
    point_at(int(sys.argv[1]))
    asyncio.run(main())
