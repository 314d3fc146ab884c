"""The report as Chromium draws and prints it."""

import pytest

from tests.report import story
from tests.report.browser import PAPERS, chromium, text_sizes
from tests.report.marts import HOSTILE, HOSTILE_THEME, report_of

pytestmark = pytest.mark.slow
# Each text that is shown and leaves its card or the page, or lies over another text or a chart that is not its own.
MISPLACED = """(() => {
  const boxes = [], faults = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, range = document.createRange();
    if (!node.data.trim() || !node.parentElement.checkVisibility()) continue;
    range.selectNode(node);
    const card = (node.parentElement.closest("section, .tile") ?? document.body).getBoundingClientRect();
    for (const box of range.getClientRects()) {
      if (box.left < card.left || box.right > Math.min(card.right, innerWidth)) faults.push(`cut off: ${node.data}`);
      boxes.push({ node, box, name: node.data });
    }
  }
  for (const node of document.querySelectorAll("svg, .bar")) {
    boxes.push({ node, box: node.getBoundingClientRect(), name: "a chart" });
  }
  const shared = (a, b, from, to) => Math.min(a.box[to], b.box[to]) - Math.max(a.box[from], b.box[from]);
  boxes.forEach((a, place) => boxes.slice(0, place).forEach((b) => {
    const isOver = shared(a, b, "left", "right") > 1 && shared(a, b, "top", "bottom") > 3;
    if (isOver && !a.node.contains(b.node)) faults.push(`${a.name} over ${b.name}`);
  }));
  return boxes.length > 100 ? faults : ["almost nothing is drawn"];
})()"""


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("profile")) as opened:
        yield opened


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    site = story.told(tmp_path_factory.mktemp("story"))
    return {"report": report_of(site), "review": report_of(site, "--account", "amber")}


def test_headlines_show_the_previous_period_and_the_direction(tab, pages):
    tab.open(pages["report"])
    assert tab.texts(".tile b") == ["40", "40 min", "10.3 h", "90%", "50%", "80%"]
    assert tab.texts(".tile .before") == ["was 40", "was 80 min", "was 10.3 h", "was 90%", "was 5%", "was 80%"]
    chance = "within chance"
    assert tab.texts(".tile .pill") == [chance, "▼ better", chance, chance, "▲ worse", chance]
    assert "12 Oct to 4 Nov 2026" in tab.texts("#compared")[0]
    assert tab.texts("#findings_about") == ["9 Nov to 2 Dec 2026, against 12 Oct to 4 Nov 2026, all sources"]
    assert tab.texts("#findings .good")[0].startswith("The median first response")
    tab.choose("time", "business")
    assert tab.texts(".tile b")[1:3] == ["30 min", "5.3 h"]
    tab.choose("period", "2026-10")
    assert (tab.texts(".tile b")[1], tab.texts(".findings")) == ("70 min", [])
    tab.choose("source", "sidedesk")
    assert tab.texts(".tile b") == ["0", *["no tickets"] * 5]
    tab.choose("period", "all")
    assert (tab.texts(".tile b"), tab.texts(".tile .pill")) == (["1", *["unknown"] * 5], [])


def test_a_hold_and_a_restatement_are_told_in_words(tab, pages):
    tab.open(pages["report"])
    assert "held back, because it failed a check. Too many tickets have no account" in tab.texts("#banner")[0]
    assert tab.texts("#checks .pill") == ["failed", "warning"]
    assert tab.texts("#restated")[0].startswith("Restated: October 2026.")
    assert tab.texts("#restatements td")[3:] == ["43 → 40", "2 deleted, 1 merged", "21 Nov 2026"]
    tab.choose("period", "2026-12")
    assert tab.texts("#restated") == []


def test_times_dates_and_amounts_say_what_they_are(tab, pages):
    tab.open(pages["report"])
    assert tab.texts("#due_next td")[4:6] == ["3 Dec, 00:30", "11.5 h"]  # in Berlin
    assert "EUR 123K" in tab.texts("#accounts td")
    assert tab.texts("#backlog text")[-2:] == ["8 Nov", "2 Dec"]  # a Sunday, and today
    assert {tick.split()[1] for tick in tab.texts("#response text[text-anchor=end]")} == {"h"}


def test_bots_share_is_of_all_conversations(tab, pages):
    tab.open(pages["report"])
    summary = "Bots took 2 conversations, 5% of the period's. They resolved 1 (50%) and handed over 0 (0%)."
    assert tab.texts("#bot_summary") == [summary]  # 2 of 42


def test_it_requests_nothing_and_keeps_text_as_text(tab, pages):
    tab.open(pages["report"])
    assert [event["request"]["url"] for event in tab.seen("Network.requestWillBeSent")] == [pages["report"].as_uri()]
    assert (tab.texts("#due_next td")[0], tab.texts("#themes .prose")) == (HOSTILE, [HOSTILE_THEME])
    assert (tab.texts("main a"), tab.value("document.images.length")) == (["desk 901"], 0)
    tab.value("document.body.append(Object.assign(document.createElement('script'), {text: 'document.title = 1'}))")
    assert tab.value("document.title") == "Support report"


@pytest.mark.parametrize("page", ["report", "review"])
@pytest.mark.parametrize("width", [320, 390, 740, 1280])
def test_nothing_is_cut_off_or_covered(tab, pages, page, width):
    tab.open(pages[page], width)
    assert tab.value("document.documentElement.scrollWidth") == width
    assert tab.value(MISPLACED) == []
    if page == "report":
        assert tab.texts("#due_next td")[2:6] == ["Next response", "normal", "3 Dec, 00:30", "11.5 h"]


@pytest.mark.parametrize("paper", PAPERS)
def test_it_prints_the_same_legible_pages_from_any_window(tab, pages, paper):
    printouts = []
    for width in (360, 740, 1280):
        tab.open(pages["report"], width)
        printouts.append(text_sizes(tab.printed(paper)))
    assert printouts[0] == printouts[1] == printouts[2]
    assert min(size for sizes in printouts[0] for size in sizes) >= 8
    assert len(printouts[0][0]) > 40  # the header is three runs of text

    tab.resize(round((PAPERS[paper][0] - 24 / 25.4) * 96))  # the paper, less its margins
    tab.send("Emulation.setEmulatedMedia", media="print")
    misplaced = tab.value(MISPLACED)
    tab.send("Emulation.setEmulatedMedia", media="")
    assert misplaced == []
