"""A visitor's way from the club's door to an account, to a second device, and out again."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from demine.hosts.page import page_files
from tests.support.club import ClubServer
from tests.support.club_page import PHONE, ClubTab, audit

NAME = "<i>Zoë</i> שרה 🐙"
PASSWORD = "three plain words"


def expect_refusal(tab, label, words):
    field = tab.dialog.get_by_label(label, exact=True)
    expect(field).to_have_accessible_description(re.compile(words))
    expect(field).to_have_attribute("aria-invalid", "true")
    expect(field).to_be_focused()


def expect_player(tab, name):
    expect(tab.club.get_by_role("heading", name=name, exact=True)).to_be_visible()


def autocompletes(tab):
    return tab.dialog.locator("form input").evaluate_all("(inputs) => inputs.map((it) => it.autocomplete)")


def test_the_other_hosts_serve_nothing_of_the_club():
    for host in ("server", "site"):
        files = page_files(host)
        assert [path for path in files if path.startswith("club/")] == []
        assert b"club" not in files["index.html"]


def test_an_invited_guest_keeps_an_account_and_then_deletes_it(tmp_path, open_tab):
    with ClubServer(tmp_path, "--invitation", "maple") as server:
        server.visitor().call("POST", "/api/players", {"name": "Ada", "invitation": "maple"})
        home = open_tab(server)
        home.page.goto(f"{server.url}?invite=oak")
        home.answer("Come in")
        expect_refusal(home, "Invitation code", "not the club's invitation code")
        audit(home)
        home.answer("Come in", Invitation_code="Maple")
        home.wait_for_python()
        assert home.page.url == server.url

        home.open_page("Account")
        home.press("Choose a name")
        home.answer("OK", Name="ADA")
        expect_refusal(home, "Name", "Choose another")
        home.give_name(NAME)
        expect_player(home, NAME)
        home.press("Sign out")
        expect(home.dialog).to_contain_text("Your games and your name would be lost.")
        home.answer("Set a password")
        home.answer("Save", Password="short")
        expect_refusal(home, "Password", "needs at least 8")
        assert autocompletes(home) == ["username", "new-password"]
        home.answer("Save", Password=PASSWORD)
        expect(home.club).to_contain_text("Signed in.")
        audit(home)

        phone = open_tab(server, {"look": "modern"}, **PHONE)
        phone.page.goto(server.url)
        phone.answer("Already a member? Sign in")
        phone.answer("Sign in", Name=NAME, Password="a wrong guess")
        expect_refusal(phone, "Password", "do not go together")
        assert autocompletes(phone) == ["username", "current-password"]
        audit(phone)
        phone.answer("Sign in", Password=PASSWORD)
        expect_player(phone, NAME)
        audit(phone)

        other_tab = ClubTab(phone.page.context.new_page(), server).visit()
        phone.press("Sign out")
        expect(other_tab.dialog).to_contain_text("You have been signed out.")
        other_tab.page.close()
        phone.answer("Already a member? Sign in")
        assert phone.page.context.cookies() == []
        phone.answer("Sign in", Name=NAME, Password=PASSWORD)

        phone.press("Change password")
        phone.answer("Save", Old_password="a wrong guess", New_password="four more plain words")
        expect_refusal(phone, "Old password", "not your password")
        phone.answer("Save", Old_password=PASSWORD)
        expect(home.dialog).to_contain_text("You have been signed out.")
        with phone.page.expect_download() as saved:
            phone.press("Export everything")
        assert NAME in str(json.loads(Path(saved.value.path()).read_bytes()))

        phone.press("Delete account")
        phone.answer("Delete everything", Your_password="four more plain words")
        expect(phone.dialog).to_contain_text("This club is for invited players.")
        assert (
            server.visitor().call("POST", "/api/players", {"name": NAME, "invitation": "maple"}).status == 201
        )
