"""The database's schema, as the migrations that build it. A released one is never edited."""

from windfall.tables.schema import version_1, version_2

MIGRATIONS = (version_1.migrate, version_2.migrate)
