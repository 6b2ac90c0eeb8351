package solver_test

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// layers says what may be imported, beyond the standard library's harmless
// parts. The first row that matches a package decides.
var layers = []struct{ pkg, mayImport string }{
	{`solver/(words|internal/(clip|order|writer))`, ``},
	{`solver/problem`, `solver/words`},
	{`solver/internal/suite`, `solver/(judge|problem|stress)|pgregory.net/rapid`},
	{`solver/internal/\w+`, `solver/(problem|words|internal/(clip|order))`},
	{`solver/(link|stress)`, `solver/(problem|words)`},
	{`solver/table`, `solver(/(awards|internal/(clip|sheet)|problem|soccer|words))?`},
	{`solver/judge`, `solver/(problem|stress)`},
	{`solver/\w+`, `solver/(problem|words|internal/\w+)`}, // a problem
	{`solver`, `solver/.*`},
	{`solver/cmd/.*`, `solver.*|os.*|syscall|github.com/(spf13|schollz)/.*|golang.org/x/.*`},
	{`app/internal/job`, `solver/words`},
	{`app/internal/box`, `solver/problem|app/internal/job`},
	{`app/internal/draft`, `solver/(problem|table|words)|app/internal/box`},
	{`app/internal/state`, `solver(/(problem|words|link|table))?|app/internal/(box|draft|job|program)`},
	{`app/internal/program`, `solver/(judge|problem|stress|words)`},
	{`app/internal/browser`, `solver/words|app/internal/(box|draft|job|markup|program|state)|github.com/hack-pad/safejs`},
	{`app/internal/markup`, `solver/words|.*/go-app/.*`},
	{`app/internal/picture`, `solver/\w+|app/internal/(job|markup)|.*/go-app/.*`},
	{`app/internal/ui`, `solver(/(problem|words|link|stress|judge|table|soccer))?|app/internal/(box|markup|picture|program|state)|.*/go-app/.*`},
	{`app`, `solver|app/.*|.*/go-app/.*`},
}

func TestImportsRunOneWay(t *testing.T) {
	const module = "github.com/podium/podium/"
	list := exec.Command("go", "list", "-e", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"solver/...", module+"app/...")
	list.Env, list.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	out, err := list.Output()
	if err != nil || !strings.Contains(string(out), module+"app/internal/browser ") {
		t.Fatalf("go list: %v\n%s", err, out)
	}
	matches := func(pattern, path string) bool { return regexp.MustCompile("^(" + pattern + ")$").MatchString(path) }
	for line := range strings.Lines(strings.ReplaceAll(string(out), module, "")) {
		paths, allowed := strings.Fields(line), ""
		for _, layer := range layers {
			if matches(layer.pkg, paths[0]) {
				allowed = layer.mayImport
				break
			}
		}
		for _, path := range paths[1:] {
			if matches(`(solver|app|web|os|syscall|net/http|\w+\.\w+).*`, path) && !matches(allowed, path) {
				t.Errorf("%s imports %s", paths[0], path)
			}
		}
	}
}
