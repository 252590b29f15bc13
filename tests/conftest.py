from hypothesis import settings

pytest_plugins = ["tests.support.databases"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
