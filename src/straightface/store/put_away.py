"""The cards that a group has put away. The statements are the same in both databases.

They are part of its memory of seen cards, under marks below zero. So seeing a card leaves its mark alone, and the
marks are copied and expire with the rest.
"""

from straightface.store.library import USE_NOTED_AFTER, Library, Tables

_MARKS = "owner = $1 AND card < 0"


class PutAway:
    def __init__(self, tables: Tables, library: Library) -> None:
        self._tables = tables
        self._group_of = library.group_of

    async def add(self, group: str, mark: int) -> None:
        sql = "INSERT INTO seen VALUES ($1, $2, $3) ON CONFLICT (owner, card) DO NOTHING"
        await self._tables.write(sql, await self._group_of(group), mark, self._tables.now())

    async def remove(self, group: str, mark: int) -> None:
        await self._tables.write(f"DELETE FROM seen WHERE {_MARKS} AND card = $2", await self._group_of(group), mark)

    async def clear(self, group: str) -> None:
        await self._tables.write(f"DELETE FROM seen WHERE {_MARKS}", await self._group_of(group))

    async def use(self, group: str) -> int:
        """Count the marks, and note that they are in use, so that they last for as long as the group plays."""
        owner, now = await self._group_of(group), self._tables.now()
        ((count, oldest),) = await self._tables.read(f"SELECT count(*), min(at) FROM seen WHERE {_MARKS}", owner)
        if count and oldest < now - USE_NOTED_AFTER:
            await self._tables.write(f"UPDATE seen SET at = $2 WHERE {_MARKS}", owner, now)
        return int(count)
