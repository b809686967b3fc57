import asyncio

from typer.testing import CliRunner

from bot.cli import app


async def test_a_missing_folder_is_refused_rather_than_taken_for_a_file(sqlite_url, tmp_path):
    folder = tmp_path / "backups"

    def back_up():
        return CliRunner().invoke(app, ["backup", f"{folder}/"], env={"DATABASE_URL": sqlite_url})

    refused = await asyncio.to_thread(back_up)
    assert (refused.exit_code, folder.exists()) == (1, False)
    assert "no folder" in refused.stderr
    folder.mkdir()
    assert (await asyncio.to_thread(back_up)).exit_code == 0
    assert len(list(folder.glob("escarmouche-*.gz"))) == 1
