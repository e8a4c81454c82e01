from xml.etree.ElementTree import Element

from sitebuild.figures.canvas import Canvas


def recipe() -> Element:
    canvas = Canvas("recipe")
    with canvas.plot_of_snippet("", "Two models' curves run close together, well above chance."):
        import snippets.recipe  # noqa: F401
    return canvas.element


def twin() -> Element:
    canvas = Canvas("recipe-sklearn")
    with canvas.plot_of_snippet("", "The same two curves, without bands or intervals."):
        import snippets.recipe_sklearn  # noqa: F401
    return canvas.element


FIGURES = {"recipe": recipe, "recipe-sklearn": twin}
