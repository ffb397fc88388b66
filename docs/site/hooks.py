"""MkDocs hooks. Links are written for the repository, and some lead out of docs/.

The site gets a copy of each such file under repository/, so that a link works in both places.
"""

import posixpath
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

ROOT = Path(__file__).resolve().parents[2]
LINK = re.compile(r"(?<=\]\()[^)#:\s]+(?=[)#])")


def site_path(link: str, page: File) -> str:
    target = (Path(page.abs_src_path).parent / link).resolve().relative_to(ROOT).as_posix()
    return target.removeprefix("docs/") if target.startswith("docs/") else f"repository/{target}"


def on_files(files: Files, config: MkDocsConfig) -> None:
    unread = list(files.documentation_pages())
    while unread:
        page = unread.pop()
        for link in LINK.findall(page.content_string):
            path = site_path(link, page)
            source = ROOT / path.removeprefix("repository/")
            if path.startswith("repository/") and path not in files.src_uris and source.is_file():
                copy = File.generated(
                    config, path, abs_src_path=str(source), inclusion=InclusionLevel.NOT_IN_NAV
                )
                files.append(copy)
                if copy.is_documentation_page():
                    unread.append(copy)


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    folder = posixpath.dirname(page.file.src_uri) or "."
    return LINK.sub(lambda link: posixpath.relpath(site_path(link[0], page.file), folder), markdown)
