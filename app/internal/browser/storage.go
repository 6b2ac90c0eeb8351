//go:build js && wasm

package browser

import "github.com/podium/podium/app/internal/draft"

// A storage is localStorage or sessionStorage. One that is blocked is empty, and
// refuses every text.
type storage struct{ js value }

// openStorage takes hold of the storages, and hides localStorage from go-app.
// At its start go-app deletes every value there that looks expired, even another
// app's, and it dies if the storage is blocked.
func (b *Browser) openStorage() {
	b.shared = storage{b.window.get("localStorage")}
	b.tab = storage{b.window.get("sessionStorage")}

	objects := b.window.get("Object")
	b.hiddenStorage = objects.call("getOwnPropertyDescriptor", b.window, "localStorage")
	empty := construct("Object")
	empty.set("length", 0)
	standIn := construct("Object")
	standIn.set("value", empty)
	standIn.set("configurable", true)
	objects.call("defineProperty", b.window, "localStorage", standIn)
}

// watchStorage gives localStorage back, now that go-app has started, and tells
// the state when to read and when to write.
func (b *Browser) watchStorage() {
	b.window.get("Object").call("defineProperty", b.window, "localStorage", b.hiddenStorage)

	b.on(b.window, "storage", func(value) { b.state.StoreChanged() })
	b.on(b.window, "pagehide", func(value) { b.state.Suspend() })
	b.on(b.document, "visibilitychange", func(value) {
		if b.document.get("hidden").truthy() {
			b.state.Suspend()
		} else {
			b.state.StoreChanged() // a frozen tab is sent no events
		}
	})
}

// Storages implements [state.Host].
func (b *Browser) Storages() (shared, tab draft.Storage) { return b.shared, b.tab }

func (s storage) Keys() []string {
	keys := make([]string, s.js.get("length").integer())
	for i := range keys {
		keys[i] = s.js.call("key", i).text()
	}
	return keys
}

func (s storage) Load(key string) string       { return s.js.call("getItem", key).text() }
func (s storage) Store(key, text string) error { return s.js.call("setItem", key, text).err }
func (s storage) Remove(key string)            { s.js.call("removeItem", key) }
