//go:build axe

package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/podium/podium/web/internal/chrome"
)

// This test has a build tag because it needs npm; "make audit" runs it.
func TestAxeFindsNothing(t *testing.T) {
	axe, err := os.ReadFile("../../.tools/node_modules/axe-core/axe.min.js")
	if err != nil {
		t.Fatal(err)
	}
	load := func(p page) {
		p.Before(string(axe))
		p.Reload()
	}
	tour(t, load, func(p page, scene string) {
		found := chrome.Eval[[]string](p.Tab, `(await axe.run({resultTypes: ["violations"]})).violations.map(
			v => v.impact + " " + v.id + ": " + v.nodes.slice(0, 3).map(n => n.target + " " + n.failureSummary))`)
		if len(found) > 0 {
			t.Errorf("%s:\n%s", scene, strings.Join(found, "\n"))
		}
	})
}
