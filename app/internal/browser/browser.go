//go:build js && wasm

// Package browser is the [state.Host] of a real browser. JavaScript exceptions
// become errors here and spread no further. Where the state has no use for such
// an error, as when a title cannot be set, it is dropped.
package browser

import (
	"net/url"
	"strings"
	"time"

	"github.com/podium/podium/app/internal/job"
	"github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/state"
)

// A Browser is the page's window.
type Browser struct {
	window, document value
	shared, tab      storage
	hiddenStorage    value // the property that go-app must not see
	shell            shell
	editor           editor

	state  *state.State
	redraw func()
}

// New prepares the window for go-app, which must not have started yet.
func New() *Browser {
	b := &Browser{window: global(), document: global().get("document")}
	b.shell = b.readShell()
	b.escapeStrayPercent()
	b.openStorage()
	b.surround()
	return b
}

// escapeStrayPercent rewrites an address that go-app would panic on.
func (b *Browser) escapeStrayPercent() {
	if _, err := url.Parse(b.Address() + "#" + b.Fragment()); err != nil {
		b.ReplaceFragment(strings.ReplaceAll(b.Fragment(), "%", "%25"))
	}
}

// Start connects s to the page, once go-app has drawn it.
func (b *Browser) Start(s *state.State, redraw func()) {
	b.state, b.redraw = s, redraw

	// go-app's router would catch links and parse addresses. This page has one
	// route, and the browser follows fragments by itself.
	b.window.set("onclick", nil)
	b.window.set("onpopstate", nil)
	b.on(b.window, "hashchange", func(value) { s.Navigate() })
	b.watchStorage()
	b.watchPastes()
	b.watchUndoKeys()
	b.watchCode()
	for _, f := range state.Fields() {
		b.watchPicker(f)
	}

	s.Jobs.Try(b.adoptShell)
	redraw()
}

// Ready marks the page as one that responds, and then prepares for a large paste.
func (b *Browser) Ready() {
	b.document.get("documentElement").call("setAttribute", "data-ready", "")
	time.AfterFunc(2*job.PaintTime, reserveMemory)
}

// on listens to an event for the life of the page.
func (b *Browser) on(target value, event string, handle func(event value)) {
	b.watch(target, event, func(event value) bool {
		handle(event)
		return true
	})
}

// watch is [Browser.on] for an event that is seldom ours. The page is redrawn
// only if handle reports that it has acted. It sees the event before any element.
func (b *Browser) watch(target value, event string, handle func(event value) (acted bool)) {
	listener, _ := callback(func(event value) {
		acted := true
		b.state.Jobs.Try(func() { acted = handle(event) })
		if acted {
			b.redraw()
		}
	})
	const capture = true
	target.call("addEventListener", event, listener, capture)
}

// Now implements [state.Host].
func (b *Browser) Now() time.Time { return time.Now() }

// After implements [state.Host].
func (b *Browser) After(delay time.Duration, run func()) {
	time.AfterFunc(delay, func() {
		run()
		b.redraw()
	})
}

// Address implements [state.Host].
func (b *Browser) Address() string {
	address, _, _ := strings.Cut(b.window.get("location").get("href").text(), "#")
	return address
}

// Fragment implements [state.Host].
func (b *Browser) Fragment() string {
	return strings.TrimPrefix(b.window.get("location").get("hash").text(), "#")
}

// PushFragment implements [state.Host].
func (b *Browser) PushFragment(fragment string) {
	b.window.get("history").call("pushState", nil, "", "#"+fragment)
}

// ReplaceFragment implements [state.Host].
func (b *Browser) ReplaceFragment(fragment string) {
	b.window.get("history").call("replaceState", nil, "", "#"+fragment)
}

// SetTitle implements [state.Host].
func (b *Browser) SetTitle(title string) {
	b.document.set("title", string(markup.Prose(title))+" · Podium")
}
