// Package chrome uses the page as a person would, with real keys, clicks and
// pastes. It serves the browser tests, the benchmark and the screenshots.
package chrome

import (
	"context"
	"os"
	"slices"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// A Browser is a running headless browser.
type Browser struct {
	ctx  context.Context
	stop func()
}

// Start runs $CHROME, or else a browser found in the usual places.
func Start() (*Browser, error) {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("hide-scrollbars", true),
		chromedp.Flag("accept-lang", "en-US,en"), // whatever the machine's locale
	})
	if path := os.Getenv("CHROME"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	allocator, kill := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, quit := chromedp.NewContext(allocator)
	stop := func() {
		quit()
		kill()
	}
	b := &Browser{ctx: ctx, stop: stop}
	if err := chromedp.Do(ctx); err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

// Close ends the browser.
func (b *Browser) Close() { b.stop() }

// A Failer ends the work when a step fails. [testing.T] is one.
type Failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// A Tab is one page. Its methods fail through the Failer.
type Tab struct {
	ctx    context.Context
	Close  func()
	failer Failer
}

// NewTab opens a tab that shares no storage with any other.
func (b *Browser) NewTab(f Failer) *Tab {
	return newTab(b.ctx, f, chromedp.WithNewBrowserContext())
}

// NewOrdinaryTab opens a tab that, unlike the others, is not incognito.
func (b *Browser) NewOrdinaryTab(f Failer) *Tab { return newTab(b.ctx, f) }

// Sibling opens another tab with the same storage.
func (t *Tab) Sibling() *Tab { return newTab(t.ctx, t.failer) }

func newTab(parent context.Context, f Failer, options ...chromedp.ContextOption) *Tab {
	ctx, cancel := chromedp.NewContext(parent, options...)
	t := &Tab{ctx: ctx, Close: cancel, failer: f}
	t.check("opening a tab", chromedp.Do(ctx))
	Call(t, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	t.Look(1280, 900, "light")
	for _, permission := range []browser.PermissionDescriptor{
		{Name: "clipboard-read"}, {Name: "clipboard-write"}, {Name: "clipboard-write", AllowWithoutSanitization: true},
	} {
		_, err := chromedp.CallBrowser(ctx, browser.SetPermission, browser.SetPermissionParams{
			Permission: &permission, Setting: browser.PermissionSettingGranted, BrowserContextID: t.profile(),
		})
		t.check("allowing the clipboard", err)
	}
	return t
}
