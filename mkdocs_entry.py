"""MkDocs's hooks. Loaded from the top folder, they find this checkout's code, not an installed copy."""

from sitebuild.hooks import (
    on_env,
    on_files,
    on_nav,
    on_page_content,
    on_page_markdown,
    on_post_page,
)

__all__ = ["on_env", "on_files", "on_nav", "on_page_content", "on_page_markdown", "on_post_page"]
