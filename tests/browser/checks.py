"""What every page must hold to, in any state."""

from sitebuild.project import ROOT, read

AXE = read(ROOT / "node_modules/axe-core/axe.min.js")


def accessibility_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    results = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
    return [
        (v["id"], [node["html"][:150] for node in v["nodes"][:3]]) for v in results["violations"]
    ]


def assert_sound(page):
    assert accessibility_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.faults == []


def leave_for(page, address):
    """Leaving at once could cancel a request, such as for the tab's icon, which counts as a fault."""
    page.wait_for_load_state("networkidle")
    page.goto(address)
