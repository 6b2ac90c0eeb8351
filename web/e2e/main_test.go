// Package e2e tests the built site in a real browser. The tests share one
// clipboard, so they run one at a time.
package e2e

import (
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/web/internal/chrome"
)

// Set up once by TestMain.
var (
	browser *chrome.Browser
	dist    string
)

func TestMain(m *testing.M) {
	if err := run(m); err != nil {
		log.Fatal(err)
	}
}

func run(m *testing.M) (err error) {
	if dist, err = os.MkdirTemp("", "podium"); err != nil {
		return err
	}
	defer os.RemoveAll(dist)
	if err := makeSite(dist, "first"); err != nil {
		return err
	}
	if browser, err = chrome.Start(); err != nil {
		return fmt.Errorf(`no browser could be started; "make test" finds or installs one: %w`, err)
	}
	defer browser.Close()
	m.Run()
	return nil
}

func makeSite(dir, version string) error {
	if out, err := exec.Command("make", "-C", "../..", "site", "DIST="+dir, "VERSION="+version).CombinedOutput(); err != nil {
		return fmt.Errorf("make site: %w\n%s", err, out)
	}
	return nil
}

// A page is a fresh tab and a host of its own.
type page struct {
	*chrome.Tab
	t   *testing.T
	url string
}

// newPage serves files in a sub-path, and fails the test on any error that the
// browser reports.
func newPage(t *testing.T, files http.Handler) page {
	host := httptest.NewServer(http.StripPrefix("/some/where", files))
	tab := browser.NewTab(t)
	errors := tab.WatchErrors()
	t.Cleanup(func() {
		for _, message := range errors() {
			t.Error("the browser reports:", message)
		}
		tab.Close()
		host.Close()
	})
	return page{tab, t, host.URL + "/some/where/"}
}

func site() http.Handler { return http.FileServer(http.Dir(dist)) }

// open opens the site at a fragment.
func open(t *testing.T, fragment string) page {
	t.Helper()
	p := newPage(t, site())
	p.Open(p.url + fragment)
	return p
}

// has waits until an element's text contains want.
func (p page) has(selector, want string) {
	p.t.Helper()
	p.Wait(`$(%s).textContent.includes(%s)`, selector, want)
}

// is waits until an element's text, or a field's, is exactly want.
func (p page) is(selector, want string) {
	p.t.Helper()
	p.Wait(`(e => e.matches("textarea, input, select") ? e.value : e.textContent)($(%s)) === %s`, selector, want)
}

// file writes a file and returns its path.
func (p page) file(name, contents string) string {
	path := filepath.Join(p.t.TempDir(), name)
	if err := os.WriteFile(path, []byte(contents), 0o644); err != nil {
		p.t.Fatal(err)
	}
	return path
}

// download clicks an element and returns the file that arrives.
func (p page) download(selector string) string {
	p.t.Helper()
	dir := p.t.TempDir()
	p.DownloadTo(dir)
	p.Click(selector)
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if names, _ := filepath.Glob(filepath.Join(dir, "[^.]*")); len(names) == 1 && filepath.Ext(names[0]) != ".crdownload" {
			if contents, _ := os.ReadFile(names[0]); len(contents) > 0 {
				return string(contents)
			}
		}
	}
	p.t.Fatal("nothing was downloaded")
	return ""
}

func find(t *testing.T, id string) problem.Problem {
	t.Helper()
	p, err := solver.Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// generated generates an input natively.
func generated(t *testing.T, id string, r problem.Recipe) string {
	t.Helper()
	input, err := find(t, id).Generate(r)
	if err != nil {
		t.Fatal(err)
	}
	return input
}

// largeLeague returns a Soccer input of the contest's largest size.
func largeLeague(t *testing.T) string {
	return generated(t, "soccer", problem.Recipe{Shape: "largest", Size: 100_000})
}

// answerTo solves an input natively.
func answerTo(t *testing.T, id, input string) string {
	t.Helper()
	solution, err := find(t, id).Solve(input)
	if err != nil {
		t.Fatal(err)
	}
	return solution.Output()
}

const (
	soccerSample = "2\n47 45 50 48\n0 2\n3 1\n"
	soccerAnswer = "1 2 1 1\n"
)
