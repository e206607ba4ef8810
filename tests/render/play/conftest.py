import pytest

PHONE = {"width": 375, "height": 700}


@pytest.fixture
def phone(browser):
    """An offline phone. Any error fails its test, as does a request for anything but a page."""
    context, faults = browser.new_context(viewport=PHONE, has_touch=True, offline=True), []
    context.set_default_timeout(20_000)
    context.on("weberror", lambda error: faults.append(error.error.message))
    context.on("console", lambda said: said.type == "error" and faults.append(said.text))
    context.on("request", lambda it: it.resource_type != "document" and faults.append(it.url))
    yield context
    context.close()
    assert [fault for fault in faults if not fault.startswith("data:")] == []
