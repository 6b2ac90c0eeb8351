//go:build js && wasm

package browser

import (
	"encoding/json"

	"github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver/words"
)

// languages returns the loader's record of them; see docs/languages.md.
func (b *Browser) languages() value { return b.window.get("podiumLanguages") }

// surround gives package markup the loaded language, and the window's events.
func (b *Browser) surround() {
	var catalogue words.Catalogue
	if json.Unmarshal([]byte(b.languages().get("phrases").text()), &catalogue) != nil {
		catalogue = nil // English will do
	}
	markup.Surround(markup.Surroundings{
		Catalogue: catalogue,
		Event:     &currentEvent{b.window},
		Try:       func(handler func()) { b.state.Jobs.Try(handler) },
	})
}

// Languages implements [state.Host].
func (b *Browser) Languages() (all []state.Language, current string) {
	for _, l := range b.languages().get("list").items() {
		all = append(all, state.Language{Tag: l.get("tag").text(), Name: l.get("name").text()})
	}
	return all, b.languages().get("current").text()
}

// Speak implements [state.Host].
func (b *Browser) Speak(tag string, done func(error)) {
	b.languages().call("choose", tag).await(func(result value) {
		b.surround()
		done(result.err)
		b.redraw()
	})
}
