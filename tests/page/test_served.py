from demine.hosts.page import WEB_ROOT, page_files


def test_a_module_is_served_line_for_line_without_its_comments():
    for path, served in page_files("site").items():
        if not (path.endswith(".js") and (WEB_ROOT / path).exists()):
            continue
        source = (WEB_ROOT / path).read_text("utf-8").splitlines()
        for written, sent in zip(source, served.decode().splitlines(), strict=True):
            assert sent == written.lstrip() or (
                not sent and written.lstrip().startswith(("//", "/*", "*"))
            ), path
            assert not sent.startswith("//"), path
