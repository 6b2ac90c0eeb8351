package e2e

import (
	"strings"
	"testing"

	"github.com/podium/podium/solver/problem"
)

func TestLimitsFromBothSides(t *testing.T) {
	p := open(t, "#p=awards")
	p.Do(`new MutationObserver(() => { window.wasBusy ||= !!$("#busy") }).observe(document.body, {subtree: true, childList: true})`)
	full := "3 1 2 3" + strings.Repeat(" ", problem.MaxText-7)
	for _, c := range []struct{ text, element, want string }{
		{full + " ", "#error", "past the limit of 64 MiB"},
		{"\x7fELF\x02\x00\xff", "#error", "binary file"},
		{strings.Repeat("\n", 1_000_000) + "3 2 1 3", "#output", "2 3 1"},
		{"1000000 1 2 3", "#error", "999,997 scores are missing"},
		{strings.Repeat("7", 1<<21), "#error", "past the limit of 1,000,000"},
	} {
		p.Drop("#input", p.file("limit.in", c.text))
		p.has(c.element, c.want)
	}
	p.Wait("!window.wasBusy")

	p.Drop("#input", p.file("limit.in", full))
	p.has("#output", "3 2 1")
	p.Wait("window.wasBusy")
}
