"""axe-core, which looks for whatever shuts out a person with a disability."""

from tools.web import npm


def violations(page):
    page.evaluate((npm.package("axe-core", "4.11.0") / "axe.min.js").read_text("utf-8"))
    found = page.evaluate("axe.run().then((result) => result.violations)")
    return [(each["id"], [node["html"] for node in each["nodes"]]) for each in found]
