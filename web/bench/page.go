//go:build unix

package main

import (
	"fmt"
	"slices"

	"github.com/chromedp/chromedp/kb"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/soccer"
	"github.com/podium/podium/web/internal/chrome"
)

// stopwatch times from a key press to the frame that shows a change of an
// element's contents, or its input event.
const stopwatch = `window.elapsed = new Promise(done => addEventListener("keydown", key => {
	const stop = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - key.timeStamp)))
	const element = $(%s)
	element.addEventListener("input", stop, {once: true})
	new MutationObserver((_, observer) => (observer.disconnect(), stop())).observe(element, {subtree: true, characterData: true, childList: true})
}, {once: true, capture: true})), 0`

// pictureWatch times from a key press to the frame that shows a long answer and a
// picture together. The page must start with a short answer, or with none.
const pictureWatch = `window.pictured = new Promise(done => addEventListener("keydown", key => {
	new MutationObserver((_, observer) => {
		if ($("#output").textContent.length < 500 || !$(".soccer")) return
		observer.disconnect()
		requestAnimationFrame(() => setTimeout(() => done(performance.now() - key.timeStamp)))
	}).observe(document.body, {subtree: true, childList: true})
}, {once: true, capture: true})), 0`

// keepMemory lets the benchmark see the module's memory.
const keepMemory = `{
	const instantiate = WebAssembly.instantiateStreaming
	WebAssembly.instantiateStreaming = async (...args) => {
		const result = await instantiate(...args)
		window.memory = result.instance.exports.mem
		return result
	}
}`

type pageBench struct {
	*chrome.Tab
	url string
}

// time returns the milliseconds from the key of press to a change of watched.
func (b pageBench) time(watched string, press func()) float64 {
	b.Do(`new Promise(idle => setTimeout(idle, 150))`)
	b.Do(stopwatch, watched)
	press()
	return chrome.Eval[float64](b.Tab, "elapsed")
}

func (b pageBench) paste(text, into, watched string) float64 {
	b.Copy(text)
	b.SelectAll(into)
	return b.time(watched, func() { b.Shortcut("v", "paste") })
}

func benchPage(string) error {
	var leagues [2]string
	for seed := range leagues {
		recipe := problem.Recipe{Shape: "largest", Size: 100_000, Seed: uint64(seed)}
		league, err := soccer.Spec().Problem().Generate(recipe)
		if err != nil {
			return err
		}
		leagues[seed] = league
	}
	return chrome.Visit("dist", func(tab *chrome.Tab, url string) error {
		b := pageBench{Tab: tab, url: url}
		b.Before(keepMemory)
		b.pastes(leagues)
		b.keys()
		b.pictures()
		return nil
	})
}

// pastes takes turns between a plain textarea and the page, so that other work on the
// machine slows both alike.
func (b pageBench) pastes(leagues [2]string) {
	// again pastes the two leagues in turn, starting with the second.
	again := func(count int) (times []float64) {
		for i := range count {
			times = append(times, b.paste(leagues[(i+1)%2], "#input", "#output"))
			b.Wait(`$(".soccer")`)
		}
		return times
	}
	memory := func() float64 { return chrome.Eval[float64](b.Tab, "memory.buffer.byteLength / 1e6") }

	var plain, first, pictured, later []float64
	for range 7 {
		b.Go(b.url + "none")
		b.Wait(`document.body.textContent.startsWith("404")`)
		b.Do(`document.body.innerHTML = "<textarea cols=40 rows=5 spellcheck=false></textarea>"`)
		plain = append(plain, b.paste(leagues[0], "textarea", "textarea"))

		b.Open(b.url + "#p=soccer")
		b.Do(pictureWatch)
		first = append(first, b.paste(leagues[0], "#input", "#output"))
		pictured = append(pictured, chrome.Eval[float64](b.Tab, "pictured"))
		later = append(later, again(10)...)
	}
	memoryAfter10 := memory()
	again(40)
	memoryAfter50 := memory()

	row("page: first paste of the largest Soccer input, to its answer", "ms", median(first), median(plain), "a plain textarea", 1.0/50)
	row("… to its picture", "ms", median(pictured), median(plain), "the same", 1.0/10)
	row("… later pastes, to the answer", "ms", median(later), median(plain), "the same", 1.0/50)
	row("… memory after 50 of them", "MB", memoryAfter50, memoryAfter10, "after 10", 1.1)
}

// keys types the last digit of each problem's sample over and over.
func (b pageBench) keys() {
	var medians []float64
	for _, id := range []string{"awards", "two-of-three", "soccer"} {
		b.Open(b.url + "#p=" + id)
		b.Click(".chips .chip")
		var times []float64
		for i := range 15 {
			b.Do(`(e => (e.focus(), e.setSelectionRange(e.value.indexOf(" ") - 1, e.value.indexOf(" "))))($("#input"))`)
			times = append(times, b.time("#picture", func() { b.Keys(fmt.Sprint(5 + i%2)) }))
		}
		medians = append(medians, median(times))
	}
	row("page: key press to answer and picture, slowest sample", "ms", slices.Max(medians), 50, "the limit", 1)
}

// pictures works two controls of each picture in turn, at the contest's largest.
func (b pageBench) pictures() {
	for _, c := range []struct {
		what, link string
		controls   [2]string
		keys       [2]string
	}{
		{"move a cut among 3,000 students", "awards&n=3000", [2]string{".handle", ".handle"}, [2]string{kb.ArrowLeft, kb.ArrowRight}},
		{"choose one of 500 cases", "two-of-three&n=100", [2]string{".case:last-child", ".case"}, [2]string{"\r", "\r"}},
		{"choose one of 200,000 teams", "soccer&n=100000", [2]string{"tr:last-child button.team", "button.team"}, [2]string{"\r", "\r"}},
		{"change one of 100,000 results", "soccer&n=100000", [2]string{".game > :nth-child(2)", ".game > :nth-child(1)"}, [2]string{"\r", "\r"}},
	} {
		b.Open(b.url + "#p=" + c.link + "&gen=largest&seed=1&v=1")
		var times []float64
		for i := range 15 {
			b.Wait(`$(%s).focus() ?? true`, c.controls[i%2])
			times = append(times, b.time("#picture", func() { b.Keys(c.keys[i%2]) }))
		}
		row("picture: "+c.what, "ms", median(times), 100, "the limit", 1)
	}
}
