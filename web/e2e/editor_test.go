package e2e

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"

	"github.com/podium/podium/web/internal/chrome"
)

func (p page) openEditor() {
	p.t.Helper()
	p.Click("#code")
	p.Wait(`$("#code").isContentEditable && document.activeElement === $("#code")`)
}

// tap presses a key that the editor handles. Keys would type its character as well.
func (p page) tap(key string, code int64) {
	event := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: key, WindowsVirtualKeyCode: code}
	chrome.Call(p.Tab, input.DispatchKeyEvent, event)
	event.Type = input.DispatchKeyEventTypeKeyUp
	chrome.Call(p.Tab, input.DispatchKeyEvent, event)
}

func TestTheEditorIndentsAndLetsTheKeyboardOut(t *testing.T) {
	p := open(t, "#p=soccer")
	p.openEditor()
	p.Keys("int main() {")
	p.tap("Enter", 13)
	p.Keys("int a;")
	p.tap("Tab", 9)
	p.Keys("// b")
	p.Wait(`$$(".cm-line").map(line => line.textContent).join("|") === "int main() {|    int a;    // b|}"`)
	p.Wait(`getComputedStyle($(".cm-line span")).color !== getComputedStyle($(".cm-line")).color`)
	p.Wait(`$("#code").ariaLabel === "Your program"`)
	p.tap("Escape", 27)
	p.tap("Tab", 9)
	p.Wait(`!document.activeElement.closest(".cm-editor")`)
}

func TestTheEditorComesWhenWantedAndThenStays(t *testing.T) {
	second := t.TempDir()
	if err := makeSite(second, "second"); err != nil {
		t.Fatal(err)
	}
	var asked atomic.Int32
	host := &poorHost{}
	host.dir.Store(&dist)
	p := newPage(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for _, later := range []string{"/editor.", "/runner.", "/programs/"} {
			if strings.HasPrefix(r.URL.Path, later) {
				asked.Add(1)
			}
		}
		host.ServeHTTP(w, r)
	}))
	p.Open(p.url)
	p.Wait(`navigator.serviceWorker.controller`)
	if asked.Load() > 0 {
		t.Error("a first visit fetched the editor, the runner or a runtime")
	}

	const imports = `await Promise.all([podiumPrograms.editor(), podiumPrograms.runner()].map(p => p.then(() => "yes", () => "no")))`
	load := func(down bool, want string) {
		t.Helper()
		host.down.Store(down)
		if got := strings.Join(chrome.Eval[[]string](p.Tab, imports), " "); got != want {
			t.Fatalf("whether the editor and the runner came: %s, want %s", got, want)
		}
	}
	load(true, "no no")
	load(false, "yes yes")

	host.dir.Store(&second)
	p.Reload()
	p.has("footer", "Podium second")
	p.Wait(`(await caches.keys()).filter(name => name.startsWith("podium ")).every(name => name.endsWith($("meta[name=build]").content))`)
	host.down.Store(true)
	chrome.Call(p.Tab, network.ClearBrowserCache, cdp.Empty{})
	p.Reload()
	load(true, "yes yes")
}

func TestWithoutNPMTheRestWorksAndBothSayWhatIsMissing(t *testing.T) {
	dir := t.TempDir()
	out, err := exec.Command("make", "-C", "../..", "site", "NPM=", "DIST="+dir, "VERSION=first").CombinedOutput()
	if err != nil || !strings.Contains(string(out), "npm is missing") {
		t.Fatalf("make site: %v\n%s", err, out)
	}
	if runtimes, _ := os.ReadDir(filepath.Join(dir, "programs")); len(runtimes) > 0 {
		t.Errorf("it wrote %v", runtimes)
	}
	p := newPage(t, http.FileServer(http.Dir(dir)))
	p.Open(p.url + "#p=soccer")
	p.Paste("#input", soccerSample)
	p.is("#output", soccerAnswer)
	p.Paste("#code", "print(input())")
	p.Click("#run")
	p.has("#report", "built without npm")
}
