// Package firefox drives a headless Firefox by Marionette, the protocol that is
// built into it. It has just enough to test the page's main path.
package firefox

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

// patience bounds every step. It only ends a hang, and measures nothing.
const patience = 2 * time.Minute

// preferences let Firefox choose its port, keep it from calling any named host,
// and make it ask for English whatever the machine's locale.
const preferences = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("intl.accept_languages", "en-US, en");
`

// A Window is a Firefox with a fresh profile. Its methods fail the test.
type Window struct {
	t       *testing.T
	conn    net.Conn
	replies *bufio.Reader
}

// Start runs $FIREFOX, or else firefox-esr, until the test ends.
func Start(t *testing.T) *Window {
	t.Helper()
	w := &Window{t: t}
	profile := t.TempDir()
	w.check("writing the profile", os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o644))
	program := cmp.Or(os.Getenv("FIREFOX"), "firefox-esr")
	cmd := exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	// Firefox's child processes inherit the pipe behind Stderr. So Wait lasts until they
	// have ended too, and the profile can be removed.
	cmd.Stderr = io.Discard
	cmd.WaitDelay = 10 * time.Second
	w.check(`starting Firefox, which "make test" finds or installs`, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // it may have ended
		_ = cmd.Wait()
	})

	connected := eventually(func() bool {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil {
			w.conn, err = net.Dial("tcp", "127.0.0.1:"+string(port))
		}
		return err == nil
	})
	if !connected {
		t.Fatal("Firefox never opened its port")
	}
	t.Cleanup(func() { w.check("closing the connection", w.conn.Close()) })
	w.replies = bufio.NewReader(w.conn)
	w.receive() // its greeting
	w.call("NewSession", object{})
	return w
}

func eventually(holds func() bool) bool {
	deadline := time.Now().Add(patience)
	for time.Now().Before(deadline) {
		if holds() {
			return true
		}
		time.Sleep(50 * time.Millisecond)
	}
	return false
}

func (w *Window) check(what string, err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatalf("%s: %v", what, err)
	}
}

// receive reads a packet: a length, a colon, and that many bytes of JSON.
func (w *Window) receive() []byte {
	w.check("setting a deadline", w.conn.SetDeadline(time.Now().Add(patience)))
	var length int
	_, err := fmt.Fscanf(w.replies, "%d:", &length)
	w.check("reading a reply's length", err)
	packet := make([]byte, length)
	_, err = io.ReadFull(w.replies, packet)
	w.check("reading a reply", err)
	return packet
}

type object map[string]any

// call sends [0, id, command, parameters], and returns the value in the reply,
// which is [1, id, error, result].
func (w *Window) call(command string, parameters object) json.RawMessage {
	w.t.Helper()
	packet, err := json.Marshal([]any{0, 1, "WebDriver:" + command, parameters})
	w.check(command, err)
	_, err = fmt.Fprintf(w.conn, "%d:%s", len(packet), packet)
	w.check(command, err)

	var failure *struct{ Error, Message string }
	var result struct{ Value json.RawMessage }
	w.check(command, json.Unmarshal(w.receive(), &[]any{nil, nil, &failure, &result}))
	if failure != nil {
		w.t.Fatalf("%s %v: %s: %s", command, parameters, failure.Error, failure.Message)
	}
	return result.Value
}

// Text returns an expression's value as text. It can use $ as in the console, and texts as arguments[i].
func (w *Window) Text(expression string, texts ...string) string {
	w.t.Helper()
	script := "const $ = s => document.querySelector(s); return String(" + expression + ")"
	if texts == nil {
		texts = []string{} // the protocol needs a list, even an empty one
	}
	reply := w.call("ExecuteScript", object{"script": script, "args": texts})
	var text string
	w.check(expression, json.Unmarshal(reply, &text))
	return text
}

// Wait waits until an expression is true.
func (w *Window) Wait(expression string) {
	w.t.Helper()
	if !eventually(func() bool { return w.Text("Boolean("+expression+")") == "true" }) {
		w.t.Fatalf("never true: %s\nthe page reads:\n%.2500s", expression, w.Text("document.body.innerText"))
	}
}

// Open loads an address and waits until the app responds.
func (w *Window) Open(url string) {
	w.t.Helper()
	w.call("Navigate", object{"url": url})
	w.Wait(`$("html[data-ready]")`)
}

func (w *Window) find(selector string) string {
	w.t.Helper()
	var element struct {
		ID string `json:"element-6066-11e4-a52e-4f735466cecf"` // as WebDriver names it
	}
	reply := w.call("FindElement", object{"using": "css selector", "value": selector})
	w.check(selector, json.Unmarshal(reply, &element))
	return element.ID
}

// Click clicks an element with the mouse.
func (w *Window) Click(selector string) {
	w.t.Helper()
	w.call("ElementClick", object{"id": w.find(selector)})
}

// Paste replaces the text of a field by way of the clipboard.
func (w *Window) Paste(selector, text string) {
	w.t.Helper()
	w.Text(`document.body.append(Object.assign(document.createElement("textarea"), {id: "to-copy", value: arguments[0]}))`, text)
	w.shortcuts("#to-copy", "ac")
	w.Text(`$("#to-copy").remove()`)
	w.shortcuts(selector, "av")
}

// shortcuts presses keys in an element, with the system's command key held.
func (w *Window) shortcuts(selector, keys string) {
	w.t.Helper()
	const control, meta, release = "\uE009", "\uE03D", "\uE000"
	held := control
	if runtime.GOOS == "darwin" {
		held = meta
	}
	w.call("ElementSendKeys", object{"id": w.find(selector), "text": held + keys + release})
}
