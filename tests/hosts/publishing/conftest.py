from tests.support.site import built_site  # noqa: F401
