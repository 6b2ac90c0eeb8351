package chrome

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience bounds every step. It only ends a hang, and measures nothing.
const patience = 90 * time.Second

func (t *Tab) check(what string, err error) {
	t.failer.Helper()
	if err != nil {
		t.failer.Fatalf("%.300s: %v", what, err)
	}
}

func (t *Tab) profile() cdp.BrowserContextID { return chromedp.FromContext(t.ctx).BrowserContextID }

func run[T any](t *Tab, what string, action chromedp.Action[T]) T {
	t.failer.Helper()
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	t.check(what, err)
	return result
}

// Call sends a command of the DevTools protocol.
func Call[P, R any](t *Tab, command cdp.Command[P, R], params P) R {
	t.failer.Helper()
	return run(t, "a protocol command", func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

// script fills the %s verbs of format with strings as JavaScript literals, and
// defines $ and $$ for it as the console does.
func script(format string, texts []string) string {
	args := make([]any, len(texts))
	for i, text := range texts {
		args[i], _ = json.Marshal(text) // cannot fail for a string
	}
	const finders = "s => document.querySelector(s), s => [...document.querySelectorAll(s)]"
	return "(async ($, $$) => (" + fmt.Sprintf(format, args...) + "))(" + finders + ")"
}

// Eval returns the value of an expression, which may use await. Its %s verbs
// stand for texts.
func Eval[T any](t *Tab, format string, texts ...string) T {
	t.failer.Helper()
	return run(t, format, chromedp.Evaluate[T](script(format, texts), chromedp.EvalAwaitPromise))
}

// Do evaluates an expression for its effect.
func (t *Tab) Do(format string, texts ...string) {
	t.failer.Helper()
	Eval[bool](t, "await ("+format+"), true", texts...)
}

// Wait waits until an expression is true. It may throw meanwhile.
func (t *Tab) Wait(format string, texts ...string) {
	t.failer.Helper()
	ctx, cancel := context.WithTimeout(t.ctx, patience/2)
	defer cancel()
	condition := script("Boolean("+format+")", texts)
	for ctx.Err() == nil {
		holds, _ := chromedp.Run(ctx, chromedp.Evaluate[bool](condition, chromedp.EvalAwaitPromise))
		if holds {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.failer.Fatalf("never true: %s %.200q\nthe page reads:\n%.2500s", format, texts, Eval[string](t, "document.body.innerText"))
}

// Go starts loading an address.
func (t *Tab) Go(url string) { Call(t, page.Navigate, page.NavigateParams{URL: url}) }

// Open loads an address and waits until the app responds.
func (t *Tab) Open(url string) {
	t.failer.Helper()
	t.Go(url)
	t.Wait(`$("html[data-ready]")`)
}

// Reload loads the page again and waits until the app responds.
func (t *Tab) Reload() {
	t.failer.Helper()
	t.Do("window.stale = true")
	Call(t, page.Reload, page.ReloadParams{})
	t.Wait(`!window.stale && $("html[data-ready]")`)
}

// Before runs JavaScript ahead of every page that is loaded from now on.
func (t *Tab) Before(source string) {
	Call(t, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
}

// Look sets the size of the window and its colour scheme.
func (t *Tab) Look(width, height int64, scheme string) {
	run(t, "resizing", chromedp.EmulateViewport(width, height))
	Call(t, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}})
}

// Screenshot returns what is in the window as a PNG.
func (t *Tab) Screenshot() []byte { return run(t, "taking a screenshot", chromedp.CaptureScreenshot()) }

// DownloadTo sends downloads to a folder.
func (t *Tab) DownloadTo(dir string) {
	_, err := chromedp.CallBrowser(t.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, BrowserContextID: t.profile(), DownloadPath: dir,
	})
	t.check("allowing downloads", err)
}

// WatchErrors collects exceptions, Go's panics and breaches of the security
// policy from now on. The function that it returns lists them.
func (t *Tab) WatchErrors() func() []string {
	var mutex sync.Mutex
	var seen []string
	messages := chromedp.Console(t.ctx)
	go func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			if m.Type == chromedp.ConsoleException || m.Type == chromedp.ConsoleLog || m.Source == "security" {
				mutex.Lock()
				seen = append(seen, m.Text)
				mutex.Unlock()
			}
		}
	}()
	return func() []string {
		mutex.Lock()
		defer mutex.Unlock()
		return seen
	}
}
