package e2e

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/link"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
	"github.com/podium/podium/web/internal/chrome"
)

// The links carry recipes, so the page generates, solves and prints by itself.
func TestWebAssemblyAgreesWithTheNativeBuild(t *testing.T) {
	p := open(t, "")
	for _, info := range solver.Problems() {
		for _, shape := range info.Shapes {
			for _, size := range slices.Compact([]int{shape.Default, shape.Contest}) {
				recipe := problem.Recipe{Shape: shape.Name, Size: size, Seed: 1<<63 + uint64(size)}
				p.Go(p.url + fragmentOf(t, info.ID, link.Work{Recipe: recipe}))
				p.Wait(`$(".notes").textContent.includes(%s) && $("#output").textContent`,
					fmt.Sprintf("%s, size %s,", shape.Name, words.Number(size)))
				input := generated(t, info.ID, recipe)
				for button, want := range map[string]string{"#save": input, "#download": answerTo(t, info.ID, input)} {
					if got := chrome.Eval[string](p.Tab, hashOfDownload, button); got != fmt.Sprintf("%x", sha256.Sum256([]byte(want))) {
						t.Errorf("%s %v: %s differs", info.ID, recipe, button)
					}
				}
			}
		}
	}
}

// hashOfDownload presses a button and hashes the file instead of saving it.
const hashOfDownload = `new Promise(done => {
	URL.createObjectURL = blob => (done(blob.arrayBuffer()), "")
	HTMLAnchorElement.prototype.click = () => {}
	$(%s).click()
}).then(bytes => crypto.subtle.digest("SHA-256", bytes))
	.then(hash => [...new Uint8Array(hash)].map(b => b.toString(16).padStart(2, 0)).join(""))`
