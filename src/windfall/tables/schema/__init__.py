"""The database's schema, as the migrations that build it.

What a released one does never changes, so none imports anything from outside this package.
"""

from windfall.tables.schema import version_1, version_2, version_3

MIGRATIONS = (version_1.migrate, version_2.migrate, version_3.migrate)
