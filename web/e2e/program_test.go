package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/podium/podium/solver/link"
)

// This Soccer solution forgets that a game can be drawn.
const withoutDraws = `n = int(input())
points = list(map(int, input().split()))
games = [tuple(map(int, input().split())) for _ in range(n)]
for mine in points:
    above = lambda *totals: sum(total > mine + 3 for total in totals)
    print(1 + sum(min(above(points[a] + 3, points[b]), above(points[a], points[b] + 3)) for a, b in games))
`

// reports waits for the status of the report, and a part of its text.
func (p page) reports(status, text string) {
	p.t.Helper()
	p.has("#report[data-status="+status+"]", text)
}

// write replaces the code, in the real editor.
func (p page) write(code string) {
	p.t.Helper()
	p.Click("#code")
	p.Wait(`$("#code").isContentEditable && document.activeElement === $("#code")`)
	p.Copy(code)
	p.Shortcut("a", "selectAll")
	p.Shortcut("v", "paste")
}

func TestFromAPastedProgramToItsBugAndOn(t *testing.T) {
	p := open(t, "#p=soccer")
	p.Paste("#input", "1 0 9 0 1")
	p.Paste("#input", withoutDraws)
	p.Click("#move-code")
	p.is("#input", "1 0 9 0 1")
	p.is("#code-language [aria-pressed=true]", "Python")

	p.Click("#find")
	p.reports("failed", "Wrong answer")
	p.has("#report .mistake", "This looks like: forgetting draws")
	p.has("#score", "0 of 100")
	p.verdict("wrong", "")
	p.Wait(`$("#input").value.startsWith("2\n")`)
	p.Click("#undo")
	p.is("#input", "1 0 9 0 1")

	p.write("import sys\nprint('hello', file=sys.stderr)\nprint(2, 1)\n")
	p.has("#report:not([data-status])", "before your last change")
	p.chord("Enter", "Enter", chromedp.ModifierCtrl)
	p.reports("passed", "hello")
	p.is("#answer", "2 1\n")

	p.write("x = 1\nprint(x // 0)\n")
	p.Click("#run")
	p.reports("failed", "Line 2: ")
	p.Wait(`$(".mark-line.mark-error")`)

	p.write("while True:\n    pass\n")
	p.Click("#find")
	p.reports("running", "")
	p.Click("#stop")
	p.has("#report", "Stopped")
	p.chord("z", "KeyZ", chromedp.ModifierCtrl)
	p.has("#code", "x // 0")
}

func TestALinkedProgramWaitsForAButton(t *testing.T) {
	p := open(t, fragmentOf(t, "soccer", link.Work{Input: soccerSample, Source: withoutDraws, Language: "python"}))
	p.has("#code", "lambda")
	p.Wait(`!$("iframe") && $("#report").textContent === "" && $("#answer").value === ""`)
	p.Reload()
	p.has("#code", "lambda")
}
