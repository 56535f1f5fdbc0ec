"""Words for a student that are not the grader's verdicts."""

from autograder.reports.markup import asset, text


def ungraded_page(student: str, reason: str) -> str:
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{text(student)}: not graded automatically</title>
<style>{asset("page.css")}</style>
</head>
<body>
<header><div><p class="quiet">Breakout report</p><h1>{text(student)}</h1></div></header>
<main><section class="card review"><div class="words">
<p class="verdict">Not graded automatically</p><p class="said">{text(reason)}</p>
</div></section></main>
</body>
</html>
"""


def with_notice(page: str, heading: str, paragraphs: list[str]) -> str:
    """Put a box above everything else in a report."""
    words = "".join(f'<p class="said">{text(paragraph)}</p>' for paragraph in paragraphs)
    box = f'<aside class="hint" style="margin:0 0 24px"><h4>{text(heading)}</h4>{words}</aside>'
    return page.replace("<body>", f"<body>\n{box}", 1)
